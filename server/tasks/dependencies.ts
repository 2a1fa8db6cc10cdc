import { and, eq, inArray, type SQL } from "drizzle-orm";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { taskDependencies } from "../tables/task-dependencies.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";

/** The tasks that this one builds on, oldest first. */
export function dependenciesOf(reader: Reader, taskId: number): Task[] {
  return dependenciesOfTasks(reader, [taskId])(taskId);
}

/** Loads the dependencies of many tasks in one statement. */
export function dependenciesOfTasks({ db }: Reader, taskIds: readonly number[]): (taskId: number) => Task[] {
  const rows = db
    .select({ dependantId: taskDependencies.taskId, dependency: tasks })
    .from(taskDependencies)
    .innerJoin(tasks, eq(tasks.id, taskDependencies.dependencyId))
    .where(among(taskDependencies.taskId, taskIds))
    .orderBy(tasks.id)
    .all();

  return (taskId) => rows.filter(({ dependantId }) => dependantId === taskId).map(({ dependency }) => dependency);
}

/** The tasks that build on this one, in any state, oldest first. */
export function dependantsOf(reader: Reader, taskId: number): Task[] {
  const ids = reader.db
    .select({ id: taskDependencies.taskId })
    .from(taskDependencies)
    .where(eq(taskDependencies.dependencyId, taskId));

  return Tasks.where(reader, inArray(tasks.id, ids));
}

/** Selects the row that says that one task builds on another. */
export function link(taskId: number, dependencyId: number): SQL | undefined {
  return and(eq(taskDependencies.taskId, taskId), eq(taskDependencies.dependencyId, dependencyId));
}

/** Whether a dependency still has to land before a task of this project can. */
export function isUnlandedIn(projectId: number, dependency: Task): boolean {
  return dependency.projectId === projectId && dependency.state !== "COMPLETED";
}
