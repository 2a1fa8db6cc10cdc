import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { requests } from "./requests.ts";
import { rooms } from "./rooms.ts";

/** How many of a room's requests need the user and how many run, so that a badge never counts rows. */
export const roomAttention = sqliteTable("room_attention", {
  roomId: integer()
    .primaryKey()
    .references(() => rooms.id),
  attentionCount: integer().notNull(),
  runningCount: integer().notNull(),
});

export const notificationStates = ["PENDING", "SHOWN", "SEEN", "RESOLVED", "EXPIRED"] as const;
export type NotificationState = (typeof notificationStates)[number];

export const notifications = sqliteTable(
  "notifications",
  {
    ...revisedColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    requestId: integer()
      .notNull()
      .references(() => requests.id),
    /** Names the need that it tells of. Null when it tells of the request's end. */
    needKey: text(),
    title: text().notNull(),
    body: text().notNull(),
    state: text({ enum: notificationStates }).notNull(),
    attempts: integer().notNull().default(0),
    /** When a tab may next claim it. */
    dueAt: integer().notNull(),
  },
  (table) => [index("notifications_by_state").on(table.state)],
);

export type Notification = typeof notifications.$inferSelect;

export const Notifications: EntityOf<typeof notifications> = defineEntity("Notification", notifications);
