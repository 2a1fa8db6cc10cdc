import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { silence } from "../requests/scenes.ts";
import { nodes } from "../support/client.ts";
import { setVariables } from "../support/environment.ts";
import { useLimits } from "../support/limits.ts";
import { startWorkspace } from "../support/workspace.ts";
import { anthropic, compatible, google, openAi, wireServer } from "./wire-formats.ts";

const KEY = "sk-very-secret";
const MODEL = `... on Model {
  id contextTokens acceptsImages inputPrice cachedPrice outputPrice readiness { state reason }
  provider { id hasKey keyVariable maxConcurrentCalls callTimeoutSeconds }
}`;

/** A workspace whose one model is at a provider that the test can change. */
async function connected(format, { env = {}, key = { apiKey: KEY } } = {}) {
  const acme = { key: KEY, list: () => ({ body: format.list }), call: () => format.text("OK") };
  const server = await wireServer(({ method, headers }) => {
    if (format.keyIn(headers) !== acme.key) return format.badKey;

    return method === "GET" ? acme.list() : acme.call();
  });
  const workspace = await startWorkspace({ connected: false, env });
  const endpoint = { kind: format.kind, baseUrl: server.baseUrl, ...key };
  const model = await workspace.mutate("connectModel", { ...endpoint, model: format.model }, MODEL);
  const { id: roomId } = await workspace.mutate("createRoom", { name: "Parser", mode: "DIRECTED" });

  const view = async () =>
    (await workspace.query(`query ($id: ID!) { node(id: $id) { ${MODEL} } }`, { id: model.id })).node;

  async function bodies() {
    const text = "query ($roomId: ID!) { room(id: $roomId) { messages { edges { node { body } } } } }";

    return nodes((await workspace.query(text, { roomId })).room.messages).map(({ body }) => body);
  }

  return {
    ...{ acme, server, workspace, endpoint, model, view, bodies },
    calls: () => server.requests.filter(({ method }) => method === "POST").length,
    send: (intent, input = {}) => workspace.attempt("sendMessage", { roomId, body: "Hi", intent, ...input }),
    async check() {
      await workspace.mutate("checkProvider", { id: model.provider.id });
      return (await view()).readiness;
    },
  };
}

test.each([
  [anthropic, { contextTokens: 200_000, inputPrice: null }],
  [openAi, { contextTokens: null }],
  [google, { contextTokens: 1_048_576 }],
  [compatible, { contextTokens: 32_768, inputPrice: 0.3, cachedPrice: null, outputPrice: 15 }],
])(
  "$kind lists its models, tells what it knows of one, answers in a room and refuses an old key",
  async (format, told) => {
    const { acme, workspace, endpoint, model, send, bodies, check } = await connected(format);

    expect(await workspace.mutate("discoverModels", endpoint, "... on ModelListing { names }")).toMatchObject({
      names: [format.model],
    });
    expect(model).toMatchObject({ ...told, acceptsImages: true, readiness: { state: "READY" } });

    await send("DISCUSS");
    await expect.poll(bodies).toEqual(["Hi", "OK"]);

    acme.key = "a-newer-key";
    expect(await check()).toEqual({ state: "UNAVAILABLE", reason: expect.stringMatching(/refused the key saved for/) });
  },
);

test("a key in the environment is offered by name, used where it is, and hidden from commands", async () => {
  setVariables({ DEEPSEEK_API_KEY: KEY });
  const { workspace, endpoint, model } = await connected(google, {
    env: { GOOGLE_API_KEY: KEY, OTHER_SECRET: KEY },
    key: { keyVariable: "GOOGLE_API_KEY" },
  });

  const { providerPresets } = await workspace.query("{ providerPresets { name foundKeyVariable } }");
  expect(providerPresets.filter((preset) => preset.foundKeyVariable)).toEqual([
    { name: "Google", foundKeyVariable: "GOOGLE_API_KEY" },
  ]);
  expect(model.provider).toMatchObject({ hasKey: true, keyVariable: "GOOGLE_API_KEY" });
  expect(readFileSync(join(workspace.data, "keys.json"), "utf8")).not.toContain(KEY);

  for (const keyVariable of ["OTHER_SECRET", "OPENAI_API_KEY"]) {
    expect(await workspace.attempt("discoverModels", { ...endpoint, keyVariable })).toMatchObject({
      field: "keyVariable",
    });
  }

  await workspace.mutate("connectModel", { baseUrl: workspace.model.baseUrl, model: "scripted", makeDefault: true });
  const { view } = await workspace.settledTask(undefined, { checkCommands: ['test -z "$DEEPSEEK_API_KEY"'] });
  expect(view.delivery.checks).toMatchObject([{ exitCode: 0 }]);
});

test("a check starts no inference, and only proof that a model is unavailable keeps work from starting", async () => {
  const { acme, server, workspace, send, check, calls, bodies } = await connected(compatible);

  for (const [list, state] of [
    [{ status: 404, body: {} }, "UNKNOWN"],
    [{ body: { data: [{ id: "another" }] } }, "UNKNOWN"],
    [{ status: 401, body: { error: "Missing scopes: api.model.read" } }, "CHECK_FAILED"],
    [{ status: 500, body: {} }, "CHECK_FAILED"],
    [{ status: 503, body: { error: { message: "Loading model" } } }, "BUSY"],
    [{ body: compatible.list }, "READY"],
  ]) {
    const before = calls();
    acme.list = () => list;

    // The last reply keeps a local provider busy until the next sample.
    await expect.poll(check).toMatchObject({ state });
    expect(calls()).toBe(before);

    await send("DISCUSS");
    await expect.poll(async () => (await bodies()).at(-1)).toBe("OK");
  }

  const project = await workspace.addProject();
  const earlier = await bodies();
  const refusal = {
    message: expect.stringMatching(/qwen is unavailable, so nothing was started.*could not be reached/),
  };
  await server.close();

  expect(await send("DISCUSS")).toMatchObject(refusal);
  expect(await send("EXECUTE", { roomId: project.roomId })).toMatchObject(refusal);
  expect(await workspace.attempt("startTask", { projectId: project.id, goal: "Fix sum" })).toMatchObject(refusal);
  expect(await bodies()).toEqual(earlier);
});

