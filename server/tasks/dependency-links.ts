import { InvalidInputError } from "../errors.ts";
import { requireAtMost } from "../input.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { Deliveries, standingDeliveries } from "../tables/pulls.ts";
import { taskDependencies } from "../tables/task-dependencies.ts";
import { type Task, type TaskState, Tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";
import { recordChange } from "./changes.ts";
import { dependantsOf, dependenciesOf, link } from "./dependencies.ts";
import { nameTasks } from "./naming.ts";
import { mergeRefusal } from "./refusals.ts";
import { enqueueStage, prepareStage } from "./stages.ts";
import { moveTask, taskMachine } from "./states.ts";
import { setWait } from "./waiting.ts";

/** States in which a dependency will not go on by itself. */
const SETBACKS: Partial<Record<TaskState, string>> = {
  FAILED: "failed. Retry it, or drop the dependency",
  CANCELLED: "was cancelled. Retry it, or drop the dependency",
  ABANDONED: "was abandoned. Drop the dependency, or cancel this task",
  NEEDS_INPUT: "is held by its checks or review",
  RECOVERY_REQUIRED: "needs recovery",
};

export const dependencyReactions: Reaction[] = [
  { on: ["task."], react: followDependency },
  { on: ["task.completed"], react: announceDependants },
];

/** The tasks that a new one is to build on. */
export function requireDependencies(reader: Reader, ids: readonly number[]): Task[] {
  const distinct = [...new Set(ids)];
  requireAtMost("dependsOn", distinct, limits.maxDependencies, "dependencies");

  const dependencies = distinct.map((id) => Tasks.get(reader, id));
  const abandoned = dependencies.find(({ state }) => state === "ABANDONED");
  if (abandoned)
    throw new InvalidInputError("dependsOn", `Task ${abandoned.number} was abandoned, so nothing can build on it.`);

  return dependencies;
}

export function linkDependencies(tx: Transaction, task: Task, dependencies: readonly Task[]): void {
  for (const { id, number, projectId, targetBranch } of dependencies) {
    if (projectId === task.projectId && targetBranch !== task.targetBranch) {
      throw new InvalidInputError(
        "dependsOn",
        `Task ${number} lands on ${targetBranch}, so a task for ${task.targetBranch} cannot build on it. Choose the same branch.`,
      );
    }

    tx.db.insert(taskDependencies).values({ taskId: task.id, dependencyId: id }).run();
  }
}

/** Queues a task that has no worktree yet, from its dependencies' deliveries. Until they have all passed, it waits. */
export function startWhenReady(tx: Transaction, taskId: number): Task {
  const task = Tasks.get(tx, taskId);
  const dependencies = dependenciesOf(tx, taskId);
  const pending = dependencies.filter(({ state }) => state !== "AWAITING_ACCEPTANCE" && state !== "COMPLETED");

  if (pending.length > 0) {
    const waiting = taskMachine.allows(task.state, "defer") ? moveTask(tx, taskId, "defer") : task;
    setWait(tx, waiting, { message: describeWait(tx, task, pending), remedies: [] });
  } else {
    for (const { id } of dependencies) {
      const deliveryId = Deliveries.last(tx, standingDeliveries(id))?.id;
      tx.db.update(taskDependencies).set({ deliveryId }).where(link(taskId, id)).run();
    }

    if (taskMachine.allows(task.state, "release")) moveTask(tx, taskId, "release");
    enqueueStage(tx, task, prepareStage, {});
  }

  return Tasks.get(tx, taskId);
}

export interface DropDependencyInput extends RevisedInput {
  dependencyId: number;
}

/** Lets a task go on without another. If it started from that one's work, only its own change will land. */
export function dropDependency(tx: Transaction, input: DropDependencyInput): Task {
  const task = Tasks.getRevised(tx, input);
  requireOpen(mergeRefusal(task));

  const dependency = dependenciesOf(tx, task.id).find(({ id }) => id === input.dependencyId);
  if (!dependency) throw new InvalidInputError("dependencyId", `Task ${task.number} does not depend on that task.`);

  tx.db.delete(taskDependencies).where(link(task.id, dependency.id)).run();
  recordChange(tx, task, "DEPENDENCY_DROPPED", `It no longer depends on ${nameTasks(tx, [dependency], task)}.`);

  const revised = Tasks.revise(tx, task.id, {}, "task.updated");
  return task.state === "WAITING_FOR_DEPENDENCY" ? startWhenReady(tx, task.id) : revised;
}

function followDependency(tx: Transaction, dependencyId: number): void {
  for (const task of dependantsOf(tx, dependencyId)) {
    if (task.state === "WAITING_FOR_DEPENDENCY") startWhenReady(tx, task.id);
  }
}

/** A landing opens the merge gate of the tasks that build on it. */
function announceDependants(tx: Transaction, dependencyId: number): void {
  for (const task of dependantsOf(tx, dependencyId)) Tasks.announce(tx, task, "task.updated");
}

function describeWait(reader: Reader, task: Task, pending: Task[]): string {
  const setbacks = pending.flatMap((dependency) => {
    const setback = SETBACKS[dependency.state];
    return setback ? `T${nameTasks(reader, [dependency], task).slice(1)} ${setback}.` : [];
  });

  return [`It waits for ${nameTasks(reader, pending, task)} to pass checks and review.`, ...setbacks].join(" ");
}
