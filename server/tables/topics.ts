import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { roomModes, rooms } from "./rooms.ts";

export const topics = sqliteTable("topics", {
  ...revisedColumns,
  roomId: integer()
    .notNull()
    .references(() => rooms.id),
  /** The room's when the topic opened. */
  mode: text({ enum: roomModes }).notNull(),
});

export type Topic = typeof topics.$inferSelect;

export const Topics: EntityOf<typeof topics> = defineEntity("Topic", topics);
