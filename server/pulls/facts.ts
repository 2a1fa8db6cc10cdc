import { and, eq } from "drizzle-orm";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import {
  type Integration,
  Integrations,
  integrations,
  liveEntryStates,
  QueueEntries,
  type QueueEntry,
  queueEntries,
} from "../tables/integrations.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import {
  type Check,
  Checks,
  checks,
  Deliveries,
  type Delivery,
  deliveries,
  type PullRequest,
  PullRequests,
  pullRequests,
  type Review,
  Reviews,
  reviews,
} from "../tables/pulls.ts";
import { TaskChanges, taskChanges } from "../tables/task-changes.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { dependenciesOfTasks, isUnlandedIn } from "../tasks/dependencies.ts";

/** All that the database knows about whether a pull request may land. */
export interface PullFacts {
  pull: PullRequest;
  task: Task;
  project: Project;
  /** The one that would land: the latest that is not withdrawn. */
  delivery: Delivery;
  /** The current results at that delivery's commit, set-up included. */
  checks: Check[];
  /** The latest of that commit, or else the latest of any. */
  review: Review | null;
  /** The latest, in whatever state. So is the entry. */
  integration: Integration | null;
  queueEntry: QueueEntry | null;
  /** The tasks in the same repository that it builds on and that have not landed. */
  unlandedDependencies: Task[];
}

/** Loads many at once, in the same number of statements as one. */
export function factsOfPulls(reader: Reader, ids: readonly number[]): Map<number, PullFacts> {
  const pulls = PullRequests.where(reader, among(pullRequests.id, ids));
  const taskIds = pulls.map(({ taskId }) => taskId);
  const taskRows = Tasks.where(reader, among(tasks.id, taskIds));
  const projectIds = pulls.map(({ projectId }) => projectId);
  const projectRows = Projects.where(reader, among(projects.id, projectIds));
  const deliveryRows = Deliveries.where(
    reader,
    and(among(deliveries.pullRequestId, ids), eq(deliveries.withdrawn, false)),
  );
  const checkRows = Checks.where(reader, and(among(checks.pullRequestId, ids), eq(checks.superseded, false)));
  const reviewRows = standingReviews(reader, ids, taskRows);
  const integrationRows = Integrations.where(reader, among(integrations.pullRequestId, ids));
  const entryRows = QueueEntries.where(reader, among(queueEntries.pullRequestId, ids));
  const dependenciesOf = dependenciesOfTasks(reader, taskIds);

  return new Map(
    pulls.map((pull) => {
      const isOwn = ({ pullRequestId }: { pullRequestId: number }) => pullRequestId === pull.id;
      const task = taskRows.find(({ id }) => id === pull.taskId);
      const project = projectRows.find(({ id }) => id === pull.projectId);
      const delivery = deliveryRows.findLast(isOwn);
      if (!task || !project || !delivery)
        throw new Error(`Pull request ${pull.id} lacks its task, project or delivery.`);

      const isCurrent = (row: Check | Review) => isOwn(row) && row.commit === delivery.commit;
      const facts: PullFacts = {
        ...{ pull, task, project, delivery },
        checks: checkRows.filter(isCurrent),
        review: reviewRows.findLast(isCurrent) ?? reviewRows.findLast(isOwn) ?? null,
        integration: integrationRows.findLast(isOwn) ?? null,
        queueEntry: entryRows.findLast(isOwn) ?? null,
        unlandedDependencies: dependenciesOf(task.id).filter((dependency) => isUnlandedIn(task.projectId, dependency)),
      };

      return [pull.id, facts];
    }),
  );
}

/** Once the user has turned a task's review off, no later review would replace one that holds it. */
function standingReviews(reader: Reader, pullIds: readonly number[], taskRows: Task[]): Review[] {
  const rows = Reviews.where(reader, among(reviews.pullRequestId, pullIds));
  const unreviewed = taskRows.filter(({ configuration }) => configuration.reviewer === null).map(({ id }) => id);
  if (unreviewed.length === 0) return rows;

  const refreshes = TaskChanges.where(
    reader,
    and(among(taskChanges.taskId, unreviewed), eq(taskChanges.kind, "SETTINGS_REFRESHED")),
  );

  return rows.filter(
    (review) => !refreshes.some(({ taskId, createdAt }) => taskId === review.taskId && createdAt >= review.createdAt),
  );
}

export function factsOf(reader: Reader, id: number): PullFacts {
  return factsOfPulls(reader, [PullRequests.get(reader, id).id]).get(id) as PullFacts;
}

export function currentChecks(reader: Reader, { pullRequestId, commit }: Delivery): Check[] {
  return Checks.where(
    reader,
    and(eq(checks.pullRequestId, pullRequestId), eq(checks.commit, commit), eq(checks.superseded, false)),
  );
}

export function isQueued({ queueEntry }: PullFacts): boolean {
  return queueEntry !== null && liveEntryStates.includes(queueEntry.state);
}

export const unfrozenStates = ["PREPARING", "CONFLICTED", "RESOLVING"] as const;

/** It has begun, and has no candidate yet. */
export function isUnfrozen(integration: Integration | null | undefined): boolean {
  return unfrozenStates.some((state) => state === integration?.state);
}
