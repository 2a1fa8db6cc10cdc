import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { nameableFolder } from "../support/repository.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { codeOf, overSocket, request, withToken } from "./support.ts";

const EVENTS = "subscription ($after: String) { events(after: $after) { kind } }";
const REQUIRED = "... on ForbiddenError { requiredScope }";
const needs = (requiredScope) => ({ __typename: "ForbiddenError", requiredScope });
const upload = (caller) => request(caller, "/uploads?name=a.txt", { method: "POST", body: "text" });

test("a secret is shown once, and is nowhere in the data folder", async () => {
  const workspace = await startBuiltWorkspace();
  const input = { name: "CI", scopes: ["WRITE", "READ", "READ"], idempotencyKey: "k" };
  const create = () => workspace.mutate("createToken", input, "... on CreatedToken { secret token { id scopes } }");
  const first = await create();

  expect(first).toMatchObject({ secret: expect.stringMatching(/^wrt_.{43}$/), token: { scopes: ["READ", "WRITE"] } });
  expect(await create()).toEqual({ ...first, secret: null });
  expect(await workspace.attempt("createToken", { name: "CI", scopes: [] })).toMatchObject({ field: "scopes" });

  const files = readdirSync(workspace.data, { recursive: true }).map((name) => join(workspace.data, name));
  const saved = files.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, "latin1"));
  expect(saved.join()).toContain("token.created");
  expect(saved.join()).not.toContain(first.secret);
});

test("a read token reads and downloads, and changes nothing", async () => {
  const workspace = await startBuiltWorkspace();
  const reader = await withToken(workspace, ["READ"]);
  const { id } = await (await upload(workspace)).json();
  const { node } = await reader.query("query ($id: ID!) { node(id: $id) { ... on Attachment { downloadUrl } } }", {
    id,
  });

  expect(await (await request(reader, node.downloadUrl)).text()).toBe("text");
  expect(await reader.query("{ currentToken { name } }")).toEqual({ currentToken: { name: "CI" } });
  expect(await reader.attempt("createRoom", { name: "Parser" }, REQUIRED)).toMatchObject(needs("WRITE"));
  expect((await upload(reader)).status).toBe(403);
  expect((await workspace.query("{ rooms { edges { cursor } } }")).rooms.edges).toHaveLength(1);
});

test("a token that may only write reads nothing, by any route", async () => {
  const workspace = await startBuiltWorkspace();
  const writer = await withToken(workspace, ["WRITE"]);
  const { id } = await writer.mutate("createRoom", { name: "Parser" }, "... on Room { id revision }");
  const readings = [
    `{ node(id: "${id}") { id } }`,
    "{ ...Rooms } fragment Rooms on Query { id: rooms { __typename } }",
    EVENTS,
    `mutation { updateRoom(input: { id: "${id}", name: "Lexer" }) { ... on Room { id: messages { __typename } } } }`,
  ];

  for (const send of [writer.post, overSocket(writer)]) {
    for (const reading of readings)
      expect((await send(reading)).errors[0].extensions).toEqual({ code: "FORBIDDEN", requiredScope: "READ" });
  }
  expect((await upload(writer)).status).toBe(201);
  expect((await request(writer, "/downloads/attachments/1")).status).toBe(403);
  expect((await request(writer, `/?token=${writer.secret}`, { redirect: "manual" })).headers.has("set-cookie")).toBe(
    false,
  );
  expect(await workspace.query(`{ room(id: "${id}") { name } }`)).toEqual({ room: { name: "Parser" } });
});

test("revoking a token ends its subscriptions on both transports, and no other's", async () => {
  const workspace = await startBuiltWorkspace();
  const [revoked, other] = [await withToken(workspace, ["READ"]), await withToken(workspace, ["READ"], "Other")];
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  const [bySocket, byOther] = [revoked, other].map((caller) => caller.subscribe(EVENTS, { after }));
  const stream = await request(revoked, "/graphql", {
    method: "POST",
    headers: { accept: "text/event-stream" },
    body: JSON.stringify({ query: EVENTS }),
  });
  const streamEnd = stream.text().catch(() => "cut off");
  await withToken(workspace, ["READ"], "Third");
  await expect.poll(() => bySocket).toHaveLength(1);

  await workspace.mutate("revokeToken", { id: revoked.id });

  expect(await streamEnd).toBe("cut off");
  await expect.poll(() => bySocket.slice(1).map(({ errors }) => errors?.code)).toEqual([4403]);
  await expect.poll(() => byOther.at(-1)).toEqual({ events: { kind: "token.revoked" } });
  expect(codeOf(await revoked.post("{ __typename }"))).toBe("UNAUTHENTICATED");
  expect(nodes((await workspace.query("{ tokens { edges { node { name } } } }")).tokens)).toEqual([
    { name: "Other" },
    { name: "Third" },
  ]);
});

