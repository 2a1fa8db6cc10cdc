import { type AnySQLiteColumn, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";

export const projects = sqliteTable("projects", {
  ...revisedColumns,
  name: text().notNull(),
  address: text().notNull().unique(),
  description: text().notNull().default(""),
  /** What it was forked from. Versions refer to projects, so the second has no key. */
  originProjectId: integer().references((): AnySQLiteColumn => projects.id),
  originVersionId: integer(),
  /** The real path of the repository's root. */
  path: text().notNull().unique(),
  /** A root commit, by which another repository at the same path is told apart. */
  identity: text().notNull(),
  defaultBranch: text().notNull(),
  setupCommand: text(),
  checkCommands: text({ mode: "json" }).$type<string[]>().notNull(),
  syntaxExclusions: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  /** Ignored files that go into each new checkout. */
  copiedFiles: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  /** These two say what may run unasked where there is no sandbox. */
  commandPrefixes: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  scriptApproval: text({ enum: ["ASK", "UNTIL_CHANGED", "ALWAYS"] })
    .notNull()
    .default("ASK"),
  automaticRepair: integer({ mode: "boolean" }).notNull().default(false),
  reviewRequired: integer({ mode: "boolean" }).notNull().default(true),
  archivedAt: integer(),
});

export type Project = typeof projects.$inferSelect;
export type NewProject = Omit<typeof projects.$inferInsert, "createdAt">;

export const Projects: EntityOf<typeof projects> = defineEntity("Project", projects, ({ id }) => ({ projectId: id }));
