import { eq } from "drizzle-orm";
import type { ModelCallRecord } from "../agents/engine.ts";
import { rowsOf } from "../store/rows.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type ModelCall, ModelCalls, modelCalls, rawResponses } from "../tables/model-calls.ts";
import { type Model, Models, Providers } from "../tables/models.ts";
import { Members } from "../tables/rooms.ts";
import type { Run } from "../tables/runs.ts";

type Tokens = NonNullable<ModelCallRecord["tokens"]>;

const CHARS_PER_TOKEN = 4;
const TOKENS_PER_PRICE = 1_000_000;

export function recordCall(tx: Transaction, run: Run, record: ModelCallRecord): ModelCall {
  const { id: runId, roomId, projectId, taskId, memberId, modelName } = run;
  if (memberId === null || modelName === null) throw new Error(`Run ${runId} is not an agent's.`);

  const { outcome, servedModel, responseId, finishReason, problem } = record;
  const model = run.modelId === null ? null : Models.get(tx, run.modelId);
  const tokens = record.tokens ?? estimate(record);

  const call = ModelCalls.create(
    tx,
    {
      ...{ runId, roomId, projectId, taskId, modelName, outcome, servedModel, responseId, finishReason, problem },
      agentId: Members.get(tx, memberId).agentId,
      day: dayOf(tx.now),
      providerName: model && Providers.get(tx, model.providerId).name,
      inputTokens: tokens.input,
      cachedTokens: tokens.cached,
      outputTokens: tokens.output,
      estimated: record.tokens === null,
      cost: model && costOf(model, tokens),
      durationMs: Math.round(record.durationMs),
    },
    "modelCall.created",
  );
  rowsOf(rawResponses).append(tx, { callId: call.id, text: record.rawResponse });

  return call;
}

export function rejectLastCall(tx: Transaction, run: Run, problem: string): void {
  const call = ModelCalls.last(tx, eq(modelCalls.runId, run.id));
  if (call?.outcome === "COMPLETE")
    ModelCalls.update(tx, call.id, { outcome: "REJECTED", problem }, "modelCall.updated");
}

export function rawResponseOf({ db }: Reader, callId: number): string {
  return db.select().from(rawResponses).where(eq(rawResponses.callId, callId)).get()?.text ?? "";
}

/** The date where the server is, since a daily budget follows the user's day. */
export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Budgets must hold for a provider that reports no usage. A call that it refused used nothing. */
function estimate({ outcome, countChars }: ModelCallRecord): Tokens {
  const chars = countChars();
  const tokensIn = (count: number) => (outcome === "FAILED" ? 0 : Math.ceil(count / CHARS_PER_TOKEN));

  return { input: tokensIn(chars.sent), cached: 0, output: tokensIn(chars.received) };
}

function costOf({ inputPrice, cachedPrice, outputPrice }: Model, { input, cached, output }: Tokens): number | null {
  if (inputPrice === null && outputPrice === null) return null;

  return (
    ((input - cached) * (inputPrice ?? 0) + cached * (cachedPrice ?? inputPrice ?? 0) + output * (outputPrice ?? 0)) /
    TOKENS_PER_PRICE
  );
}
