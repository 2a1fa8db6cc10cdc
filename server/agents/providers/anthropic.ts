import { createAnthropic } from "@ai-sdk/anthropic";
import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Adapter } from "./endpoint.ts";

const BREAKPOINT = { anthropic: { cacheControl: { type: "ephemeral" } } };

export const anthropic: Adapter = ({ endpoint, modelName, fetch }) => {
  // An empty key keeps the SDK from taking one from the environment that the user did not choose.
  const provider = createAnthropic({ baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey ?? "", fetch });
  const model = provider.languageModel(modelName);

  return (request) => model.doStream({ ...request, prompt: withBreakpoints(request.prompt) });
};

/**
 * Marks the system prompt, which covers the tools too, the end of this request and the end of the one before.
 * The last is needed because the cache looks back only twenty blocks from a mark.
 */
function withBreakpoints(prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  const marked = [
    prompt.findLastIndex(({ role }) => role === "system"),
    prompt.findLastIndex(({ role }) => role === "assistant") - 1,
    prompt.length - 1,
  ];

  return prompt.map((message, index) =>
    marked.includes(index) ? { ...message, providerOptions: { ...message.providerOptions, ...BREAKPOINT } } : message,
  );
}
