import { ModelError } from "../../errors.ts";
import type { ModelCallRecord } from "../engine.ts";
import { ContextOverflowError } from "../providers/model-failure.ts";
import type { ModelRequest } from "../providers/model-stream.ts";
import { withImageBytes } from "./attachments.ts";
import { type Compactor, compact } from "./compaction.ts";
import { tokensInUse, visibleMessages } from "./context-window.ts";
import { type ModelReply, requestReply } from "./model-reply.ts";

/** The rest of the window is left for the reply. */
const FULL_SHARE = 0.8;

export interface ModelTraits {
  /** Null when it is not known. */
  contextTokens: number | null;
  acceptsImages: boolean;
}

export type NextReply = () => Promise<{ reply: ModelReply; call: ModelCallRecord }>;

/** Asks for a turn's replies, and keeps its conversation within the model's window. */
export function repliesWithinWindow(compactor: Compactor, { contextTokens, acceptsImages }: ModelTraits): NextReply {
  const { stream, turn, journal } = compactor;
  // Made once, so that every request starts with the same bytes and a provider can cache them.
  const system = { role: "system", content: turn.instructions } as const;
  const tools: ModelRequest["tools"] = turn.tools.map(({ name, description, parameters }) => ({
    type: "function",
    name,
    description,
    inputSchema: parameters,
  }));
  const prefixChars = JSON.stringify([system, tools]).length;
  const inUse = () => tokensInUse(journal.transcript, prefixChars);
  let summariesHelp = true;

  async function request(): ReturnType<NextReply> {
    const prompt = [system, ...(await withImageBytes(visibleMessages(journal.transcript), acceptsImages))];
    let call!: ModelCallRecord;

    const reply = await requestReply(stream, { prompt, tools }, turn, (answered) => {
      call = answered;
    });

    return { reply, call };
  }

  return async () => {
    if (summariesHelp && contextTokens !== null && inUse() > contextTokens * FULL_SHARE) {
      summariesHelp = (await compact(compactor, contextTokens, "The context window is nearly full.")) !== "NO_SMALLER";
    }

    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ContextOverflowError)) throw error;

      const windowTokens = Math.min(contextTokens ?? Number.POSITIVE_INFINITY, inUse());

      if ((await compact(compactor, windowTokens, "The context window overflowed.")) !== "SHRANK") {
        throw new ModelError(`${error.message} Compacting could not make the conversation smaller.`);
      }

      return request();
    }
  };
}
