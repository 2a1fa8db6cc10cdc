import { type AnySQLiteColumn, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { agents, restrictionColumns } from "./agents.ts";
import { revisedColumns } from "./columns.ts";
import { models } from "./models.ts";
import { projects } from "./projects.ts";

export const roomKinds = ["GENERAL", "HOME", "CUSTOM"] as const;

export const roomModes = ["PEER", "COORDINATOR", "DIRECTED"] as const;
export type RoomMode = (typeof roomModes)[number];

export const rooms = sqliteTable(
  "rooms",
  {
    ...revisedColumns,
    name: text().notNull(),
    kind: text({ enum: roomKinds }).notNull(),
    homeProjectId: integer()
      .unique()
      .references(() => projects.id),
    maxRunningTasks: integer().notNull().default(2),
    mode: text({ enum: roomModes }).notNull().default("PEER"),
    /** Null leaves it to the coordinator, or else the first member. */
    defaultResponderId: integer().references((): AnySQLiteColumn => members.id),
    archivedAt: integer(),
    /** The user has read every message up to this id. */
    readMessageId: integer().notNull().default(0),
  },
  (table) => [index("rooms_by_kind").on(table.kind)],
);

/** The projects that a room may use. General has no rows here: it spans them all. */
export const roomProjects = sqliteTable(
  "room_projects",
  {
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    projectId: integer()
      .notNull()
      .references(() => projects.id),
  },
  (table) => [primaryKey({ columns: [table.roomId, table.projectId] })],
);

export const members = sqliteTable(
  "members",
  {
    ...revisedColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    agentId: integer()
      .notNull()
      .references(() => agents.id),
    name: text().notNull(),
    ...restrictionColumns,
    /** Null follows the agent. */
    modelId: integer().references(() => models.id),
    /** Which of the room's projects it may use. Null means all of them. */
    projectIds: text({ mode: "json" }).$type<number[]>(),
    enabled: integer({ mode: "boolean" }).notNull().default(true),
    /** Its messages and tasks still name it, so its row stays. */
    removedAt: integer(),
  },
  (table) => [index("members_by_room").on(table.roomId)],
);

export type Room = typeof rooms.$inferSelect;
export type Member = typeof members.$inferSelect;

export const Rooms: EntityOf<typeof rooms> = defineEntity("Room", rooms, (room) => ({
  roomId: room.id,
  projectId: room.homeProjectId,
}));
export const Members: EntityOf<typeof members> = defineEntity("Member", members);
