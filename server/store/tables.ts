import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** One row, which names the workspace and the server that owns it. */
export const lease = sqliteTable("lease", {
  id: integer().primaryKey(),
  /** Tells this workspace's cursors, cookies and Git refs from another's. */
  workspaceKey: text().notNull(),
  epoch: integer().notNull(),
  pid: integer().notNull(),
  host: text().notNull(),
  url: text(),
  expiresAt: integer().notNull(),
});

export const actorKinds = ["USER", "MEMBER", "SERVER"] as const;

export const events = sqliteTable(
  "events",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text().notNull(),
    nodeType: text().notNull(),
    nodeId: integer().notNull(),
    roomId: integer(),
    projectId: integer(),
    taskId: integer(),
    actorKind: text({ enum: actorKinds }).notNull(),
    actorId: integer(),
    /** The named token that acted for the user. */
    tokenId: integer(),
    /** What the node's later state would no longer tell, such as why a task stopped. */
    detail: text(),
    createdAt: integer().notNull(),
  },
  (table) => [
    // An index takes a page of each commit that adds to it, so these leave out the events that they do not concern.
    index("events_by_room").on(table.roomId).where(sql`room_id is not null`),
    index("events_by_project").on(table.projectId).where(sql`project_id is not null`),
    index("events_by_task").on(table.taskId).where(sql`task_id is not null`),
    index("events_by_node").on(table.projectId, table.nodeType, table.nodeId).where(sql`project_id is not null`),
    index("events_by_tokens").on(table.nodeType, table.nodeId).where(sql`token_id is not null`),
  ],
);

export const idempotencyKeys = sqliteTable("idempotency_keys", {
  key: text().primaryKey(),
  fingerprint: text().notNull(),
  result: text({ mode: "json" }).$type<{ value: unknown }>().notNull(),
  createdAt: integer().notNull(),
});

export type Event = typeof events.$inferSelect;
