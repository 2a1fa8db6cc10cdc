import { setTimeout as delay } from "node:timers/promises";
import type { LanguageModelV3StreamPart, LanguageModelV3ToolCall } from "@ai-sdk/provider";
import { ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { Turn } from "../engine.ts";
import { PassingModelError } from "../providers/model-failure.ts";
import type { ModelRequest, ModelStream } from "../providers/model-stream.ts";
import { createLiveSplitter, splitThinking } from "./think-tags.ts";

export interface ModelReply {
  text: string;
  /** What the provider sent apart from the text, and may need back. */
  reasoning: string;
  /** What the model wrote between think tags. */
  thinking: string;
  calls: LanguageModelV3ToolCall[];
  /** The output limit ended it. */
  cut: boolean;
}

/** Gets one whole reply. Nothing is saved or run before it is whole, so a retry repeats no text and no effect. */
export async function requestReply(stream: ModelStream, request: ModelRequest, turn: Turn): Promise<ModelReply> {
  for (let retries = 0; ; retries += 1) {
    try {
      return await collect(stream(request, { timeoutMs: limits.modelCallMs, signal: turn.signal }), turn);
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

async function collect(parts: AsyncIterable<LanguageModelV3StreamPart>, turn: Turn): Promise<ModelReply> {
  const showLive = createLiveSplitter((channel, text) => turn.emit({ type: "delta", channel, text }));
  const calls: LanguageModelV3ToolCall[] = [];
  let content = "";
  let reasoning = "";
  let receivedChars = 0;
  let cut = false;

  for await (const part of parts) {
    receivedChars += "delta" in part ? part.delta.length : 0;

    if (receivedChars > limits.maxReplyChars) {
      throw new ModelError(`The model's reply ran past ${limits.maxReplyChars} characters. Try another model.`);
    }

    if (part.type === "text-delta") {
      content += part.delta;
      showLive(part.delta);
    } else if (part.type === "reasoning-delta") {
      reasoning += part.delta;
      turn.emit({ type: "delta", channel: "REASONING", text: part.delta });
    } else if (part.type === "tool-call") {
      calls.push(part);
    } else if (part.type === "finish") {
      requireUsable(part.finishReason);
      cut = part.finishReason.unified === "length";
    }
  }

  return { ...splitThinking(content), reasoning, calls, cut };
}

function requireUsable(finish: { unified: string; raw: string | undefined }): void {
  if (finish.unified === "content-filter") {
    throw new ModelError("The provider's content filter stopped the reply. Reword the request, or try another model.");
  }
  if (finish.unified === "error" || finish.raw === "error") {
    throw new PassingModelError("The provider ended the reply with an error.");
  }
}
