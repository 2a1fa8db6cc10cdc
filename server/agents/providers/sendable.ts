import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import { limits } from "../../limits.ts";

// A provider that refuses one message of a conversation refuses every later call too, so what it would is mended here.

export const NO_REPLY = { type: "text", text: "(no reply)" } as const;

/** Each request repeats the messages of the last, which never change. */
const mended = new WeakMap<LanguageModelV3Message, LanguageModelV3Message>();

export function sendable(prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  return prompt.map((message) => {
    const result = mended.get(message) ?? wellFormed(neverEmpty(withValidNames(message)));
    mended.set(message, result);

    return result;
  });
}

/** Models do end a turn with nothing, or with reasoning alone. */
function neverEmpty(message: LanguageModelV3Message): LanguageModelV3Message {
  const isEmpty = message.role === "assistant" && message.content.every(({ type }) => type === "reasoning");

  return isEmpty ? { ...message, content: [...message.content, NO_REPLY] } : message;
}

/** Models also call tools that they have made up, by names such as "functions.read file". */
function withValidNames(message: LanguageModelV3Message): LanguageModelV3Message {
  if (message.role !== "assistant" && message.role !== "tool") return message;

  const content = message.content.map((part) =>
    "toolName" in part ? { ...part, toolName: validName(part.toolName) } : part,
  );

  return { ...message, content } as LanguageModelV3Message;
}

function validName(name: string): string {
  return name.replace(/[^\w-]/g, "_").slice(0, limits.maxToolNameChars) || "unnamed";
}

/** Data with U+FFFD for each lone surrogate, which a model, an MCP server or a cut can leave. */
function wellFormed<Data>(data: Data): Data {
  if (typeof data === "string") return data.toWellFormed() as Data;
  if (Array.isArray(data)) return data.map(wellFormed) as Data;
  if (typeof data !== "object" || data === null || Object.getPrototypeOf(data) !== Object.prototype) return data;

  return Object.fromEntries(Object.entries(data).map(([key, item]) => [key.toWellFormed(), wellFormed(item)])) as Data;
}
