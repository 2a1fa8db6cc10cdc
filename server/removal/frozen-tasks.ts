import { and, inArray, type SQL, sql } from "drizzle-orm";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type TaskState, Tasks, tasks } from "../tables/tasks.ts";

/** The condition on `tasks` for those in these states whose developer or reviewer was frozen with a model or agent. */
export function frozenWith(field: "modelId" | "agentId", id: number, states: readonly TaskState[]): SQL | undefined {
  const of = (role: string) => sql`${tasks.configuration} ->> ${`$.${role}.${field}`}`;

  return and(inArray(tasks.state, states), sql`${id} in (${of("developer")}, ${of("reviewer")})`);
}

/** Names the newest task that matches, as in "task 3 of Parser". */
export function nameOfTask(reader: Reader, condition: SQL | undefined): string | undefined {
  const task = Tasks.last(reader, condition);

  return task && `task ${task.number} of ${Projects.get(reader, task.projectId).name}`;
}
