import { eq, inArray } from "drizzle-orm";
import type { Reader } from "../store/transaction.ts";
import { taskDependencies } from "../tables/task-dependencies.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";

/** The tasks that this one builds on, oldest first. */
export function dependenciesOf(reader: Reader, taskId: number): Task[] {
  const ids = reader.db
    .select({ id: taskDependencies.dependencyId })
    .from(taskDependencies)
    .where(eq(taskDependencies.taskId, taskId));

  return Tasks.where(reader, inArray(tasks.id, ids));
}

/** The tasks that build on this one, in any state, oldest first. */
export function dependantsOf(reader: Reader, taskId: number): Task[] {
  const ids = reader.db
    .select({ id: taskDependencies.taskId })
    .from(taskDependencies)
    .where(eq(taskDependencies.dependencyId, taskId));

  return Tasks.where(reader, inArray(tasks.id, ids));
}
