import { z } from "zod";
import { ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { Endpoint } from "./endpoint.ts";
import { failureOf, refusalFailure, webPageFailure } from "./model-failure.ts";
import { type ModelRequest, modelStream, timeoutFailure } from "./model-stream.ts";

const models = z.array(z.object({ id: z.string() }));

// Ollama sends null when it has no models, and Together leaves the envelope out.
const modelList = z.union([z.object({ data: models.nullable() }).transform((list) => list.data ?? []), models]);

/** The names of the models that an endpoint serves. It starts no inference. */
export async function listModels(endpoint: Endpoint): Promise<string[]> {
  const body = await fetchModelList(endpoint);

  if (body.trimStart().startsWith("<")) {
    throw webPageFailure(endpoint);
  }

  try {
    return modelList.parse(JSON.parse(body)).map((model) => model.id);
  } catch {
    throw new ModelError(
      `${endpoint.name} did not answer with a list of models. Check the address, which usually ends in /v1.`,
    );
  }
}

/** Proves that the model answers, by the route that an agent's call takes. */
export async function checkModel(endpoint: Endpoint, modelName: string): Promise<void> {
  const request: ModelRequest = { prompt: [{ role: "user", content: [{ type: "text", text: "Reply with OK." }] }] };

  // Providers disagree on how to cap a reply, so hanging up at its first word is what keeps this small.
  for await (const part of modelStream(endpoint, modelName)(request, { timeoutMs: limits.connectionCheckMs })) {
    if (part.type === "text-delta" || part.type === "reasoning-delta") {
      return;
    }
  }
}

async function fetchModelList(endpoint: Endpoint): Promise<string> {
  const signal = AbortSignal.timeout(limits.connectionCheckMs);

  try {
    const response = await fetch(`${endpoint.baseUrl.replace(/\/+$/, "")}/models`, {
      headers: endpoint.apiKey ? { authorization: `Bearer ${endpoint.apiKey}` } : {},
      signal,
    });
    const body = await response.text();

    if (!response.ok) {
      throw refusalFailure(
        endpoint,
        { status: response.status, body, headers: Object.fromEntries(response.headers) },
        null,
      );
    }

    return body;
  } catch (error) {
    throw signal.aborted ? timeoutFailure(endpoint, limits.connectionCheckMs) : failureOf(endpoint, error, null);
  }
}
