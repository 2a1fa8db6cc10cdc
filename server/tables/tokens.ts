import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Scope } from "../errors.ts";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";

export const tokens = sqliteTable("tokens", {
  ...revisedColumns,
  name: text().notNull(),
  scopes: text({ mode: "json" }).$type<Scope[]>().notNull(),
  /** SHA-256 of the secret, which is random and so needs neither salt nor a slow hash. */
  hash: text().notNull().unique(),
  /** The row stays for what was written with it. */
  revokedAt: integer(),
});

export type Token = typeof tokens.$inferSelect;

export const Tokens: EntityOf<typeof tokens> = defineEntity("Token", tokens);
