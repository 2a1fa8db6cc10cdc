import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { deliveries } from "./pulls.ts";
import { tasks } from "./tasks.ts";

/** A task can only name tasks that are older than itself, so these rows never form a cycle. */
export const taskDependencies = sqliteTable(
  "task_dependencies",
  {
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    dependencyId: integer()
      .notNull()
      .references(() => tasks.id),
    /** The dependency's delivery that the task started from. Null until it starts. */
    deliveryId: integer().references(() => deliveries.id),
    /** Where that delivery conflicts with the others, if the task had to start without it. */
    conflicts: text({ mode: "json" }).$type<string[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.taskId, table.dependencyId] }),
    index("task_dependencies_by_dependency").on(table.dependencyId),
  ],
);
