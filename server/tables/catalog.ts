import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { agents } from "./agents.ts";
import { entityColumns } from "./columns.ts";
import { projects } from "./projects.ts";
import { tasks } from "./tasks.ts";

export const stars = sqliteTable(
  "stars",
  {
    ...entityColumns,
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    /** Null is the user. */
    agentId: integer().references(() => agents.id),
  },
  (table) => [
    uniqueIndex("stars_once_per_agent").on(table.projectId, table.agentId),
    uniqueIndex("stars_once_for_user").on(table.projectId).where(sql`agent_id is null`),
  ],
);

/** Where a file that a task copied came from. The file itself lands only as part of the task's diff. */
export const fileCopies = sqliteTable(
  "file_copies",
  {
    ...entityColumns,
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    path: text().notNull(),
    sourceProjectId: integer()
      .notNull()
      .references(() => projects.id),
    sourcePath: text().notNull(),
    sourceCommit: text().notNull(),
    /** Of its bytes, in hexadecimal. */
    sha256: text().notNull(),
  },
  (table) => [index("file_copies_by_task").on(table.taskId)],
);

export type Star = typeof stars.$inferSelect;
export type FileCopy = typeof fileCopies.$inferSelect;

export const Stars: EntityOf<typeof stars> = defineEntity("Star", stars);
export const FileCopies: EntityOf<typeof fileCopies> = defineEntity("FileCopy", fileCopies);
