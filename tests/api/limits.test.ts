import { getIntrospectionQuery, getOperationAST, parse, print } from "graphql";
import { expect, test } from "vitest";
import { schema } from "../../schema/index.ts";
import { measure } from "../../server/http/measure.ts";
import { limits } from "../../server/limits.ts";
import * as generated from "../../web/generated/graphql.ts";
import { eventsQuery, eventsSubscription } from "../../web/live/cache.ts";
import { useLimits } from "../support/limits.ts";
import { startWorkspace } from "../support/workspace.ts";
import { codeOf, overSocket, request, withToken } from "./support.ts";

const times = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join(" ");
const PAGES =
  "query ($size: Int = 200) { rooms(first: $size) { edges { node { messages(last: $size) { edges { node { room { messages(first: $size) { edges { cursor } } } } } } } } } }";
const doubling = (leaf) =>
  `{ ...F0 } ${times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)} fragment F40 on Query { ${leaf} }`;

const EXCESSES = [
  ["REQUEST_ENTITY_TOO_LARGE", `{ __typename } # ${"x".repeat(limits.maxRequestBytes)}`],
  ["SIZE_LIMIT", `{ ${times(limits.maxDocumentTokens, (n) => `f${n}`)} }`],
  ["SIZE_LIMIT", `{ ${times(2000, () => "__typename")} }`],
  ["DEPTH_LIMIT", `{ project(id: "") { ${"homeRoom { homeProject { ".repeat(15)} id ${"} } ".repeat(15)} } }`],
  ["DEPTH_LIMIT", `{ nodes(ids: ${"[".repeat(15_000)}`],
  ["ALIAS_LIMIT", `{ ${times(limits.maxAliases + 1, (n) => `a${n}: __typename`)} }`],
  ["ALIAS_LIMIT", doubling("a: __typename")],
  ["COST_LIMIT", PAGES],
  ["COST_LIMIT", `{ rooms(first: 200) { edges { ${"a".repeat(500_000)}: __typename } } }`],
  ["COST_LIMIT", doubling("workspace { id }")],
  [
    "COST_LIMIT",
    "subscription { events { room { tasks(first: 200) { edges { node { runs(first: 200) { edges { node { activities { edges { cursor } } } } } } } } } } }",
  ],
];

test("each limit refuses by name, alike over HTTP and WebSocket, and the connection lives on", async () => {
  const workspace = await startWorkspace();

  for (const send of [workspace.post, overSocket(workspace)]) {
    const results = [];
    for (const [, query] of EXCESSES) results.push(await send(query));

    expect(results.map(({ errors }) => errors?.[0].extensions)).toEqual(EXCESSES.map(([code]) => ({ code })));
    expect(codeOf(await send(PAGES, { size: 10 }))).toBeUndefined();
    expect(codeOf(await send(getIntrospectionQuery()))).toBeUndefined();
  }
});

test("long texts cannot multiply past the result limit, which each event of a subscription has afresh", async () => {
  const workspace = await startWorkspace();
  const { id: roomId } = await workspace.mutate("createRoom", { name: "Parser" });
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  for (let count = 0; count < 4; count += 1)
    await workspace.mutate("sendMessage", { roomId, body: "x".repeat(100_000), intent: "NOTE" });
  useLimits({ maxResultChars: 1_000_000 });

  const page = "messages { edges { cursor } }";
  for (const send of [workspace.post, overSocket(workspace)]) {
    expect(codeOf(await send(`{ room(id: "${roomId}") { ${page} } }`))).toBeUndefined();
    expect(codeOf(await send(`{ room(id: "${roomId}") { messages { edges { node { room { ${page} } } } } } }`))).toBe(
      "RESULT_LIMIT",
    );
  }

  const received = workspace.subscribe(`subscription { events(after: "${after}") { room { ${page} } } }`);
  await expect.poll(() => received.filter(({ events }) => events?.room).length).toBeGreaterThanOrEqual(4);
});

test("aliases of a long text or a file end in one refusal", async () => {
  const workspace = await startWorkspace();
  const { id, roomId } = await workspace.addProject({ "long.txt": "x".repeat(100_000) });
  const message = await workspace.mutate("sendMessage", { roomId, body: "x".repeat(100_000), intent: "NOTE" });
  useLimits({ maxResultChars: 1_000_000 });

  const bodies = (count) =>
    `{ node(id: "${message.id}") { ... on Message { ${times(count, (n) => `a${n}: body`)} } } }`;
  const files = (count) =>
    `{ project(id: "${id}") { snapshot { entry(path: "long.txt") { ${times(count, (n) => `a${n}: content { lineCount }`)} } } } }`;

  for (const send of [workspace.post, overSocket(workspace)]) {
    for (const repeated of [bodies, files]) {
      const { data, errors } = await send(repeated(200));

      expect([data ?? null, errors.map(({ extensions }) => extensions)]).toEqual([null, [{ code: "RESULT_LIMIT" }]]);
      expect(codeOf(await send(repeated(6)))).toBeUndefined();
    }
  }
});

test("a token's rate is counted across transports, and spares other callers", async () => {
  const workspace = await startWorkspace();
  const busy = await withToken(workspace, ["READ"]);
  const bySocket = overSocket(busy);
  useLimits({ maxTokenRequestsPerMinute: 2 });

  const codes = [];
  for (const send of [busy.post, bySocket, busy.post, bySocket, workspace.post])
    codes.push(codeOf(await send("{ __typename }")));
  const { status, headers } = await request(busy, "/downloads/logs/1");

  expect(codes).toEqual([undefined, undefined, "RATE_LIMIT", "RATE_LIMIT", undefined]);
  expect(status).toBe(429);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
});

test("only operations that are still open count towards the limit of those at once", async () => {
  const workspace = await startWorkspace();
  const caller = await withToken(workspace, ["READ"]);
  const bySocket = overSocket(caller);
  useLimits({ maxTokenOpenRequests: 1 });

  for (const query of ["{ __typename }", "{ nonsense }", "{", "{ __typename }"])
    expect(codeOf(await bySocket(query))).not.toBe("OPERATION_LIMIT");

  const leave = new AbortController();
  const query = "subscription { events { kind } }";
  await request(caller, `/graphql?query=${query}`, { headers: { accept: "text/event-stream" }, signal: leave.signal });
  expect(codeOf(await bySocket("{ __typename }"))).toBe("OPERATION_LIMIT");

  leave.abort();
  await expect.poll(async () => codeOf(await bySocket("{ __typename }"))).toBeUndefined();
});

test("every operation of the web client stays within half of each limit", () => {
  const written = Object.entries(generated).filter(([name]) => name.endsWith("Document"));
  const texts = [print(eventsSubscription), print(eventsQuery), ...written.map(([, text]) => String(text))];
  expect(texts.length).toBeGreaterThan(50);

  for (const text of texts) {
    const document = parse(text, { maxTokens: limits.maxDocumentTokens / 2 });
    const operation = getOperationAST(document);
    const { depth, aliases, cost } = measure(schema, document, operation);
    const shares = [depth / limits.maxDepth, aliases / limits.maxAliases, cost / limits.maxCost];

    expect
      .soft(Math.max(...shares), `${operation.name?.value}: ${depth} deep, costing ${cost}`)
      .toBeLessThanOrEqual(0.5);
  }
});