test("a note and a repeated request contact nothing", async () => {
  const { server, send } = await connected(compatible);
  const lists = () => server.requests.filter(({ method }) => method === "GET").length;

  const before = lists();
  await send("DISCUSS", { idempotencyKey: "once" });
  expect(lists()).toBe(before + 1);

  expect(await send("NOTE")).toEqual({ __typename: "Message" });
  expect(await send("DISCUSS", { idempotencyKey: "once" })).toEqual({ __typename: "Message" });
  expect(lists()).toBe(before + 1);
});

test("a local provider takes one call at a time and shows as busy, until its limit is raised", async () => {
  useLimits({ busySampleMs: 1 });
  const { acme, workspace, model, send, view, calls, bodies } = await connected(compatible);
  const other = await workspace.mutate("createRoom", { name: "Lexer", mode: "DIRECTED" });
  const state = async () => (await view()).readiness.state;
  const answers = [];
  acme.call = () => new Promise((resolve) => answers.push(resolve));

  await send("DISCUSS");
  await expect.poll(state).toBe("BUSY");
  expect(await send("DISCUSS", { roomId: other.id })).toEqual({ __typename: "Message" });

  const events = () => workspace.query("{ events(last: 20) { edges { node { kind } } } }");
  await expect.poll(async () => nodes((await events()).events)).toContainEqual({ kind: "activity.created" });
  expect(calls()).toBe(2);

  await workspace.mutate("updateProvider", { id: model.provider.id, maxConcurrentCalls: 2 });
  await expect.poll(() => answers).toHaveLength(2);

  for (const answer of answers) answer(compatible.text("OK"));
  await expect.poll(bodies).toEqual(["Hi", "OK"]);
  await expect.poll(state).toBe("READY");
});

test("a provider's key and deadline, and a model's window and prices, can be changed", async () => {
  const { acme, workspace, model, send, view, check, bodies } = await connected(compatible);
  const { id } = model.provider;
  const keyFile = () => readFileSync(join(workspace.data, "keys.json"), "utf8");

  acme.key = "a-newer-key";
  await workspace.mutate("updateProvider", { id, apiKey: " a-newer-key\n", callTimeoutSeconds: 1 });
  await workspace.mutate("updateModel", { id: model.id, contextTokens: 8000, inputPrice: null, acceptsImages: false });

  await expect.poll(check).toMatchObject({ state: "READY" });
  expect(await view()).toMatchObject({ contextTokens: 8000, inputPrice: null, outputPrice: 15, acceptsImages: false });
  expect(keyFile()).not.toContain(KEY);

  acme.call = silence;
  await send("DISCUSS");
  await expect.poll(bodies).toContainEqual(expect.stringContaining("did not answer within 1 seconds"));

  await workspace.mutate("updateModel", { id: model.id, contextTokens: null });
  await check();
  expect(await view()).toMatchObject({ contextTokens: 32_768 });

  expect(await workspace.attempt("updateModel", { id: model.id, outputPrice: -1 })).toMatchObject({
    field: "outputPrice",
  });
  expect(await workspace.attempt("updateProvider", { id, apiKey: "lost", maxConcurrentCalls: 0 })).toMatchObject({
    field: "maxConcurrentCalls",
  });
  expect(keyFile()).toContain("a-newer-key");

  await workspace.mutate("updateProvider", { id, removeKey: true });
  await expect.poll(view).toMatchObject({ provider: { hasKey: false }, readiness: { state: "UNKNOWN" } });
  expect(keyFile()).toBe("{}");
});

test("a call that a cancel broke off is recorded, and gives its slot back", async () => {
  const { acme, workspace, send, calls, bodies } = await connected(compatible);
  acme.call = silence;

  const task = await (await workspace.addProject()).startTask();
  await expect.poll(calls).toBe(2);
  await workspace.mutate("cancelTask", { id: task.id });
  await task.settled();

  const text =
    "query ($id: ID!) { task(id: $id) { runs { edges { node { calls { edges { node { problem } } } } } } } }";
  const runs = nodes((await workspace.query(text, { id: task.id })).task.runs);
  expect(runs.flatMap((run) => nodes(run.calls))).toEqual([{ problem: "The run was stopped during the call." }]);

  acme.call = () => compatible.text("OK");
  await send("DISCUSS");
  await expect.poll(bodies).toEqual(["Hi", "OK"]);
});

test("a workspace starts again with only the environment's address and model, which change nothing", async () => {
  const workspace = await startWorkspace({ env: { WARDROOM_CONCURRENCY: "", WARDROOM_API_KEY: "" } });
  const models = "{ models { edges { node { id name provider { id } } } } }";
  const before = await workspace.query(models);

  await workspace.server().stop();
  await workspace.start();

  expect(before.models.edges).toHaveLength(1);
  expect(await workspace.query(models)).toEqual(before);
});
