import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { models } from "./models.ts";

export const roles = ["COORDINATOR", "DEVELOPER", "REVIEWER"] as const;
export type Role = (typeof roles)[number];

export const agents = sqliteTable("agents", {
  ...revisedColumns,
  name: text().notNull(),
  role: text({ enum: roles }).notNull(),
  instructions: text().notNull().default(""),
  /** Null follows the workspace's default. */
  modelId: integer().references(() => models.id),
  /** One of the three that a new room seats. */
  preset: integer({ mode: "boolean" }).notNull().default(false),
});

export type Agent = typeof agents.$inferSelect;

/** All that a run needs to know of a member, frozen so that later edits do not reach it. */
export interface Profile {
  memberId: number;
  name: string;
  instructions: string;
  modelId: number;
  modelName: string;
}

export const Agents: EntityOf<typeof agents> = defineEntity("Agent", agents);
