import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { actorKinds } from "../store/tables.ts";
import { entityColumns } from "./columns.ts";
import { members, rooms } from "./rooms.ts";

export const intents = ["AUTO", "DISCUSS", "EXECUTE", "NOTE"] as const;
export type Intent = (typeof intents)[number];

export const messages = sqliteTable(
  "messages",
  {
    ...entityColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    authorKind: text({ enum: actorKinds }).notNull(),
    memberId: integer().references(() => members.id),
    /** Only the user's messages have one. */
    intent: text({ enum: intents }),
    body: text().notNull(),
    attachmentIds: text({ mode: "json" }).$type<number[]>().notNull().default([]),
  },
  (table) => [index("messages_by_room").on(table.roomId)],
);

export type Message = typeof messages.$inferSelect;

export const Messages: EntityOf<typeof messages> = defineEntity("Message", messages);
