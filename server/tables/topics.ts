import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { roomModes, rooms } from "./rooms.ts";

const topicStates = ["IDLE", "ACTIVE", "PAUSED", "STOPPED"] as const;
export type TopicState = (typeof topicStates)[number];

export const topics = sqliteTable(
  "topics",
  {
    ...revisedColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    /** The room's when the topic opened. */
    mode: text({ enum: roomModes }).notNull(),
    state: text({ enum: topicStates }).notNull().default("IDLE"),
    /** Why it is paused. */
    reason: text(),
    /** The user's latest message that asked for talk. Messages refer to topics, so this has no key. */
    questionId: integer(),
    /** Responses charged since the last Continue, by member id. */
    responses: text({ mode: "json" }).$type<Record<number, number>>().notNull().default({}),
    /** Participation checks charged since then. */
    checks: integer().notNull().default(0),
    /** How often the coordinator has picked speakers for the question. */
    rounds: integer().notNull().default(0),
  },
  (table) => [index("topics_by_room").on(table.roomId), index("topics_by_room_state").on(table.roomId, table.state)],
);

export type Topic = typeof topics.$inferSelect;

export const Topics: EntityOf<typeof topics> = defineEntity("Topic", topics);
