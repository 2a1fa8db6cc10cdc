import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, vi } from "vitest";
import { requestReply } from "../../server/agents/native/model-reply.ts";
import { malformationOf, replyMessage, resultMessage, userMessage } from "../../server/agents/native/transcript.ts";
import { ContextOverflowError } from "../../server/agents/providers/model-failure.ts";
import { modelStream } from "../../server/agents/providers/model-stream.ts";
import { scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";
import { peer } from "./programs.ts";
import { tinyModel } from "./tiny-model.ts";

const { path, test } = peer("llama-server", "WARDROOM_LLAMA_SERVER");

const END_TOKEN = 2;
const CALL_TOKEN = 4;

const schema = { type: "object", properties: { text: { type: "string", minLength: 200 } }, required: ["text"] };
const tools = [{ type: "function", name: "note", description: "Takes a note.", inputSchema: schema }];

/** Runs `wardroom model start` on a model file, and waits until it is ready or has ended. */
async function startModel(data, bytes = tinyModel) {
  const home = scratchFolder();
  const file = join(home, "tiny.gguf");
  writeFileSync(file, bytes);
  mkdirSync(join(home, "bin"));
  symlinkSync(path, join(home, "bin/llama-server"));

  const child = wardroom(
    ["model", "start", file, "--data", data, "--port", "0", "--", "--offline", "-c", "2048", "-t", "1", "--seed", "1"],
    {
      env: { HOME: home, PATH: `${join(home, "bin")}:${process.env.PATH}` },
    },
  );
  let printed = "";
  child.stderr.on("data", (chunk) => {
    printed += chunk;
  });

  await expect.poll(() => printed.includes("is ready at") || child.exitCode !== null).toBe(true);

  return { child, printed: () => printed };
}

/** Calls the model as an engine does, with the key that was saved for it. */
async function caller() {
  const data = scratchFolder();
  const { printed } = await startModel(data);
  const [apiKey] = Object.values(JSON.parse(readFileSync(join(data, "keys.json"), "utf8")));
  const baseUrl = /is ready at (\S+),/.exec(printed())[1];
  const stream = modelStream(
    { kind: "OPENAI_COMPATIBLE", name: "llama.cpp", baseUrl, apiKey, keySource: null },
    "tiny",
  );
  const events = [];
  const turn = { signal: new AbortController().signal, emit: (...batch) => events.push(...batch) };

  // Random weights follow no prompt, so a request is steered with sampling settings that Wardroom never sends.
  const send = fetch;
  onTestFinished(vi.unstubAllGlobals);

  function ask(request, steering = {}) {
    vi.stubGlobal("fetch", (url, init) =>
      send(url, { ...init, body: JSON.stringify({ ...JSON.parse(init.body), ...steering }) }),
    );

    return requestReply(stream, request, turn);
  }

  return { events, ask };
}

test("a reply streams with its usage, keeps to a schema, and an overflow is known for one", async () => {
  const { ask, events } = await caller();
  const reply = await ask({ prompt: [userMessage("Hello")], maxOutputTokens: 24 }, { ignore_eos: true });
  const deltas = events.filter(({ type }) => type === "delta").map(({ text }) => text);

  expect(deltas.length).toBeGreaterThan(1);
  expect(deltas.join("").trim()).toBe(reply.text);
  expect(events.at(-1).call).toMatchObject({ outcome: "INCOMPLETE", servedModel: "tiny", tokens: { output: 24 } });

  const verdict = { type: "object", properties: { verdict: { const: "approve" } }, required: ["verdict"] };
  const constrained = await ask(
    { prompt: [userMessage("Hello")], responseFormat: { type: "json", schema: verdict }, maxOutputTokens: 400 },
    { logit_bias: [[END_TOKEN, 40]] },
  );

  expect(JSON.parse(constrained.text)).toEqual({ verdict: "approve" });
  expect(constrained.tokens.cached).toBeGreaterThan(0);

  await expect(ask({ prompt: [userMessage("word ".repeat(1000))] })).rejects.toBeInstanceOf(ContextOverflowError);
});

test("a call that the output limit cut off is known for one, and the conversation goes on", async () => {
  const { ask } = await caller();
  const prompt = [userMessage("Take a note")];
  const steering = { tool_choice: "required", logit_bias: [[CALL_TOKEN, 40]] };
  const message = replyMessage(await ask({ prompt, tools, maxOutputTokens: 120 }, steering), []);
  const call = message.content.at(-1);

  expect(call).toMatchObject({ toolName: "note", input: {} });
  expect(malformationOf(call).problem).toMatch(/output limit cut the arguments/);

  const next = await ask(
    {
      prompt: [...prompt, message, resultMessage(call, { output: "Cut off." })],
      tools,
      maxOutputTokens: 4,
    },
    steering,
  );

  expect(next.tokens.output).toBe(4);
});

test("model start connects the model, starts a crashed server again, and leaves nothing running", async () => {
  const workspace = await startWorkspace({ connected: false });
  const { child, printed } = await startModel(workspace.data);
  const serverId = async () => Number((await execa("pgrep", ["-P", String(child.pid)])).stdout);

  async function model() {
    const fields = "name contextTokens readiness { state } provider { name hasKey maxConcurrentCalls }";

    return (await workspace.query(`{ workspace { defaultModel { ${fields} } } }`)).workspace.defaultModel;
  }

  expect(await model()).toEqual({
    name: "tiny",
    contextTokens: 2048,
    readiness: { state: "READY" },
    provider: { name: "llama.cpp", hasKey: true, maxConcurrentCalls: 1 },
  });

  process.kill(await serverId(), "SIGKILL");
  await expect.poll(printed).toMatch(/ended with SIGKILL. Starting it again.*is ready at/s);
  const restarted = await serverId();

  child.kill("SIGINT");

  expect(await child).toMatchObject({ exitCode: 0 });
  expect(() => process.kill(restarted, 0)).toThrow(/ESRCH/);
  expect(await model()).toMatchObject({ readiness: { state: "UNAVAILABLE" } });
});

test("a file that is no model fails with the server's own words", async () => {
  const { child } = await startModel(scratchFolder(), "not a model");

  expect(await child).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/failed to load.*could not load tiny/s),
  });
});
