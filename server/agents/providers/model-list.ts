import * as z from "zod";
import type { Endpoint } from "./endpoint.ts";

/** A model in a provider's list, with whatever the list tells of it. */
export interface ListedModel {
  name: string;
  contextTokens?: number;
  acceptsImages?: boolean;
  /** US dollars for a million tokens. */
  prices?: { inputPrice?: number; cachedPrice?: number; outputPrice?: number };
}

interface ListFormat {
  path: string;
  headers(apiKey: string): Record<string, string>;
  models: z.ZodType<ListedModel[]>;
}

/** A detail in an unexpected form is one that we do not know, and spoils nothing else. */
const told = <Value>(detail: z.ZodType<Value>) => detail.optional().catch(undefined);

const tokens = told(z.int32().positive());
const price = told(
  z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .transform((perToken) => Number(`${perToken}e6`)),
);

const openAiModels = z.array(
  z
    .object({
      id: z.string(),
      // llama.cpp, vLLM, Groq and OpenRouter each have their own word for the window.
      meta: told(z.object({ n_ctx: tokens })),
      max_model_len: tokens,
      context_window: tokens,
      context_length: tokens,
      architecture: told(z.object({ input_modalities: z.array(z.string()) })),
      pricing: told(z.object({ prompt: price, input_cache_read: price, completion: price })),
    })
    .transform(({ id, pricing, ...model }) => ({
      name: id,
      contextTokens: model.meta?.n_ctx ?? model.max_model_len ?? model.context_window ?? model.context_length,
      acceptsImages: model.architecture?.input_modalities.includes("image"),
      prices: pricing && {
        inputPrice: pricing.prompt,
        cachedPrice: pricing.input_cache_read,
        outputPrice: pricing.completion,
      },
    })),
);

const openAi: ListFormat = {
  path: "/models",
  headers: (apiKey): Record<string, string> => (apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
  // Ollama sends null when it has no models, and Together leaves the envelope out.
  models: z.union([z.object({ data: openAiModels.nullable() }).transform(({ data }) => data ?? []), openAiModels]),
};

const anthropic: ListFormat = {
  path: "/models?limit=1000",
  headers: (apiKey) => ({ "x-api-key": apiKey, "anthropic-version": "2023-06-01" }),
  models: z
    .object({ data: z.array(z.object({ id: z.string(), max_input_tokens: tokens })) })
    .transform(({ data }) => data.map((model) => ({ name: model.id, contextTokens: model.max_input_tokens }))),
};

const googleModel = z.object({
  name: z.string(),
  inputTokenLimit: tokens,
  supportedGenerationMethods: z.array(z.string()).default([]),
});

const google: ListFormat = {
  path: "/models?pageSize=1000",
  headers: (apiKey) => ({ "x-goog-api-key": apiKey }),
  models: z
    .object({ models: z.array(googleModel) })
    .transform(({ models }) =>
      models
        .filter((model) => model.supportedGenerationMethods.includes("generateContent"))
        .map((model) => ({ name: model.name.replace(/^models\//, ""), contextTokens: model.inputTokenLimit })),
    ),
};

/** How each kind of provider is asked for its models. The SDKs have no call for it. */
export const listFormats: Record<Endpoint["kind"], ListFormat> = {
  OPENAI_COMPATIBLE: openAi,
  OPENAI: openAi,
  ANTHROPIC: anthropic,
  GOOGLE: google,
};
