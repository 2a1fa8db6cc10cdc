import { and, eq, inArray, isNotNull, or } from "drizzle-orm";
import { getStep, STEP_CHANGED, stepsWith, unsettledStatuses } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { steps } from "../tables/steps.ts";
import { Tasks, tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";

/** Why a project takes no new work, or null. */
export function archivedRefusal({ name, archivedAt }: Project): string | null {
  return archivedAt === null ? null : `${name} is archived, so it takes no new work. Restore it first.`;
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

/** All of a task's work is a step, so this one guard closes every way to it: retrying, amending, merging and the rest. */
export const archiveReactions: Reaction[] = [
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const { status, kind, taskId } = getStep(tx, stepId);

      // Freeing disk space is no new work.
      if (status === "QUEUED" && taskId !== null && kind !== "cleanup")
        requireActive(Projects.get(tx, Tasks.get(tx, taskId).projectId));
    },
  },
];

/** A task that waits for another, or in the merge queue, has no step yet, but will get one unasked. */
function busyRefusal(reader: Reader, project: Project): string | null {
  const stepping = stepsWith(reader, unsettledStatuses, isNotNull(steps.taskId)).map(({ taskId }) => taskId as number);
  const isUnderWay = or(
    inArray(tasks.id, stepping),
    eq(tasks.state, "WAITING_FOR_DEPENDENCY"),
    inArray(tasks.landing, ["QUEUED", "MERGING"]),
  );
  const task = Tasks.last(reader, and(eq(tasks.projectId, project.id), isUnderWay));

  return task
    ? `Task ${task.number} of ${project.name} is under way. Let it finish, or cancel it, then archive the project.`
    : null;
}