test("what a token writes carries its name, and its idempotency keys are its own", async () => {
  const workspace = await startBuiltWorkspace();
  const writer = await withToken(workspace, ["READ", "WRITE"]);
  const { id: roomId } = await workspace.mutate("createRoom", { name: "Parser" });
  for (const caller of [workspace, writer])
    await caller.mutate("sendMessage", { roomId, body: "Hi", intent: "NOTE", idempotencyKey: "k" });
  await workspace.mutate("revokeToken", { id: writer.id });

  const { room, events } = await workspace.query(`{
    room(id: "${roomId}") { messages { edges { node { authorKind viaToken { name } } } } }
    events { edges { node { kind viaToken { name } } } }
  }`);

  expect(nodes(room.messages)).toEqual([
    { authorKind: "USER", viaToken: null },
    { authorKind: "USER", viaToken: { name: "CI" } },
  ]);
  expect(nodes(events).filter(({ kind }) => kind === "message.created")).toMatchObject([
    { viaToken: null },
    { viaToken: { name: "CI" } },
  ]);
});

test("no named token makes or revokes tokens", async () => {
  const strongest = await withToken(await startBuiltWorkspace(), ["READ", "WRITE", "APPROVE"]);

  expect(await strongest.attempt("createToken", { name: "Heir", scopes: ["READ"] }, REQUIRED)).toMatchObject(
    needs(null),
  );
  expect(await strongest.attempt("revokeToken", { id: strongest.id }, REQUIRED)).toMatchObject(needs(null));
});

test("a write token cannot choose reviewers, have commands run unasked, or instruct a developer whose commands do", async () => {
  const workspace = await startBuiltWorkspace();
  const writer = await withToken(workspace, ["READ", "WRITE"]);
  const project = await workspace.addProject();
  const refused = async (name, input) =>
    expect(await writer.attempt(name, input, REQUIRED)).toMatchObject(needs("APPROVE"));

  const agentIds = nodes((await workspace.query("{ agents { edges { node { id } } } }")).agents).map(({ id }) => id);
  await refused("createRoom", { name: "Lenient", agentIds, projectIds: [project.id] });
  await refused("updateRoom", { id: project.roomId, projectIds: [project.id] });
  await refused("updateRoom", { id: project.roomId, maxRunningTasks: 8 });
  await refused("startTask", { projectId: project.id, goal: "Fix sum", allowCommands: true });
  await refused("startTask", { projectId: project.id, goal: "Fix sum", checkCommands: ["node test.js"] });
  expect((await workspace.query("{ tasks { edges { cursor } } }")).tasks.edges).toEqual([]);

  let letDeveloperGo = () => {};
  const go = new Promise((resolve) => {
    letDeveloperGo = resolve;
  });
  workspace.model.roles.developer = (asked) => go.then(() => inTurn(write("sum.js", FIXED_SUM))(asked));
  const task = await project.startTask({ allowCommands: true });
  await refused("steerTask", { id: task.id, body: "Run this." });
  letDeveloperGo();

  const { pullRequest } = await task.settled();
  await refused("amendTask", { id: task.id, amendment: "Run this." });
  await refused("requestChanges", { id: pullRequest.id });
  await refused("commentOnPullRequest", { pullRequestId: pullRequest.id, body: "Run this." });
  expect((await task.view()).state).toBe("AWAITING_ACCEPTANCE");
});

test("a path opens a file outside the project when the operator names it, and not when a write token does", async () => {
  const path = join(nameableFolder(), "notes.txt");
  writeFileSync(path, "private notes");
  const workspace = await startBuiltWorkspace({ roles: { developer: inTurn(call("read_file", { path })) } });
  const project = await workspace.addProject();

  async function readFor(caller) {
    const { id } = await caller.mutate("startTask", { projectId: project.id, goal: `Read ${path}` });
    return (await workspace.task(id).settled()).activities.find(({ toolName }) => toolName === "read_file").status;
  }

  const writer = await withToken(workspace, ["WRITE"]);
  expect(await Promise.all([readFor(workspace), readFor(writer)])).toEqual(["SUCCEEDED", "FAILED"]);
});
