import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createParser } from "eventsource-parser";
import type { Adapter, Endpoint } from "./endpoint.ts";
import { takesSchema, underFamilyRules, withOwnLimitName } from "./family-rules.ts";
import { webPageFailure } from "./model-failure.ts";
import { echoed, echoRecorder } from "./reasoning-echo.ts";
import { createCallRepair } from "./tool-call-repair.ts";

export const openAiCompatible: Adapter = ({ endpoint, modelName, fetch }) => {
  const provider = createOpenAICompatible({
    // Gemini needs its thought signatures back. The SDK files them under this name, and replays only "google".
    name: "google",
    baseURL: endpoint.baseUrl.replace(/\/+$/, ""),
    apiKey: endpoint.apiKey ?? undefined,
    includeUsage: true,
    supportsStructuredOutputs: true,
    transformRequestBody: (body) => withOwnLimitName(modelName, body),
    metadataExtractor: echoRecorder(modelName),
    fetch: async (url, init) => repaired(endpoint, await fetch(url, init)),
  });
  const model = provider.chatModel(modelName);

  return (request) =>
    model.doStream({
      ...request,
      prompt: underFamilyRules(
        modelName,
        request.prompt.map((message) => echoed(modelName, message)),
      ),
      responseFormat: takesSchema(modelName) ? request.responseFormat : undefined,
      // Strict mode refuses a schema with optional fields.
      providerOptions: { ...request.providerOptions, openaiCompatible: { strictJsonSchema: false } },
    });
};

function repaired(endpoint: Endpoint, response: Response): Response {
  if (!response.ok || !response.body) {
    return response;
  }
  if (response.headers.get("content-type")?.includes("text/html")) {
    throw webPageFailure(endpoint);
  }

  const repair = createCallRepair();
  const decoder = new TextDecoder();
  const events: string[] = [];
  const parser = createParser({
    onEvent: ({ data }) => events.push(`data: ${repair(data).replaceAll("\n", "\ndata: ")}\n\n`),
  });

  const repairing = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller) {
      parser.feed(decoder.decode(bytes, { stream: true }));
      controller.enqueue(Buffer.from(events.splice(0).join("")));
    },
  });

  return new Response(response.body.pipeThrough(repairing), response);
}
