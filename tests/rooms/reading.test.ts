import { expect, test } from "vitest";
import { matchesIn } from "../../web/search/matches.ts";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";
import { writeHistory } from "./history.ts";

const bodiesOf = (connection) => nodes(connection).map(({ body }) => body);

async function twoRooms() {
  const workspace = await startWorkspace();
  const { id } = await workspace.mutate("createRoom", { name: "Parser" });
  const other = await workspace.mutate("createRoom", { name: "分词器 Café" });

  return {
    workspace,
    id,
    other,
    note: (body, roomId = id) => workspace.mutate("sendMessage", { roomId, body, intent: "NOTE" }),
    room: async (fields) => (await workspace.query(`query ($id: ID!) { room(id: $id) { ${fields} } }`, { id })).room,
  };
}

test("search finds messages and room names from one character, in any script, case or width", async () => {
  const { workspace, id, other, note } = await twoRooms();
  const texts = [
    "修复分词器",
    "词 分",
    "ПРИВЕТ мир",
    "ΟΔΟΣ",
    "Re\u0301sume\u0301 v2",
    "ｶﾀｶﾅ",
    "한국어 👩",
    "a\x1fb c*",
    "مَرْحَبًا שָׁלוֹם Ёлка καλημέρα Straße ışık йод",
  ];
  for (const text of texts) await note(text);
  await note("另一个词", other.id);

  const search = async (query, args = "") =>
    (
      await workspace.query(
        `query ($query: String!) { searchMessages(query: $query ${args}) { edges { cursor node { body } } } }`,
        { query },
      )
    ).searchMessages;
  const expected = {
    词: [texts[0], texts[1], "另一个词"],
    分词: [texts[0]],
    词分: [],
    "分 器": [texts[0]],
    "пр МИР": [texts[2]],
    οσ: [texts[3]],
    "résumé 2": [texts[4]],
    resume: [texts[4]],
    カタ: [texts[5]],
    한: [texts[6]],
    "👩": [texts[6]],
    "*": [texts[7]],
    "مرحبا שלום елка ΚΑΛΗΜΕΡΑ STRASSE IŞIK": [texts[8]],
    иод: [],
    ab: [],
    "\x1e": [],
  };
  for (const [query, bodies] of Object.entries(expected)) expect(bodiesOf(await search(query)), query).toEqual(bodies);

  // The web client folds text for itself to mark a hit, and must agree with the index.
  const isMarked = (text, query) => query.split(" ").every((word) => !matchesIn(text, word).next().done);
  for (const [query, bodies] of Object.entries(expected))
    expect(
      [...texts, "另一个词"].filter((text) => isMarked(text, query)),
      query,
    ).toEqual(bodies);

  const newest = await search("词", `last: 1, roomId: "${id}"`);
  const older = await search("词", `last: 5, before: "${newest.edges[0].cursor}"`);
  expect([newest, older].map(bodiesOf)).toEqual([[texts[1]], [texts[0]]]);

  const rooms = async (query) =>
    nodes((await workspace.query(`{ searchRooms(query: "${query}") { edges { node { id } } } }`)).searchRooms);
  expect(await rooms("词 cafe")).toEqual([{ id: other.id }]);

  await workspace.mutate("updateRoom", { id: other.id, name: "Zebra" });
  expect([await rooms("词"), await rooms("z")]).toEqual([[], [{ id: other.id }]]);
});

test("one query gives the page around a message, with cursors that lead on both ways", async () => {
  const { workspace, id, other, note, room } = await twoRooms();
  writeHistory(workspace.data, "Parser", 500);
  writeHistory(workspace.data, "Parser", 1, "DISCARDED");
  const original = await note("Original");
  writeHistory(workspace.data, "Parser", 500);

  const page = async (args) =>
    (
      await room(
        `messages(${args}) { edges { node { body } } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }`,
      )
    ).messages;
  const around = await page(`first: 4, around: "${original.id}"`);

  expect(bodiesOf(around)).toEqual(["Line 499", "Line 500", "Original", "Line 1"]);
  expect(around.pageInfo).toMatchObject({ hasPreviousPage: true, hasNextPage: true });
  expect(bodiesOf(await page(`last: 1, before: "${around.pageInfo.startCursor}"`))).toEqual(["Line 498"]);
  expect(bodiesOf(await page(`first: 1, after: "${around.pageInfo.endCursor}"`))).toEqual(["Line 2"]);
  await expect(page(`around: "${(await note("Elsewhere", other.id)).id}"`)).rejects.toThrow("in another room");

  const reply = { roomId: id, body: "Yes", intent: "NOTE", replyToId: original.id };
  expect((await workspace.mutate("sendMessage", reply, "... on Message { replyTo { body } }")).replyTo.body).toBe(
    "Original",
  );
});

test("the read cursor only moves forward, counts what others published, and outlasts a restart", async () => {
  const { workspace, note, room } = await twoRooms();
  const unread = () => room("revision unreadCount firstUnread { body } lastRead { body }");
  writeHistory(workspace.data, "Parser", 3);
  writeHistory(workspace.data, "Parser", 1, "STREAMING");
  await note("Mine");
  expect(await unread()).toEqual({ revision: 1, unreadCount: 3, firstUnread: { body: "Line 1" }, lastRead: null });

  const [first, second] = nodes((await room("messages { edges { node { id } } }")).messages);
  await workspace.mutate("markRead", { messageId: second.id });
  await workspace.mutate("markRead", { messageId: first.id });
  await workspace.server().stop();
  await workspace.start();
  expect(await unread()).toEqual({
    revision: 1,
    unreadCount: 1,
    firstUnread: { body: "Line 3" },
    lastRead: { body: "Line 2" },
  });

  writeHistory(workspace.data, "Parser", 500);
  expect((await unread()).unreadCount).toBe(100);
});
