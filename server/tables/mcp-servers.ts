import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";

export const mcpTransports = ["STDIO", "HTTP"] as const;

/** A server of tools for developers. The values of its secrets are never here: they are in the key file. */
export const mcpServers = sqliteTable("mcp_servers", {
  ...revisedColumns,
  name: text().notNull(),
  transport: text({ enum: mcpTransports }).notNull(),
  /** The shell line that starts it, or its URL. */
  address: text().notNull(),
  /** The names of its environment variables, or of its headers. */
  secretNames: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  enabled: integer({ mode: "boolean" }).notNull().default(true),
  /** The row stays for the events that name it. */
  removedAt: integer(),
});

export type McpServer = typeof mcpServers.$inferSelect;

export const McpServers: EntityOf<typeof mcpServers> = defineEntity("McpServer", mcpServers);
