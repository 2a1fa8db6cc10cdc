import { and, eq, inArray, notInArray, or } from "drizzle-orm";
import { getStep, STEP_CHANGED, stepsWith, unsettledStatuses } from "../runs/steps.ts";
import { among, type RevisedInput } from "../store/entity.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { liveEntryStates, QueueEntries, queueEntries } from "../tables/integrations.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { finishedStates, Tasks, tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";

/** Why a project takes no new work, or null. */
export function archivedRefusal({ name, archivedAt }: Project): string | null {
  return archivedAt === null ? null : `${name} is archived, so it takes no new work. Restore it first.`;
}

/** For each action, why it is closed, or null. */
export type ProjectRefusals = Record<"startTask" | "createIssue", string | null>;

export function projectRefusals(project: Project): ProjectRefusals {
  return closedIfArchived(project, { startTask: null, createIssue: null });
}

/** Closes actions that would be new work in an archived project. */
export function closedIfArchived<Action extends string>(
  project: Project,
  refusals: Record<Action, string | null>,
): Record<Action, string | null> {
  const archived = archivedRefusal(project);
  if (archived === null) return refusals;

  return Object.fromEntries(Object.keys(refusals).map((action) => [action, archived])) as Record<Action, string>;
}

export function requireActive(project: Project): void {
  requireOpen(archivedRefusal(project));
}

export function archiveProject(tx: Transaction, input: RevisedInput): Project {
  const project = Projects.getRevised(tx, input);
  if (project.archivedAt !== null) return project;

  requireOpen(busyRefusal(tx, project));

  return Projects.revise(tx, project.id, { archivedAt: tx.now }, "project.archived");
}

export function restoreProject(tx: Transaction, input: RevisedInput): Project {
  const project = Projects.getRevised(tx, input);

  return project.archivedAt === null
    ? project
    : Projects.revise(tx, project.id, { archivedAt: null }, "project.restored");
}

/** A task's work is a step or the wait for one, so these close every way to it: retry, amend, merge and the rest. */
export const archiveReactions: Reaction[] = [
  { on: ["project.archived", "project.restored"], react: announceUnfinishedTasks },
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const { status, kind, taskId } = getStep(tx, stepId);

      // Freeing disk space is no new work.
      if (status === "QUEUED" && taskId !== null && kind !== "cleanup") requireActiveFor(tx, Tasks.get(tx, taskId));
    },
  },
  { on: ["task.waitingForDependency"], react: (tx, id) => requireActiveFor(tx, Tasks.get(tx, id)) },
  { on: ["queueEntry.created"], react: (tx, id) => requireActiveFor(tx, QueueEntries.get(tx, id)) },
];

/** Their actions and their place in the Inbox follow the project. */
function announceUnfinishedTasks(tx: Transaction, projectId: number): void {
  const isUnfinished = and(eq(tasks.projectId, projectId), notInArray(tasks.state, finishedStates));

  for (const task of Tasks.where(tx, isUnfinished)) Tasks.announce(tx, task, "task.updated");
}

function requireActiveFor(reader: Reader, { projectId }: { projectId: number }): void {
  requireActive(Projects.get(reader, projectId));
}

/** A task that waits for another, or in the merge queue, has no step yet, but will get one unasked. */
function busyRefusal(reader: Reader, project: Project): string | null {
  const isQueued = and(eq(queueEntries.projectId, project.id), inArray(queueEntries.state, liveEntryStates));
  const working = [...stepsWith(reader, unsettledStatuses), ...QueueEntries.where(reader, isQueued)];
  const taskIds = working.flatMap(({ taskId }) => taskId ?? []);

  const isUnderWay = or(among(tasks.id, taskIds), eq(tasks.state, "WAITING_FOR_DEPENDENCY"));
  const task = Tasks.last(reader, and(eq(tasks.projectId, project.id), isUnderWay));

  return task
    ? `Task ${task.number} of ${project.name} is under way. Let it finish, or stop it, then archive the project.`
    : null;
}
