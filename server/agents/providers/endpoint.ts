import type { LanguageModelV3CallOptions, LanguageModelV3StreamResult } from "@ai-sdk/provider";
import { MIN_SECRET_CHARS } from "../../secrets.ts";
import type { CallSlots } from "./call-slots.ts";

/** Where models are served, and how to sign in there. */
export interface Endpoint {
  kind: "OPENAI_COMPATIBLE" | "ANTHROPIC" | "OPENAI" | "GOOGLE";
  name: string;
  baseUrl: string;
  apiKey: string | null;
  /** Words for messages, such as "the key in WARDROOM_API_KEY". */
  keySource: string | null;
  /** A saved provider's concurrency limit and deadline. */
  slots?: CallSlots;
  callTimeoutMs?: number;
}

export interface Target {
  endpoint: Endpoint;
  modelName: string;
  fetch: typeof fetch;
}

/** Starts one streamed call. */
export type ModelCall = (request: LanguageModelV3CallOptions) => PromiseLike<LanguageModelV3StreamResult>;

/** Makes ready to call a model in its provider's own wire format. */
export type Adapter = (target: Target) => ModelCall;

export function withoutKey({ apiKey }: Endpoint, text: string): string {
  const key = apiKey?.trim() ?? "";

  return key.length < MIN_SECRET_CHARS ? text : text.replaceAll(key, "[key]");
}
