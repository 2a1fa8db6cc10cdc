import type { ActiveSession, ContentBlock, PromptResponse, SessionUpdate } from "@agentclientprotocol/sdk";
import * as z from "zod";
import { messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { ModelCallRecord } from "../engine.ts";

const count = z.int().nonnegative();

/** Not yet a stable part of the protocol, so an agent may leave it out. */
const reportedUsage = z.object({
  usage: z.object({
    inputTokens: count,
    outputTokens: count,
    thoughtTokens: count.nullish(),
    cachedReadTokens: count.nullish(),
    cachedWriteTokens: count.nullish(),
  }),
});

const EARLY_STOPS: Partial<Record<PromptResponse["stopReason"], string>> = {
  max_tokens: "The agent stopped at its model's output limit.",
  max_turn_requests: "The agent stopped at its own limit of steps.",
  refusal: "The agent refused to go on.",
  cancelled: "The agent's turn was cancelled.",
};

export interface Listener {
  onUpdate(update: SessionUpdate): void;
  onCall(call: ModelCallRecord): void;
}

/**
 * Sends one prompt and follows it to its end. The agent's own model calls are out of sight, so this is recorded as
 * one. Resolves with why it stopped early, or null.
 */
export async function exchange(
  session: ActiveSession,
  prompt: ContentBlock[],
  { onUpdate, onCall }: Listener,
): Promise<string | null> {
  const startedAt = performance.now();
  const sent = prompt.reduce((sum, block) => sum + (block.type === "text" ? block.text.length : 0), 0);
  let received = 0;
  let raw = "";

  function record(response: PromptResponse | null, problem: string | null): void {
    const hasBegun = response !== null || raw !== "";

    onCall({
      outcome: problem === null ? "COMPLETE" : hasBegun ? "INCOMPLETE" : "FAILED",
      tokens: tokensOf(response),
      countChars: () => ({ sent, received }),
      durationMs: performance.now() - startedAt,
      servedModel: null,
      responseId: null,
      finishReason: response?.stopReason ?? null,
      rawResponse: raw + (response ? JSON.stringify(response) : ""),
      problem,
    });
  }

  function note(update: SessionUpdate): void {
    if ("content" in update && update.content && "text" in update.content) received += update.content.text.length;
    if (raw.length > limits.maxAcpRecordChars) return;

    raw += `${JSON.stringify(update)}\n`;
    if (raw.length > limits.maxAcpRecordChars)
      raw = `${raw.slice(0, limits.maxAcpRecordChars)}\n[the rest was not kept]\n`;
  }

  async function follow(): Promise<PromptResponse> {
    // Its answer, or its error, comes through the updates too, in order.
    session.prompt(prompt).catch(() => {});

    for (;;) {
      const message = await session.nextUpdate();
      if (message.kind === "stop") return message.response;

      note(message.update);
      onUpdate(message.update);
    }
  }

  const response = await follow().catch((error) => {
    record(null, messageOf(error));
    throw error;
  });
  const problem = EARLY_STOPS[response.stopReason] ?? null;
  record(response, problem);

  return problem;
}

function tokensOf(response: PromptResponse | null): ModelCallRecord["tokens"] {
  const usage = reportedUsage.safeParse(response).data?.usage;
  if (!usage) return null;

  const cached = usage.cachedReadTokens ?? 0;

  return {
    input: usage.inputTokens + cached + (usage.cachedWriteTokens ?? 0),
    cached,
    output: usage.outputTokens + (usage.thoughtTokens ?? 0),
  };
}
