import { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { nativeEngine } from "../../server/agents/native/native-engine.ts";
import { modelStream } from "../../server/agents/providers/model-stream.ts";
import { chunk, scriptedEndpoint } from "../agents/fixtures.ts";
import { useLimits } from "../support/limits.ts";
import { compatible, formats, google, wireServer } from "./wire-formats.ts";

/** A conversation with a provider that gives these replies in turn. */
async function chatWith(format, replies) {
  const { baseUrl, requests } = await wireServer(() => replies.shift());
  const engine = nativeEngine(
    { kind: format.kind, name: "Acme", baseUrl, apiKey: "key", keySource: null },
    format.model,
  );
  const events = [];

  const say = (prompt) =>
    engine({
      instructions: "Be brief.",
      history: events.flatMap((event) => event.message ?? []),
      prompt,
      folder: null,
      tools: [],
      signal: new AbortController().signal,
      emit: (...batch) => events.push(...batch),
    });

  return { say, requests, notices: () => events.flatMap((event) => (event.type === "notice" ? event.text : [])) };
}

test.each(formats)("$kind is never sent an empty reply back, which it would refuse for ever", async (format) => {
  const { say, requests } = await chatWith(format, [format.text(""), format.text("Done")]);

  expect(await say("Go")).toEqual({ reply: "" });
  await say("Go on");

  const { messages, input, contents } = requests[1].body;
  expect(JSON.stringify((messages ?? input ?? contents).at(-2))).toContain("(no reply)");
});

const callTo = (name) => [
  {
    choices: [
      {
        index: 0,
        delta: { tool_calls: [{ index: 0, id: "c1", function: { name, arguments: "{}" } }] },
        finish_reason: "tool_calls",
      },
    ],
  },
];
const refused = { status: 400, body: {} };

test("a made-up tool's name is sent back in a form that providers take", async () => {
  const { say, requests } = await chatWith(compatible, [callTo("functions.read file"), compatible.text("Done")]);

  await say("Go");

  expect(requests[1].body.messages.slice(2)).toMatchObject([
    { tool_calls: [{ function: { name: "functions_read_file" } }] },
    { content: expect.stringContaining("There is no tool named functions.read file") },
  ]);
});

test.each([
  ["Devstral-Small-2", "system user assistant user assistant tool assistant user"],
  ["qwen3", "system user user assistant tool user"],
])("after two failed turns, %s is sent: %s", async (model, roles) => {
  const replies = [refused, callTo("note"), refused, compatible.text("Done")];
  const { say, requests } = await chatWith({ ...compatible, model }, replies);

  await expect(say("Go")).rejects.toThrow(/400/);
  await expect(say("Again")).rejects.toThrow(/400/);
  await say("Once more");

  expect(requests[3].body.messages.map(({ role }) => role).join(" ")).toBe(roles);
});

test.each([
  ["deepseek-v4-flash", ""],
  ["qwen3", undefined],
])("a call that %s made without reasoning comes back with the reasoning %j", async (model, reasoning) => {
  const { say, requests } = await chatWith({ ...compatible, model }, [callTo("note"), compatible.text("Done")]);

  await say("Go");

  expect(requests[1].body.messages[2].reasoning_content).toBe(reasoning);
});

test.each([
  ["deepseek-chat", undefined],
  ["deepseek-v4-flash", undefined],
  ["deepseek-coder-v2:16b", "json_schema"],
])("asked for JSON, %s is sent the response format %s", async (model, type) => {
  const { baseUrl, requests } = await wireServer(() => compatible.text("{}"));
  const stream = modelStream({ kind: compatible.kind, name: "Acme", baseUrl, apiKey: null, keySource: null }, model);

  await Readable.from(
    stream({ prompt: [], responseFormat: { type: "json", schema: { type: "object" } } }, {}),
  ).toArray();

  expect(requests[0].body.response_format?.type).toBe(type);
});

test("silence counts only once there are words, and a longer deadline allows a longer one", async () => {
  useLimits({ modelCallMs: 60_000, modelStallMs: 10 });

  async function failure(delta, callTimeoutMs) {
    const { endpoint } = await scriptedEndpoint([{ chunks: [chunk(delta)], end: "stall" }]);

    return Readable.from(modelStream({ ...endpoint, callTimeoutMs }, "slow")({ prompt: [] }, {}))
      .toArray()
      .catch(String);
  }

  expect(await failure({ role: "assistant" }, 300)).toContain("within 0.3 seconds");
  expect(await failure({ content: "I will" }, 120_000)).toMatch(/stalled for 0.02 seconds.*Settings › Models/);
});

const exhausted = (message, details = []) => ({
  status: 429,
  body: { error: { code: 429, status: "RESOURCE_EXHAUSTED", message, details } },
});

test.each([
  "Resource has been exhausted (e.g. check quota).",
  "Quota exceeded for aiplatform.googleapis.com/generate_content_requests_per_minute_per_project_per_base_model.",
  "The load balancer is busy.",
])("a 429 that says “%s” passes, and is waited out for longer than a server's error", async (message) => {
  useLimits({ firstRetryWaitMs: 60_000, rateLimitWaitMs: 1 });
  const { say, notices } = await chatWith(google, [exhausted(message), google.text("Done")]);

  expect(await say("Go")).toEqual({ reply: "Done" });
  expect(notices()).toEqual([expect.stringMatching(/^Acme is limiting requests.* in 1 s\.$/)]);
});

test("a day's quota is spent, although Google names a delay of under a minute", async () => {
  const details = [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }] }, { retryDelay: "0s" }];
  const { say, requests } = await chatWith(google, [
    exhausted("You exceeded your current quota.", details),
    google.text(""),
  ]);

  await expect(say("Go")).rejects.toThrow(/quota at Acme is spent/);
  expect(requests).toHaveLength(1);
});

test("a model that takes long to begin is held to Wardroom's deadline, not to that of Node's fetch", async () => {
  const slot = Symbol.for("undici.globalDispatcher.1");
  const replies = [compatible.text("Warm")];
  const { say, notices } = await chatWith(compatible, replies);
  await say("Go");

  // Node's own allows five minutes for the headers, and looks at its clock twice a second.
  const usual = globalThis[slot];
  globalThis[slot] = new usual.constructor({ headersTimeout: 1 });
  onTestFinished(() => void Object.assign(globalThis, { [slot]: usual }));
  replies.push(delay(1500, compatible.text("Done")), compatible.text("Tried again"));

  expect(await say("Go on")).toEqual({ reply: "Done" });
  expect(notices()).toEqual([]);
});
