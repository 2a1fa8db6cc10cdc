import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { tasks } from "./tasks.ts";

/** What a worktree held, and no delivery did, when its task was abandoned. */
export const keptWork = sqliteTable(
  "kept_work",
  {
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    path: text().notNull(),
    ref: text().notNull(),
    tree: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.path] })],
);

export type KeptWork = typeof keptWork.$inferSelect;
