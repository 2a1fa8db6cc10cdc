import { setTimeout as delay } from "node:timers/promises";
import { ModelError, messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { ModelCallRecord, Turn } from "../engine.ts";
import { PassingModelError } from "../providers/model-failure.ts";
import type { ModelRequest, ModelStream } from "../providers/model-stream.ts";
import { createReplyCollector, type ModelReply } from "./reply-collector.ts";
import { showSpokenArguments } from "./spoken-argument.ts";

export type { ModelReply };

type Caller = Pick<Turn, "signal" | "emit" | "beforeCall"> & Partial<Pick<Turn, "tools">>;

/**
 * Gets one whole reply. Nothing is saved or run before it is whole, so a retry repeats no text and no effect.
 * Every call is emitted. Give `recordReply` to save the one that answered with other events, or to reject it.
 */
export async function requestReply(
  stream: ModelStream,
  request: ModelRequest,
  turn: Caller,
  recordReply = (call: ModelCallRecord): void => turn.emit({ type: "model-call", call }),
): Promise<ModelReply> {
  for (let retries = 0; ; retries += 1) {
    await turn.beforeCall?.();

    try {
      const { reply, call } = await attempt(stream, request, turn);

      recordReply(call);
      return reply;
    } catch (error) {
      if (!(error instanceof PassingModelError)) {
        throw error;
      }
      if (retries === limits.modelRetries) {
        throw new ModelError(`${error.message} Wardroom gave up after ${retries + 1} tries.`);
      }

      const waitMs = error.waitMs ?? limits.firstRetryWaitMs * 2 ** retries;

      turn.emit({ type: "notice", text: `${error.message} Trying again in ${Math.ceil(waitMs / 1000)} s.` });
      await delay(waitMs, undefined, { signal: turn.signal }).catch(() => turn.signal.throwIfAborted());
    }
  }
}

async function attempt(
  stream: ModelStream,
  request: ModelRequest,
  turn: Caller,
): Promise<{ reply: ModelReply; call: ModelCallRecord }> {
  const collector = createReplyCollector((channel, text) => turn.emit({ type: "delta", channel, text }));
  const preview = showSpokenArguments(turn.tools ?? [], (text) => turn.emit({ type: "delta", channel: "TEXT", text }));
  let sent: Pick<ModelCallRecord, "durationMs" | "rawResponse"> = { durationMs: 0, rawResponse: "" };

  function record(outcome: ModelCallRecord["outcome"], problem: string | null): ModelCallRecord {
    const countChars = () => ({ sent: sizeOf(request), received: collector.receivedChars() });

    return { ...collector.facts, ...sent, outcome, problem, countChars };
  }

  try {
    const parts = stream(request, {
      signal: turn.signal,
      onWait: (text) => turn.emit({ type: "notice", text }),
      onEnd(facts) {
        sent = facts;
      },
    });

    for await (const part of parts) {
      collector.add(part);
      preview(part);
    }
  } catch (error) {
    // A call that was cancelled while it waited for a slot was never made.
    if (sent.durationMs > 0) {
      const outcome = collector.receivedChars() > 0 || collector.facts.tokens ? "INCOMPLETE" : "FAILED";
      const problem = turn.signal.aborted ? "The run was stopped during the call." : messageOf(error);

      turn.emit({ type: "model-call", call: record(outcome, problem) });
    }

    throw error;
  }

  const reply = collector.reply();

  return { reply, call: reply.cut ? record("INCOMPLETE", "The output limit cut it off.") : record("COMPLETE", null) };
}

/** Without the bytes of images, which say nothing of their cost in tokens. */
function sizeOf({ prompt, ...rest }: ModelRequest): number {
  const contents = prompt.map(({ content }) =>
    typeof content === "string" ? content : content.filter(({ type }) => type !== "file"),
  );

  return JSON.stringify([rest, contents]).length;
}
