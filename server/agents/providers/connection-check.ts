import { ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { Endpoint } from "./endpoint.ts";
import { failureOf, isKeyRefusal, refusalFailure, webPageFailure } from "./model-failure.ts";
import { type ListedModel, listFormats } from "./model-list.ts";
import { type ModelRequest, modelStream, timeoutFailure } from "./model-stream.ts";

/** What came of asking for a provider's models. Only UNAVAILABLE is proof that a call would fail too. */
export type Probe =
  | { state: "READY"; models: ListedModel[] }
  | { state: "BUSY" | "UNAVAILABLE" | "CHECK_FAILED" | "UNKNOWN"; failure: ModelError };

const NOBODY_THERE = /ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ENETUNREACH/;

/** Asks an endpoint for its models. It starts no inference. */
export async function probe(endpoint: Endpoint, timeoutMs: number): Promise<Probe> {
  const { path, headers } = listFormats[endpoint.kind];
  const signal = AbortSignal.timeout(timeoutMs);

  try {
    const url = endpoint.baseUrl.replace(/\/+$/, "") + path;
    const ask = () => fetch(url, { headers: headers(endpoint.apiKey ?? ""), signal });

    // Connections kept from before a server stopped fail as resets. Only a new one tells that nobody is there.
    const response = await ask().catch(ask).catch(ask);
    const body = await response.text();
    if (response.ok) return listIn(endpoint, body);

    const refusal = { status: response.status, body, headers: Object.fromEntries(response.headers) };

    return { state: stateAfter(response.status, body), failure: refusalFailure(endpoint, refusal, null) };
  } catch (error) {
    const failure = signal.aborted ? timeoutFailure(endpoint, timeoutMs) : failureOf(endpoint, error, null);

    return { state: NOBODY_THERE.test(failure.message) ? "UNAVAILABLE" : "CHECK_FAILED", failure };
  }
}

export async function listModels(endpoint: Endpoint): Promise<string[]> {
  const answer = await probe(endpoint, limits.connectionCheckMs);
  if (answer.state !== "READY") throw answer.failure;

  return answer.models.map(({ name }) => name);
}

/** Proves that the model answers, by the route that an agent's call takes. */
export async function checkModel(endpoint: Endpoint, modelName: string): Promise<void> {
  const request: ModelRequest = { prompt: [{ role: "user", content: [{ type: "text", text: "Reply with OK." }] }] };

  // Providers disagree on how to cap a reply, so hanging up at its first word is what keeps this small.
  for await (const part of modelStream(endpoint, modelName)(request, { timeoutMs: limits.firstAnswerMs })) {
    if (part.type === "text-delta" || part.type === "reasoning-start") {
      return;
    }
  }
}

function listIn(endpoint: Endpoint, body: string): Probe {
  if (body.trimStart().startsWith("<")) return { state: "UNKNOWN", failure: webPageFailure(endpoint) };

  try {
    return { state: "READY", models: listFormats[endpoint.kind].models.parse(JSON.parse(body)) };
  } catch {
    const message = `${endpoint.name} did not answer with a list of models. Check the address, which usually ends in /v1.`;

    return { state: "UNKNOWN", failure: new ModelError(message) };
  }
}

function stateAfter(status: number, body: string): Exclude<Probe["state"], "READY"> {
  if ([404, 405, 501].includes(status)) return "UNKNOWN";
  if ([429, 503, 529].includes(status)) return "BUSY";

  // A restricted key may call models that it may not list.
  const mayOnlyNotList = status === 403 || /scope/i.test(body);

  return status === 402 || (isKeyRefusal(status, body) && !mayOnlyNotList) ? "UNAVAILABLE" : "CHECK_FAILED";
}
