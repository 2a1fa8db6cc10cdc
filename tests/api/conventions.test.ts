import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { isParticipationCheck } from "../support/replies.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";

const ROOM = "... on Room { id name revision }";

async function roomWith(bodies: string[]) {
  const workspace = await startBuiltWorkspace();
  const { id } = await workspace.mutate("createRoom", { name: "Parser" });
  const note = (body) => workspace.attempt("sendMessage", { roomId: id, body, intent: "NOTE" });
  for (const body of bodies) await note(body);

  const page = (args) =>
    workspace.post(
      `query ($id: ID!) { room(id: $id) { messages(${args}) { edges { node { body } } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } } }`,
      { id },
    );
  return { workspace, id, note, page, messages: async (args) => (await page(args)).data.room.messages };
}

const bodiesOf = (connection) => nodes(connection).map(({ body }) => body);

test("a new room seats the three presets, and is a node", async () => {
  const { workspace, id } = await roomWith([]);
  const { node } = await workspace.query(
    "query ($id: ID!) { node(id: $id) { ... on Room { members { edges { node { name } } } } } }",
    { id },
  );

  expect(nodes(node.members).map(({ name }) => name)).toEqual(["Coordinator", "Developer", "Reviewer"]);
});

test("a stale revision changes nothing and tells the current one", async () => {
  const { workspace, id } = await roomWith([]);
  await workspace.mutate("updateRoom", { id, expectedRevision: 1, name: "Lexer" });

  expect(await workspace.attempt("updateRoom", { id, expectedRevision: 1, name: "Late" })).toMatchObject({
    currentRevision: 2,
  });
  expect((await workspace.query("query ($id: ID!) { room(id: $id) { name } }", { id })).room.name).toBe("Lexer");
});

test("an idempotency key returns the first result, across a restart, and refuses other input", async () => {
  const workspace = await startBuiltWorkspace();
  const first = await workspace.mutate("createRoom", { name: "Parser", idempotencyKey: "k" }, ROOM);
  await workspace.server().stop();
  await workspace.start();

  expect(await workspace.mutate("createRoom", { idempotencyKey: "k", name: "Parser" }, ROOM)).toEqual(first);
  expect((await workspace.attempt("createRoom", { name: "Other", idempotencyKey: "k" })).__typename).toBe(
    "IdempotencyConflictError",
  );
  expect((await workspace.query("{ rooms { edges { node { name } } } }")).rooms.edges).toHaveLength(2);
});

test("an id of the wrong type, or no id at all, is a typed error or null", async () => {
  const { workspace, id } = await roomWith([]);

  for (const wrong of [id, "nonsense"]) {
    expect((await workspace.attempt("cancelTask", { id: wrong })).__typename).toBe("NotFoundError");
    expect(await workspace.query("query ($id: ID!) { task(id: $id) { id } }", { id: wrong })).toEqual({ task: null });
  }
});

test("pages run both ways and hold still under inserts", async () => {
  const { note, messages } = await roomWith(["1", "2", "3", "4", "5"]);
  const newest = await messages("last: 2");
  await note("6");
  const older = await messages(`last: 2, before: "${newest.pageInfo.startCursor}"`);
  const onward = await messages(`first: 10, after: "${older.pageInfo.endCursor}"`);

  expect([newest, older, onward].map(bodiesOf)).toEqual([
    ["4", "5"],
    ["2", "3"],
    ["4", "5", "6"],
  ]);
  expect([older.pageInfo.hasPreviousPage, onward.pageInfo.hasNextPage]).toEqual([true, false]);
});

test("a bad page request is refused by name", async () => {
  const { page } = await roomWith([]);
  const foreign = (await (await startBuiltWorkspace()).query("{ workspace { eventCursor } }")).workspace.eventCursor;

  expect((await page("first: 201")).errors[0].message).toContain("from 0 to 200");
  expect((await page('after: "x"')).errors[0].message).toContain("not a cursor");
  expect((await page(`after: "${foreign}"`)).errors[0].message).toContain("another workspace");
});

test("text comes back exactly, or is refused by name", async () => {
  const text = "  שלום 👩‍💻 <b>\r\n' OR 1=1 --";
  const { note, messages } = await roomWith([text]);

  expect((await note("a\0b")).message).toContain("NUL");
  expect((await note("a\ud800b")).message).toContain("lone surrogate");
  expect((await note("x".repeat(100_001))).message).toContain("the limit is 100000");
  expect(bodiesOf(await messages("first: 9"))).toEqual([text]);
});

test("a search takes its query as plain words", async () => {
  const { workspace } = await roomWith(["Fix the tokenizer", 'foo-bar "OR" baz', "修复分词器"]);

  for (const [query, found] of [
    ["TOKENIZER", "Fix the tokenizer"],
    ["fix token", "Fix the tokenizer"],
    ['foo-bar "OR', 'foo-bar "OR" baz'],
    ["分词", "修复分词器"],
  ]) {
    const { searchMessages } = await workspace.query(
      "query ($query: String!) { searchMessages(query: $query) { edges { node { body } } } }",
      { query },
    );

    expect(bodiesOf(searchMessages), query).toEqual([found]);
  }
});

test("a note wakes nobody, and a discussion gets an answer and no task", async () => {
  const { workspace, id, messages } = await roomWith(["Just a note"]);
  await workspace.mutate("sendMessage", { roomId: id, body: "What now?", intent: "DISCUSS" });

  await expect.poll(async () => bodiesOf(await messages("first: 9"))).toEqual(["Just a note", "What now?", "OK"]);
  expect(workspace.model.requests.filter((request) => !isParticipationCheck(request))).toHaveLength(1);
  expect((await workspace.query("{ tasks { edges { cursor } } }")).tasks.edges).toEqual([]);
});
