import type { MetadataExtractor } from "@ai-sdk/openai-compatible";
import type { JSONObject, LanguageModelV3Message } from "@ai-sdk/provider";

// The SDK sends all reasoning back as `reasoning_content`. Groq and Cerebras refuse that, since they call it
// `reasoning`, and OpenRouter needs its signed `reasoning_details`. So a reply notes the form that it came in.

const FIELDS = ["reasoning_content", "reasoning"] as const;
const STREAMED_TEXTS = ["text", "summary"] as const;

type Echo = { model: string; field: string | null; details: JSONObject[] };

interface Chunk {
  choices?: { delta?: JSONObject | null; finish_reason?: string | null }[] | null;
}

export function echoRecorder(model: string): MetadataExtractor {
  return {
    extractMetadata: async () => undefined,

    createStreamExtractor() {
      const echo: Echo = { model, field: null, details: [] };

      return {
        processChunk(chunk) {
          const { delta, finish_reason } = (chunk as Chunk).choices?.[0] ?? {};
          const details = Array.isArray(delta?.reasoning_details) ? delta.reasoning_details : [];

          echo.field ??= FIELDS.find((field) => delta?.[field]) ?? null;
          for (const detail of details) if (detail) addDetail(echo.details, detail as JSONObject);

          // What was cut off was never signed.
          if (finish_reason === "length") echo.details = [];
        },
        buildMetadata: () => (echo.field || echo.details.length > 0 ? { echo } : undefined),
      };
    },
  };
}

/** A text comes in pieces with its signature last, and is valid only whole. */
function addDetail(details: JSONObject[], piece: JSONObject): void {
  const last = details.at(-1);
  const key = STREAMED_TEXTS.find((name) => piece.type === `reasoning.${name}`);

  if (!key || !last || last.type !== piece.type || last.index !== piece.index || last.signature) {
    details.push({ ...piece });
    return;
  }

  const given = Object.fromEntries(Object.entries(piece).filter(([, value]) => value));
  Object.assign(last, given, { [key]: `${last[key] ?? ""}${piece[key] ?? ""}` });
}

/** A reply of this model's, with its reasoning in the form that it came in. */
export function echoed(model: string, message: LanguageModelV3Message): LanguageModelV3Message {
  const echo = message.providerOptions?.echo as Echo | undefined;
  if (message.role !== "assistant" || echo?.model !== model) return message;

  const text = message.content.map((part) => (part.type === "reasoning" ? part.text : "")).join("");
  const openaiCompatible = {
    reasoning_content: undefined,
    ...(echo.field && { [echo.field]: text }),
    ...(echo.details.length > 0 && { reasoning_details: echo.details }),
  };

  return { ...message, providerOptions: { openaiCompatible } };
}
