import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { models } from "./models.ts";

export const roles = ["COORDINATOR", "DEVELOPER", "REVIEWER"] as const;
export type Role = (typeof roles)[number];

export const engineKinds = ["NATIVE", "ACP", "ONE_SHOT"] as const;
export type EngineKind = (typeof engineKinds)[number];

export const capabilities = ["DISCUSS", "PROPOSE_CHANGES", "REVIEW", "STAR"] as const;
export type Capability = (typeof capabilities)[number];

/** The tools that a restriction can withhold. MCP tools go by their server, and a reviewer can always submit. */
export const restrictableTools: readonly string[] = [
  "read_file",
  "list_files",
  "search_files",
  "write_file",
  "edit_file",
  "run_command",
  "declare_checks",
  "ask_user",
];

/** What an agent, or its seat in a room, is held to. Null sets no bound at that level. */
export const restrictionColumns = {
  capabilities: text({ mode: "json" }).$type<Capability[]>(),
  tools: text({ mode: "json" }).$type<string[]>(),
  mcpServers: text({ mode: "json" }).$type<string[]>(),
  skills: text({ mode: "json" }).$type<string[]>(),
  timeLimitMinutes: integer(),
};

export const agents = sqliteTable("agents", {
  ...revisedColumns,
  name: text().notNull(),
  role: text({ enum: roles }).notNull(),
  instructions: text().notNull().default(""),
  engine: text({ enum: engineKinds }).notNull().default("NATIVE"),
  /** The shell line that starts an ACP agent. */
  acpCommand: text(),
  /** The variables that it is started with. Their values are in the key file. */
  environmentNames: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  ...restrictionColumns,
  /** The projects that it may work in. Null means all. */
  projectIds: text({ mode: "json" }).$type<number[]>(),
  dailyTokenBudget: integer(),
  enabled: integer({ mode: "boolean" }).notNull().default(true),
  /** Null follows the workspace's default. */
  modelId: integer().references(() => models.id),
  /** One of the three that a new room seats. */
  preset: integer({ mode: "boolean" }).notNull().default(false),
  /** Its row stays for the seats, calls and stars that name it. */
  removedAt: integer(),
});

export type Agent = typeof agents.$inferSelect;

export type Restrictions = Pick<Agent, keyof typeof restrictionColumns>;

/** All that a run needs to know of a member, frozen so that later edits do not reach it. */
export interface Profile extends Restrictions {
  memberId: number;
  agentId: number;
  name: string;
  instructions: string;
  engine: EngineKind;
  acpCommand: string | null;
  projectIds: number[] | null;
  /** Null for an ACP agent, which brings its own. */
  modelId: number | null;
  modelName: string;
}

export const Agents: EntityOf<typeof agents> = defineEntity("Agent", agents);
