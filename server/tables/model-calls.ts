import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { agents } from "./agents.ts";
import { entityColumns } from "./columns.ts";
import { runs } from "./runs.ts";
import { optionalScopeColumns } from "./scopes.ts";

export const callOutcomes = ["COMPLETE", "INCOMPLETE", "REJECTED", "FAILED"] as const;

export const modelCalls = sqliteTable(
  "model_calls",
  {
    ...entityColumns,
    runId: integer()
      .notNull()
      .references(() => runs.id),
    ...optionalScopeColumns,
    agentId: integer()
      .notNull()
      .references(() => agents.id),
    /** The server's local date, as YYYY-MM-DD. */
    day: text().notNull(),
    providerName: text(),
    modelName: text().notNull(),
    servedModel: text(),
    responseId: text(),
    outcome: text({ enum: callOutcomes }).notNull(),
    finishReason: text(),
    problem: text(),
    /** Includes what was cached. */
    inputTokens: integer().notNull(),
    cachedTokens: integer().notNull(),
    outputTokens: integer().notNull(),
    /** The provider gave no counts, so they are reckoned from the text's size. */
    estimated: integer({ mode: "boolean" }).notNull(),
    /** US dollars at the price of that moment. Null when the model has none. */
    cost: real(),
    durationMs: integer().notNull(),
  },
  (table) => [
    index("model_calls_by_run").on(table.runId),
    index("model_calls_by_task").on(table.taskId),
    index("model_calls_by_room").on(table.roomId),
    index("model_calls_by_agent_day").on(table.agentId, table.day),
    index("model_calls_by_day").on(table.day),
  ],
);

/** Apart from the calls, so that totals never read these. */
export const rawResponses = sqliteTable("raw_responses", {
  callId: integer()
    .primaryKey()
    .references(() => modelCalls.id),
  text: text().notNull(),
});

/** How far the user has let a task, or an agent for one day, go past its budget. */
export const budgetCeilings = sqliteTable("budget_ceilings", {
  scope: text().primaryKey(),
  tokens: integer().notNull(),
});

export type ModelCall = typeof modelCalls.$inferSelect;

export const ModelCalls: EntityOf<typeof modelCalls> = defineEntity("ModelCall", modelCalls);
