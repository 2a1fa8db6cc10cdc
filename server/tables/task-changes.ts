import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns } from "./columns.ts";
import { scopeColumns } from "./scopes.ts";

export const taskChangeKinds = ["AMENDED", "REASSIGNED", "SETTINGS_REFRESHED", "DEPENDENCY_DROPPED"] as const;

/** What the user changed about a task after it was made. */
export const taskChanges = sqliteTable(
  "task_changes",
  {
    ...entityColumns,
    ...scopeColumns,
    kind: text({ enum: taskChangeKinds }).notNull(),
    text: text().notNull(),
  },
  (table) => [index("task_changes_by_task").on(table.taskId)],
);

export type TaskChange = typeof taskChanges.$inferSelect;

export const TaskChanges: EntityOf<typeof taskChanges> = defineEntity("TaskChange", taskChanges);
