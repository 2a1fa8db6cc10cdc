import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns } from "./columns.ts";
import { messages } from "./messages.ts";
import { members, rooms } from "./rooms.ts";
import { runs } from "./runs.ts";
import { steps } from "./steps.ts";
import { topics } from "./topics.ts";

const turnKinds = ["CHECK", "RESPONSE"] as const;
export type TurnKind = (typeof turnKinds)[number];

const turnStatuses = [
  "QUEUED",
  "RUNNING",
  "PUBLISHED",
  "ACCEPTED",
  "SKIPPED",
  "DUPLICATE",
  "FAILED",
  "INTERRUPTED",
  "OUT_OF_BUDGET",
  "VOID",
] as const;
export type TurnStatus = (typeof turnStatuses)[number];

const seatColumns = {
  topicId: integer()
    .notNull()
    .references(() => topics.id),
  memberId: integer()
    .notNull()
    .references(() => members.id),
};

/** One member's go at its inbox: deciding whether to speak, or speaking. */
export const turns = sqliteTable(
  "turns",
  {
    ...entityColumns,
    ...seatColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    kind: text({ enum: turnKinds }).notNull(),
    status: text({ enum: turnStatuses }).notNull(),
    /** Why it ended as it did. */
    reason: text(),
    /** How often it was charged to the budget. */
    attempts: integer().notNull().default(0),
    stepId: integer()
      .notNull()
      .unique()
      .references(() => steps.id),
    runId: integer().references(() => runs.id),
    messageId: integer().references(() => messages.id),
  },
  (table) => [
    index("turns_by_topic").on(table.topicId),
    index("turns_by_topic_status").on(table.topicId, table.status),
    index("turns_by_seat").on(table.topicId, table.memberId),
    index("turns_by_message").on(table.messageId),
  ],
);

/** What a member has to hear in a topic. */
export const memberInboxEntries = sqliteTable(
  "member_inbox_entries",
  {
    ...entityColumns,
    ...seatColumns,
    kind: text({ enum: ["MESSAGE", "INVITATION", "TASK_NEWS"] }).notNull(),
    messageId: integer().references(() => messages.id),
    /** The server's own words, for an entry with no message. */
    text: text(),
    /** The member answers it without a participation check. */
    direct: integer({ mode: "boolean" }).notNull().default(false),
    /** The turn that took it. Null while it is unread. */
    turnId: integer().references(() => turns.id),
  },
  (table) => [index("member_inbox_entries_by_topic_turn").on(table.topicId, table.turnId)],
);

export type Turn = typeof turns.$inferSelect;
export type InboxEntry = typeof memberInboxEntries.$inferSelect;

export const Turns: EntityOf<typeof turns> = defineEntity("Turn", turns);
