import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { models } from "./models.ts";

export const WORKSPACE_ID = 1;

/** One row of settings. */
export const workspaces = sqliteTable("workspace", {
  ...revisedColumns,
  /** Null means none. */
  taskTokenBudget: integer().default(10_000_000),
  defaultModelId: integer().references(() => models.id),
  /** For participation checks. Null leaves them to each member's model. */
  participationModelId: integer().references(() => models.id),
  allowedHosts: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  maxRunningTasks: integer().notNull().default(2),
  maxMemberTasks: integer().notNull().default(1),
  notifyWhenNeeded: integer({ mode: "boolean" }).notNull().default(false),
  notifyWhenEnded: integer({ mode: "boolean" }).notNull().default(false),
});

export type Workspace = typeof workspaces.$inferSelect;

export const Workspaces: EntityOf<typeof workspaces> = defineEntity("Workspace", workspaces);
