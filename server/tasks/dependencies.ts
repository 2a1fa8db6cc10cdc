import { and, eq, type SQL } from "drizzle-orm";
import { among } from "../store/entity.ts";
import { rowsOf } from "../store/rows.ts";
import type { Reader } from "../store/transaction.ts";
import { taskDependencies } from "../tables/task-dependencies.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";

/** The tasks that this one builds on, oldest first. */
export function dependenciesOf(reader: Reader, taskId: number): Task[] {
  return dependenciesOfTasks(reader, [taskId])(taskId);
}

/** Loads the dependencies of many tasks at once. */
export function dependenciesOfTasks(reader: Reader, taskIds: readonly number[]): (taskId: number) => Task[] {
  const links = rowsOf(taskDependencies).where(reader, among(taskDependencies.taskId, taskIds));
  const linked = tasksWithIds(
    reader,
    links.map(({ dependencyId }) => dependencyId),
  );

  return (taskId) => {
    const own = new Set(links.filter((one) => one.taskId === taskId).map(({ dependencyId }) => dependencyId));

    return linked.filter(({ id }) => own.has(id));
  };
}

/** The tasks that build on this one, in any state, oldest first. */
export function dependantsOf(reader: Reader, taskId: number): Task[] {
  const links = rowsOf(taskDependencies).where(reader, eq(taskDependencies.dependencyId, taskId));

  return tasksWithIds(
    reader,
    links.map((one) => one.taskId),
  );
}

function tasksWithIds(reader: Reader, ids: number[]): Task[] {
  return ids.length === 0 ? [] : Tasks.where(reader, among(tasks.id, ids));
}

/** Selects the row that says that one task builds on another. */
export function link(taskId: number, dependencyId: number): SQL | undefined {
  return and(eq(taskDependencies.taskId, taskId), eq(taskDependencies.dependencyId, dependencyId));
}

/** Whether a dependency still has to land before a task of this project can. */
export function isUnlandedIn(projectId: number, dependency: Task): boolean {
  return dependency.projectId === projectId && dependency.state !== "COMPLETED";
}
