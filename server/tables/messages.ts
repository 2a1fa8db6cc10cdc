import { type SQL, sql } from "drizzle-orm";
import { type AnySQLiteColumn, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { actorKinds } from "../store/tables.ts";
import { entityColumns } from "./columns.ts";
import { members, rooms } from "./rooms.ts";
import { topics } from "./topics.ts";

export const intents = ["AUTO", "DISCUSS", "EXECUTE", "NOTE"] as const;
export type Intent = (typeof intents)[number];

export const messageStatuses = ["STREAMING", "PUBLISHED", "DISCARDED"] as const;

/** The messages that can be unread. SQLite uses a partial index only for the same literal condition. */
export const othersPublished: SQL = sql`author_kind <> 'USER' and status = 'PUBLISHED' and activity = 0`;

/** What was said in a room, without its lines about the rest of the workspace. */
export const withoutActivity: SQL = sql`activity = 0`;

const idList = () => text({ mode: "json" }).$type<number[]>().notNull().default([]);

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
    status: text({ enum: messageStatuses }).notNull().default("PUBLISHED"),
    /** A line in General about what happened elsewhere. It is never unread, and no part of a context. */
    activity: integer({ mode: "boolean" }).notNull().default(false),
    topicId: integer().references(() => topics.id),
    replyToId: integer().references((): AnySQLiteColumn => messages.id),
    attachmentIds: idList(),
    /** Members, by id, so that a later rename changes nothing. */
    mentionIds: idList(),
    referencedProjectIds: idList(),
    referencedTaskIds: idList(),
  },
  (table) => [
    index("messages_by_room").on(table.roomId),
    index("messages_to_read").on(table.roomId).where(othersPublished),
    index("messages_without_activity").on(table.roomId).where(withoutActivity),
    index("messages_by_topic").on(table.topicId).where(sql`topic_id is not null`),
  ],
);

export type Message = typeof messages.$inferSelect;

export const Messages: EntityOf<typeof messages> = defineEntity("Message", messages);
