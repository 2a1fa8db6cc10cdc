import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns, revisedColumns } from "./columns.ts";
import { messages } from "./messages.ts";
import { members, rooms } from "./rooms.ts";

export const requestStates = [
  "PLANNING",
  "NEEDS_CLARIFICATION",
  "FAILED",
  "STOPPED",
  "ANSWERED",
  "DISCUSSED",
  "AMENDED",
  "ASSIGNED",
] as const;
export type RequestState = (typeof requestStates)[number];

export const requestOutcomes = [
  "RUNNING",
  "NEEDS_ATTENTION",
  "AWAITING_ACCEPTANCE",
  "PARTLY_DONE",
  "COMPLETED",
  "CANCELLED",
] as const;
export type RequestOutcome = (typeof requestOutcomes)[number];

export const needKinds = [
  "CLARIFICATION",
  "APPROVAL",
  "QUESTION",
  "DECISION",
  "CONFLICT",
  "MERGE",
  "QUEUE_PAUSED",
  "DISCUSSION_PAUSED",
  "DEPENDENCY",
  "FAILURE",
  "RECOVERY",
] as const;
export type NeedKind = (typeof needKinds)[number];

/** One reason why a request goes no further without the user. */
export interface Need {
  kind: NeedKind;
  taskId: number | null;
  message: string;
}

/** What the user chose beside their words. It binds every task of a plan. */
export interface RequestBounds {
  projectId?: number | null;
  targetBranch?: string | null;
  dependsOn?: number[] | null;
}

export const requests = sqliteTable(
  "requests",
  {
    ...revisedColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    messageId: integer()
      .notNull()
      .unique()
      .references(() => messages.id),
    title: text().notNull(),
    state: text({ enum: requestStates }).notNull(),
    bounds: text({ mode: "json" }).$type<RequestBounds>().notNull().default({}),
    plannerId: integer().references(() => members.id),
    /** Its latest step. Steps refer to tasks, and tasks to requests, so this has no key. */
    stepId: integer(),
    /** What it asks the user, or why it failed. */
    reason: text(),
    choices: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    summaryMessageId: integer().references(() => messages.id),

    // The rest is a projection of its state, gates and tasks.
    outcome: text({ enum: requestOutcomes }),
    taskCount: integer().notNull().default(0),
    mergedCount: integer().notNull().default(0),
    needs: text({ mode: "json" }).$type<Need[]>().notNull().default([]),
    needsUser: integer({ mode: "boolean" }).notNull().default(false),
    running: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("requests_by_room").on(table.roomId),
    index("requests_by_room_need").on(table.roomId, table.needsUser),
    index("requests_by_room_running").on(table.roomId, table.running),
    index("requests_by_step").on(table.stepId).where(sql`step_id is not null`),
    index("requests_by_need").on(table.needsUser),
    index("requests_by_running").on(table.running),
  ],
);

/** What the user added on a request's card. It never changes. */
export const requestAdditions = sqliteTable(
  "request_additions",
  {
    ...entityColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    requestId: integer()
      .notNull()
      .references(() => requests.id),
    /** What they had been asked. */
    question: text(),
    choice: text(),
    body: text(),
    attachmentIds: text({ mode: "json" }).$type<number[]>().notNull().default([]),
  },
  (table) => [index("request_additions_by_request").on(table.requestId)],
);

export type Request = typeof requests.$inferSelect;
export type RequestAddition = typeof requestAdditions.$inferSelect;

export const Requests: EntityOf<typeof requests> = defineEntity("Request", requests);
export const RequestAdditions: EntityOf<typeof requestAdditions> = defineEntity("RequestAddition", requestAdditions);
