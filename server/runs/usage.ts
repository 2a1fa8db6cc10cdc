import { count, gte, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { requireWhole } from "../input.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { modelCalls } from "../tables/model-calls.ts";
import { dayOf } from "./model-calls.ts";

export interface Usage {
  calls: number;
  unpricedCalls: number;
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  durationMs: number;
  /** Of the calls that had a price. Null when none had. */
  cost: number | null;
}

export const noUsage: Usage = {
  calls: 0,
  unpricedCalls: 0,
  inputTokens: 0,
  cachedTokens: 0,
  outputTokens: 0,
  durationMs: 0,
  cost: null,
};

/** What calls can be totalled by. Each is a number that rises with time, so that totals page like any list. */
const usageKeys = {
  DAY: sql<number>`cast(replace(${modelCalls.day}, '-', '') as integer)`,
  AGENT: sql<number>`${modelCalls.agentId}`,
  ROOM: sql<number>`${modelCalls.roomId}`,
  PROJECT: sql<number>`${modelCalls.projectId}`,
  TASK: sql<number>`${modelCalls.taskId}`,
} as const;

export type UsageGrouping = keyof typeof usageKeys;

const total = (column: SQLiteColumn) => sql<number>`total(${column})`;

const totals = {
  calls: count(),
  unpricedCalls: sql<number>`count(*) - count(${modelCalls.cost})`,
  inputTokens: total(modelCalls.inputTokens),
  cachedTokens: total(modelCalls.cachedTokens),
  outputTokens: total(modelCalls.outputTokens),
  durationMs: total(modelCalls.durationMs),
  cost: sql<number | null>`sum(${modelCalls.cost})`,
};

/** Budgets ask this before every model call, so it is spared the query builder. */
export function tokensUsed({ db }: Reader, condition: SQL | undefined): number {
  return db.get<{ used: number }>(
    sql`select total(input_tokens + output_tokens) as used from ${modelCalls} where ${condition}`,
  ).used;
}

export function usageBy(
  { db }: Reader,
  grouping: UsageGrouping,
  condition: SQL | undefined,
): (Usage & { id: number })[] {
  // The plus keeps SQLite from walking all calls in the key's index, just to spare itself a sort.
  const key = sql<number>`+${usageKeys[grouping]}`;

  return db
    .select({ id: key, ...totals })
    .from(modelCalls)
    .where(condition)
    .groupBy(key)
    .having(sql`${key} is not null`)
    .orderBy(key)
    .all();
}

/** The condition for calls made today and in the days before. */
export function inLastDays(days: number): SQL {
  const start = new Date();
  start.setDate(start.getDate() - requireWhole("days", days, 1, limits.maxUsageDays) + 1);

  return gte(modelCalls.day, dayOf(start.getTime()));
}
