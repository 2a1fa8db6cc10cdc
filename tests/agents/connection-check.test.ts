import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkModel, listModels } from "../../server/agents/providers/connection-check.ts";
import { ModelError } from "../../server/errors.ts";
import { useLimits } from "../support/limits.ts";
import { scriptedEndpoint } from "./fixtures.ts";

const KEY = "sk-very-secret";

async function endpointServing(handler) {
  const server = createServer(handler);

  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;

  return { kind: "OPENAI_COMPATIBLE", name: "Local", baseUrl, apiKey: KEY, keySource: null };
}

test("listing models starts no inference, and a check makes one call", async () => {
  const { model, endpoint } = await scriptedEndpoint(() => ({ text: "OK" }), { apiKey: KEY });
  const withKey = { ...endpoint, baseUrl: `${endpoint.baseUrl}/`, apiKey: KEY };

  expect(await listModels(withKey)).toEqual(["scripted"]);
  expect(model.requests).toEqual([]);

  await checkModel(withKey, "scripted");

  expect(model.requests).toMatchObject([{ body: { model: "scripted" }, tools: [] }]);
});

test("a check of a model that is not served names it", async () => {
  const { endpoint } = await scriptedEndpoint([{ status: 404, body: { error: "model not found" } }]);

  await expect(checkModel(endpoint, "qwen")).rejects.toThrow(/a model named "qwen".*model not found/);
});

describe.each([
  ["listing", listModels],
  ["checking", (endpoint) => checkModel(endpoint, "scripted")],
])("%s", (_name, attempt) => {
  async function failure(endpoint) {
    const error = await attempt(endpoint).catch((thrown) => thrown);

    expect(error).toBeInstanceOf(ModelError);
    expect(error.message).not.toContain("very-secret");

    return error.message;
  }

  test("a server that is down is named by its address", async () => {
    const { model, endpoint } = await scriptedEndpoint([]);

    await model.close();

    expect(await failure(endpoint)).toContain(`could not be reached at ${endpoint.baseUrl}: connect ECONNREFUSED`);
  });

  test("a refused key is named by where it came from", async () => {
    const { endpoint } = await scriptedEndpoint([], { apiKey: "another" });

    expect(await failure({ ...endpoint, apiKey: KEY, keySource: "the key in MY_KEY" })).toMatch(
      /refused the key in MY_KEY/,
    );
  });

  test("an address without /v1 gets that hint", async () => {
    const { endpoint } = await scriptedEndpoint([]);

    expect(await failure({ ...endpoint, baseUrl: endpoint.baseUrl.replace("/v1", "") })).toMatch(/ends in \/v1/);
  });

  test("a web page is called one", async () => {
    const endpoint = await endpointServing((_request, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html><title>Chat</title>"),
    );

    expect(await failure(endpoint)).toMatch(/a web page, not JSON/);
  });

  test("JSON of another kind does not pass", async () => {
    const endpoint = await endpointServing((_request, response) => response.end('{"error":"Unexpected endpoint"}'));

    expect(await failure(endpoint)).toMatch(/ends in \/v1/);
  });

  test("a key that the server echoes, or that no header can hold, stays out of the message", async () => {
    const endpoint = await endpointServing((request, response) =>
      response.writeHead(400).end(`Bad header ${request.headers.authorization}`),
    );

    expect(await failure(endpoint)).toContain("Bad header Bearer [key]");
    expect(await failure({ ...endpoint, apiKey: `${KEY}\nsecond line` })).toContain("[key]");
  });

  test("a server that never answers times out", async () => {
    useLimits({ connectionCheckMs: 50, firstAnswerMs: 50 });

    expect(await failure(await endpointServing(() => {}))).toMatch(/did not answer within/);
  });
});
