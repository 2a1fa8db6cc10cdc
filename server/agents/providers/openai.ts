import { createHash } from "node:crypto";
import { createOpenAI } from "@ai-sdk/openai";
import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Adapter } from "./endpoint.ts";

export const openAi: Adapter = ({ endpoint, modelName, fetch }) => {
  // An empty key keeps the SDK from taking one from the environment that the user did not choose.
  const provider = createOpenAI({ baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey ?? "", fetch });
  const model = provider.responses(modelName);

  return (request) =>
    model.doStream({
      ...request,
      // Strict mode would make every optional argument required.
      tools: request.tools?.map((tool) => (tool.type === "function" ? { ...tool, strict: false } : tool)),
      // Nothing is stored at OpenAI, so reasoning comes back encrypted and is replayed from the transcript.
      providerOptions: {
        openai: {
          ...request.providerOptions?.openai,
          store: false,
          strictJsonSchema: false,
          promptCacheKey: cacheKeyOf(request.prompt),
        },
      },
    });
};

/** The same for every call of a conversation, which sends them all to the machine that holds its cache. */
function cacheKeyOf(prompt: LanguageModelV3Prompt): string {
  return createHash("sha256")
    .update(JSON.stringify(prompt.slice(0, 2)))
    .digest("base64url");
}
