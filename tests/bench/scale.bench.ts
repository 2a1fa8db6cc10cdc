import { setTimeout as delay } from "node:timers/promises";
import { print } from "graphql";
import Database from "libsql";
import { expect, test } from "vitest";
import { databaseIn } from "../../server/folders.ts";
import { encodeId } from "../../server/global-id.ts";
import * as web from "../../web/generated/graphql.ts";
import { eventsSubscription } from "../../web/live/cache.ts";
import { scriptedTeam } from "../support/workspace.ts";
import { wardroomWith } from "./contenders.ts";
import { alternate, elapsedMs, printTable, ratioRow } from "./figures.ts";
import { RARE_WORD } from "./fixtures/build.ts";
import { copyOfFixture } from "./fixtures.ts";
import { residentMib } from "./memory.ts";
import { socketTo } from "./sockets.ts";

const STARTS = 7;
const SETTLE_MS = 1000;
const WARM_UP = 20;
const ROUNDS = 100;
const REPLAYED = 200;

const OUTCOME = `query ($id: ID!) {
  request(id: $id) { outcome taskCount mergedCount needs { kind message } tasks { edges { node { number state landing } } } }
}`;

/** A fixture, and places spread evenly through its history, so that no round reads what an earlier one did. */
async function prepare(name, baseUrl) {
  const data = await copyOfFixture(name);
  const database = new Database(databaseIn(data));

  function spread(type, query) {
    const ids = database.prepare(query).raw().all().flat();
    const count = WARM_UP + ROUNDS;

    return Array.from({ length: count }, (_, index) =>
      encodeId(type, ids[Math.floor(((index + 1) * ids.length) / (count + 1))]),
    );
  }

  const busyRoom = "(select id from rooms where name = 'Room 1')";
  const places = {
    room: spread("Room", `select ${busyRoom}`)[0],
    rooms: spread("Room", `select id from rooms where id > ${busyRoom}`),
    project: spread("Project", "select id from projects where name = 'shop'")[0],
    member: spread("Member", `select id from members where name = 'Developer' and room_id = ${busyRoom}`)[0],
    messages: spread("Message", `select id from messages where room_id = ${busyRoom}`),
    tasks: spread("Task", "select id from tasks"),
    requests: spread("Request", "select request_id from tasks"),
  };
  database.close();

  return { ...wardroomWith(baseUrl, { data }), ...places };
}

/** Times one query, whose page must hold this many items. */
async function timePage({ ask }, size, document, variables = {}) {
  const start = performance.now();
  const result = await ask(String(document), variables);
  const elapsed = performance.now() - start;

  expect((result.messages ?? result).edges).toHaveLength(size);
  return elapsed;
}

async function timeDeepPage(server, round) {
  const { messages } = await server.ask(
    "query ($id: ID!, $around: ID) { room(id: $id) { messages(first: 1, around: $around) { pageInfo { startCursor } } } }",
    { id: server.room, around: server.messages[round] },
  );

  return timePage(server, 50, web.TimelinePageDocument, {
    id: server.room,
    last: 50,
    before: messages.pageInfo.startCursor,
  });
}

async function timeReplay(server, round) {
  const { pageInfo } = await server.ask(
    "query ($id: ID!) { events(taskId: $id, first: 1) { pageInfo { startCursor } } }",
    {
      id: server.tasks[round],
    },
  );
  const socket = await socketTo(server);
  let count = 0;

  const elapsed = await elapsedMs(async () => {
    for await (const { errors } of socket.iterate({
      query: print(eventsSubscription),
      variables: { after: pageInfo.startCursor },
    })) {
      expect(errors).toBeUndefined();
      count += 1;
      if (count === REPLAYED) break;
    }
  });

  // It answers once it has stopped replaying.
  socket.terminate();
  await server.firstAnswer();

  return elapsed;
}

async function timeMessage({ ask, room }, intent, body) {
  const send = () =>
    ask(String(web.SendMessageDocument), { input: { roomId: room, intent, body, idempotencyKey: body } });
  const elapsed = await elapsedMs(async () => expect((await send()).__typename).toBe("Message"));

  await expect.poll(() => ask("{ workspace { runningCount } }"), { interval: 10 }).toEqual({ runningCount: 0 });
  return elapsed;
}

