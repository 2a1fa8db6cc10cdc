import { type AnySQLiteColumn, index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { TranscriptMessage } from "../agents/engine.ts";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns, revisedColumns } from "./columns.ts";
import { models } from "./models.ts";
import { members } from "./rooms.ts";
import { optionalScopeColumns } from "./scopes.ts";
import { steps } from "./steps.ts";

export const runKinds = [
  "SETUP",
  "DEVELOPMENT",
  "CHECK",
  "BASE_CHECK",
  "REVIEW",
  "PLANNING",
  "DISCUSSION",
  "PARTICIPATION",
  "SUMMARY",
] as const;
export type RunKind = (typeof runKinds)[number];

export const runStatuses = ["RUNNING", "WAITING", "SUCCEEDED", "FAILED", "CANCELLED", "INTERRUPTED"] as const;
export type RunStatus = (typeof runStatuses)[number];

export const runs = sqliteTable(
  "runs",
  {
    ...entityColumns,
    ...optionalScopeColumns,
    stepId: integer()
      .notNull()
      .references(() => steps.id),
    kind: text({ enum: runKinds }).notNull(),
    status: text({ enum: runStatuses }).notNull(),
    memberId: integer().references(() => members.id),
    modelId: integer().references(() => models.id),
    modelName: text(),
    /** The first run of the conversation that this one carries on. Null when it is the first. */
    conversationId: integer().references((): AnySQLiteColumn => runs.id),
    /** How long its turns have taken, kept when it has a time limit. */
    activeMs: integer().notNull().default(0),
    command: text(),
    exitCode: integer(),
    logTruncated: integer({ mode: "boolean" }).notNull().default(false),
    error: text(),
    endedAt: integer(),
  },
  (table) => [
    index("runs_by_step").on(table.stepId),
    index("runs_by_task").on(table.taskId),
    index("runs_by_room_status").on(table.roomId, table.status),
  ],
);

/** A conversation as its model sees it, from which a turn resumes. */
export const transcriptMessages = sqliteTable(
  "transcript_messages",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    conversationId: integer()
      .notNull()
      .references(() => runs.id),
    message: text({ mode: "json" }).$type<TranscriptMessage>().notNull(),
  },
  (table) => [index("transcript_by_conversation").on(table.conversationId)],
);

export const activityKinds = ["MESSAGE", "REASONING", "TOOL", "NOTICE"] as const;
export const activityStatuses = ["RUNNING", "SUCCEEDED", "FAILED", "INTERRUPTED"] as const;

/** A run as the user sees it. */
export const activities = sqliteTable(
  "activities",
  {
    ...entityColumns,
    ...optionalScopeColumns,
    runId: integer()
      .notNull()
      .references(() => runs.id),
    kind: text({ enum: activityKinds }).notNull(),
    status: text({ enum: activityStatuses }).notNull(),
    /** What was said or, for a tool, what it was used on. */
    text: text().notNull(),
    callId: text(),
    toolName: text(),
    output: text(),
    additions: integer(),
    deletions: integer(),
  },
  (table) => [index("activities_by_run").on(table.runId), index("activities_by_task").on(table.taskId)],
);

export const gateKinds = ["COMMAND", "SCRIPTS", "HOST", "PERMISSION", "QUESTION", "BUDGET"] as const;

/** One way to answer a gate, beyond a plain yes or no. */
export interface GateChoice {
  key: string;
  label: string;
  approves: boolean;
}

export const gateStatuses = ["PENDING", "APPROVED", "DENIED", "WITHDRAWN"] as const;

export const gates = sqliteTable(
  "gates",
  {
    ...revisedColumns,
    ...optionalScopeColumns,
    stepId: integer()
      .notNull()
      .references(() => steps.id),
    runId: integer().references(() => runs.id),
    /** Names the question within its step, which finds the answer by it on resuming. */
    key: text().notNull(),
    kind: text({ enum: gateKinds }).notNull(),
    status: text({ enum: gateStatuses }).notNull(),
    /** What is asked about, such as the command. */
    subject: text().notNull(),
    /** Why it is asked. */
    detail: text(),
    choices: text({ mode: "json" }).$type<GateChoice[]>().notNull().default([]),
    /** The key of the choice that the user took. */
    choice: text(),
    /** What the user wrote with their answer. */
    answer: text(),
  },
  (table) => [
    unique().on(table.stepId, table.key),
    index("gates_by_status").on(table.status),
    index("gates_by_room").on(table.roomId, table.status),
    index("gates_by_step").on(table.stepId, table.status),
    index("gates_by_task").on(table.taskId, table.status),
  ],
);

export type Run = typeof runs.$inferSelect;
export type Activity = typeof activities.$inferSelect;
export type Gate = typeof gates.$inferSelect;

export const Runs: EntityOf<typeof runs> = defineEntity("Run", runs);
export const Activities: EntityOf<typeof activities> = defineEntity("Activity", activities);
export const Gates: EntityOf<typeof gates> = defineEntity("Gate", gates);
