import { integer, real, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";

export const providerKinds = ["OPENAI_COMPATIBLE", "ANTHROPIC", "OPENAI", "GOOGLE"] as const;

const readinessStates = ["READY", "BUSY", "UNAVAILABLE", "CHECK_FAILED", "UNKNOWN"] as const;

export type ReadinessState = (typeof readinessStates)[number];

/** A place that serves models. Its key is never here: it is in the key file or the environment. */
export const providers = sqliteTable("providers", {
  ...revisedColumns,
  kind: text({ enum: providerKinds }).notNull(),
  name: text().notNull(),
  baseUrl: text().notNull(),
  /** The environment variable that holds the key. */
  keyVariable: text(),
  /** The key's name in the key file. */
  keyName: text(),
  maxConcurrentCalls: integer().notNull(),
  /** Null leaves it at Wardroom's default. */
  callTimeoutSeconds: integer(),
  /** Its replies are canned, which every screen then says. */
  scripted: integer({ mode: "boolean" }).notNull().default(false),
  removedAt: integer(),
});

export const models = sqliteTable(
  "models",
  {
    ...revisedColumns,
    providerId: integer()
      .notNull()
      .references(() => providers.id),
    name: text().notNull(),
    /** Its context window, when known. */
    contextTokens: integer(),
    /** Otherwise the window follows what the provider tells. */
    contextSetByUser: integer({ mode: "boolean" }).notNull().default(false),
    acceptsImages: integer({ mode: "boolean" }).notNull().default(false),
    /** US dollars for a million tokens. Null when the user has set no price. */
    inputPrice: real(),
    cachedPrice: real(),
    outputPrice: real(),
    /** What the last check found. */
    checkState: text({ enum: readinessStates }).notNull().default("UNKNOWN"),
    checkReason: text(),
    /** Its provider is at its concurrency limit. */
    busy: integer({ mode: "boolean" }).notNull().default(false),
    /** Its row stays for the runs and tasks that name it. */
    removedAt: integer(),
  },
  (table) => [unique().on(table.providerId, table.name)],
);

export type Provider = typeof providers.$inferSelect;
export type Model = typeof models.$inferSelect;

export const Providers: EntityOf<typeof providers> = defineEntity("Provider", providers);
export const Models: EntityOf<typeof models> = defineEntity("Model", models);