const tasks = (size, filterOf) => (server) => timePage(server, size, web.TaskListDocument, filterOf(server));
const search =
  (size, query, roomOf = () => null) =>
  (server) =>
    timePage(server, size, web.SearchMessagesDocument, { query, roomId: roomOf(server) });

async function readAllRooms({ ask }, after = null) {
  const { pageInfo } = await ask(String(web.RoomsDocument), { after });

  if (pageInfo.hasNextPage) await readAllRooms({ ask }, pageInfo.endCursor);
}

const MEASURES = [
  ["The room list with its counts, first page", 1.3, (server) => timePage(server, 100, web.RoomsDocument)],
  ["… all its pages, with ten times the rooms", undefined, (server) => elapsedMs(() => readAllRooms(server))],
  [
    "A room's newest 50 messages",
    1.3,
    (server, round) => timePage(server, 50, web.TimelinePageDocument, { id: server.rooms[round], last: 50 }),
  ],
  ["50 messages at any depth", 1.3, timeDeepPage],
  [
    "100 tasks of a project, in two states",
    1.3,
    tasks(100, ({ project }) => ({ projectId: project, states: ["FAILED", "NEEDS_INPUT"] })),
  ],
  [
    "Tasks of a project, in states that none has",
    1.3,
    tasks(0, ({ project }) => ({ projectId: project, states: ["QUEUED", "RUNNING"] })),
  ],
  ["100 tasks of a member", 1.3, tasks(100, ({ member }) => ({ memberId: member }))],
  [
    "A request's outcome",
    1.3,
    ({ ask, requests }, round) =>
      elapsedMs(async () => expect((await ask(OUTCOME, { id: requests[round] })).taskCount).toBe(1)),
  ],
  ["50 requests of the Inbox", 1.3, (server) => timePage(server, 50, web.InboxDocument, { needsUser: true })],
  [`Replay of ${REPLAYED} events at any depth`, 1.3, timeReplay],
  ["Search: a rare word", 2, search(20, RARE_WORD)],
  ["Search: a common word", 2, search(50, "checkout")],
  ["Search: two common words, in one room", 2, search(50, "order queue", ({ room }) => room)],
  ["Search: two Chinese characters", 2, search(50, "部署")],
  ["Search: two letters", 2, search(50, "ms")],
  ["Search: two letters that occur nowhere", 2, search(0, "zq")],
  ["Write: a note", 1.3, (server, round) => timeMessage(server, "NOTE", `The refund worker ran ${round} times.`)],
  [
    "Write: a question, with its frozen context",
    1.3,
    (server, round) => timeMessage(server, "DISCUSS", `Why did the checkout queue drop order ${round}?`),
  ],
];

test("a workspace ten times the size is as quick", { timeout: 3_600_000 }, async () => {
  const { baseUrl } = await scriptedTeam();
  const fixtures = [await prepare("large", baseUrl), await prepare("usual", baseUrl)];
  const memory = fixtures.map(() => []);

  const starts = await alternate(
    STARTS,
    ...fixtures.map((fixture, index) => async () => {
      const start = performance.now();
      const server = await fixture.start();
      await server.firstAnswer();
      const elapsed = performance.now() - start;

      await delay(SETTLE_MS);
      memory[index].push(residentMib(server.pid));
      await server.stop();

      return elapsed;
    }),
  );
  const rows = [
    ratioRow("Spawn to first answer", "ms", ...starts, 1.3),
    ratioRow("Memory, idle", "MiB", ...memory, 1.3),
  ];

  const servers = await Promise.all(fixtures.map(async (fixture) => ({ ...fixture, ...(await fixture.start()) })));

  for (const [name, most, take] of MEASURES) {
    const takers = servers.map((server) => {
      let round = 0;
      return () => take(server, round++);
    });

    await alternate(WARM_UP, ...takers);
    rows.push(ratioRow(name, "ms", ...(await alternate(ROUNDS, ...takers)), most));
  }

  printTable("Scale", ["Median (p95)", "Large", "Usual", "Large ÷ usual", "Target"], rows);
});
