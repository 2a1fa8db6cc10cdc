import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns } from "./columns.ts";
import { messages } from "./messages.ts";
import { rooms } from "./rooms.ts";
import { steps } from "./steps.ts";
import { tasks } from "./tasks.ts";

const roomId = () =>
  integer()
    .notNull()
    .references(() => rooms.id);

export type ContextSection = "REFERENCES" | "RECENT" | "OTHER_ROOMS" | "RELATED" | "SUMMARY";

/** One thing that a snapshot quotes, exactly as models read it. */
export interface Excerpt {
  section: ContextSection;
  /** The message that it quotes or, for the summary, the last one covered. */
  messageId: number | null;
  label: string;
  text: string;
  omittedBytes: number;
}

/** Something that a snapshot had no room for. */
export interface Cut {
  section: ContextSection;
  kind: "SHORTENED" | "LEFT_OUT";
  description: string;
}

/** Part of a compressed guide, with the numbers of the agreements that it stands for. */
export interface Rule {
  agreementNumbers: number[];
  text: string;
}

export const compressionStates = ["RUNNING", "READY", "FAILED"] as const;

/** A guide to agreements that are too long to quote. Every snapshot with the same key shares it. */
export const compressions = sqliteTable(
  "compressions",
  {
    ...entityColumns,
    roomId: roomId(),
    /** A hash of the versions, model, budget and policy. */
    key: text().notNull().unique(),
    modelName: text().notNull(),
    state: text({ enum: compressionStates }).notNull(),
    /** The step that last worked on it. */
    stepId: integer()
      .notNull()
      .references(() => steps.id),
    batchesDone: integer().notNull().default(0),
    rules: text({ mode: "json" }).$type<Rule[]>().notNull().default([]),
    error: text(),
  },
  (table) => [index("compressions_by_step").on(table.stepId)],
);

/** Finished batches, so that neither a retry nor an edit to one agreement pays for them again. */
export const compressedBatches = sqliteTable("compressed_batches", {
  key: text().primaryKey(),
  rules: text({ mode: "json" }).$type<Rule[]>().notNull(),
});

/** What the runs of one message, or of one task, are told of the room. Only its compression is set later. */
export const contextSnapshots = sqliteTable(
  "context_snapshots",
  {
    ...entityColumns,
    roomId: roomId(),
    /** The message that it serves or, for a task, that asked for it. History ends before this. */
    messageId: integer()
      .notNull()
      .references(() => messages.id),
    taskId: integer().references(() => tasks.id),
    budgetBytes: integer().notNull(),
    agreementVersionIds: text({ mode: "json" }).$type<number[]>().notNull(),
    /** The room that is kept for a guide. Null when the agreements fit as written. */
    guideBytes: integer(),
    compressionId: integer().references(() => compressions.id),
    excerpts: text({ mode: "json" }).$type<Excerpt[]>().notNull(),
    cuts: text({ mode: "json" }).$type<Cut[]>().notNull(),
  },
  (table) => [
    index("snapshots_by_message").on(table.messageId, table.taskId),
    index("snapshots_by_task").on(table.taskId).where(sql`task_id is not null`),
  ],
);

/** Each row carries on from the one before, and covers the room's messages up to its cursor. */
export const roomSummaries = sqliteTable(
  "room_summaries",
  {
    ...entityColumns,
    roomId: roomId(),
    /** Null until a first attempt succeeds. */
    coveredMessageId: integer().references(() => messages.id),
    text: text().notNull(),
    /** Why it could not be brought further. */
    error: text(),
  },
  (table) => [index("summaries_by_room").on(table.roomId)],
);

export type Compression = typeof compressions.$inferSelect;
export type ContextSnapshot = typeof contextSnapshots.$inferSelect;
export type RoomSummary = typeof roomSummaries.$inferSelect;

export const Compressions: EntityOf<typeof compressions> = defineEntity("Compression", compressions);
export const ContextSnapshots: EntityOf<typeof contextSnapshots> = defineEntity("ContextSnapshot", contextSnapshots);
