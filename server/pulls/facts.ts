import { and, eq } from "drizzle-orm";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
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
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { dependenciesOfTasks } from "../tasks/dependencies.ts";

/** All that the database knows about whether a pull request may land. */
export interface PullFacts {
  pull: PullRequest;
  task: Task;
  /** The latest. */
  delivery: Delivery;
  /** The current results at that delivery's commit, set-up included. */
  checks: Check[];
  /** The latest, whatever commit it is of. */
  review: Review | null;
  /** The tasks in its repository that it builds on, and that have not landed. */
  unlandedDependencies: Task[];
}

/** Loads many at once, in the same number of statements as one. */
export function factsOfPulls(reader: Reader, ids: readonly number[]): Map<number, PullFacts> {
  const pulls = PullRequests.where(reader, among(pullRequests.id, ids));
  const taskRows = Tasks.where(
    reader,
    among(
      tasks.id,
      pulls.map(({ taskId }) => taskId),
    ),
  );
  const dependenciesOf = dependenciesOfTasks(
    reader,
    taskRows.map(({ id }) => id),
  );
  const deliveryRows = Deliveries.where(reader, among(deliveries.pullRequestId, ids));
  const checkRows = Checks.where(reader, and(among(checks.pullRequestId, ids), eq(checks.superseded, false)));
  const reviewRows = Reviews.where(reader, among(reviews.pullRequestId, ids));

  return new Map(
    pulls.map((pull) => {
      const isOwn = ({ pullRequestId }: { pullRequestId: number }) => pullRequestId === pull.id;
      const task = taskRows.find(({ id }) => id === pull.taskId);
      const delivery = deliveryRows.findLast(isOwn);
      if (!task || !delivery) throw new Error(`Pull request ${pull.id} has no task or no delivery.`);

      const ownChecks = checkRows.filter((check) => isOwn(check) && check.commit === delivery.commit);
      const unlandedDependencies = dependenciesOf(task.id).filter(
        ({ projectId, state }) => projectId === task.projectId && state !== "COMPLETED",
      );

      return [
        pull.id,
        { pull, task, delivery, unlandedDependencies, checks: ownChecks, review: reviewRows.findLast(isOwn) ?? null },
      ];
    }),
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
