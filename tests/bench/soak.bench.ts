import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { print } from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { RunOutputDocument } from "../../web/generated/graphql.ts";
import { eventsSubscription } from "../../web/live/cache.ts";
import { apiClient, nodes } from "../support/client.ts";
import { team, write } from "../support/replies.ts";
import { wardroomWith } from "./contenders.ts";
import { elapsedMs, FLAT, figure, median, printTable, spread, verdict } from "./figures.ts";
import { prose } from "./fixtures/prose.ts";
import { copyOfFixture } from "./fixtures.ts";
import { ownMib } from "./memory.ts";
import { socketTo } from "./sockets.ts";

const SOAK_MS = Number(process.env.SOAK_SECONDS ?? 600) * 1000;
const IDLE_MS = Math.min(30_000, SOAK_MS / 20);
const IDLE_SPELLS = 5;
const TASKS = 8;
const STEPS_A_TASK = 20;
const CHUNK_MS = 30;
const WRITE_MS = 100;

const BRIEF =
  "subscription ($after: String, $roomId: ID) { events(after: $after, roomId: $roomId) { cursor kind node { id } } }";

/** Processor time of all the process's threads so far, on Linux. */
function processorMs(pid: number): number {
  const nanoseconds = (thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[0]);

  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
}

/** What a reader got: equal for two readers only if they got the same cursors in the same order. */
function receipt() {
  const hash = createHash("sha256");
  const state = { count: 0, problems: [] };

  return {
    state,
    add(cursor) {
      state.count += 1;
      hash.update(`${cursor} `);
    },
    read: () => ({ ...state, digest: hash.copy().digest("hex") }),
  };
}

async function subscriber(server, query, variables) {
  const got = receipt();
  const { problems } = got.state;

  (await socketTo(server)).subscribe(
    { query, variables },
    {
      next: ({ data, errors }) => (errors ? problems.push(errors) : got.add(data.events.cursor)),
      error: (error) => problems.push(error),
      complete: () => problems.push("It ended."),
    },
  );

  return { roomId: variables.roomId, got };
}

async function logAfter({ ask }, start, roomId) {
  const PAGE =
    "query ($after: String, $roomId: ID) { events(after: $after, roomId: $roomId, first: 200) { edges { cursor } } }";
  const logged = receipt();

  for (let after = start; after; ) {
    const { edges } = await ask(PAGE, { after, roomId });
    for (const { cursor } of edges) logged.add(cursor);
    after = edges.at(-1)?.cursor;
  }

  return logged.read();
}

/** Follows the text of every run that starts, as an open pane does. */
async function watchRuns(server) {
  const socket = await socketTo(server);
  const streamed = { chars: 0, runIds: new Set(), problems: [] };
  const listen = (query, variables, take) =>
    socket.subscribe(
      { query, variables },
      { next: ({ data }) => take(data), error: (error) => streamed.problems.push(error), complete() {} },
    );

  listen("subscription { events { kind node { id } } }", {}, ({ events: { kind, node } }) => {
    if (kind !== "run.created") return;

    listen(String(RunOutputDocument), { runId: node.id }, ({ runOutput }) => {
      streamed.chars += runOutput.text.length;
      streamed.runIds.add(node.id);
    });
  });

  return streamed;
}

test("200 subscribers get every event of a long and busy spell", { timeout: SOAK_MS + 1_200_000 }, async () => {
  const words = prose();
  let endsAt = Number.POSITIVE_INFINITY;
  const isOn = () => performance.now() < endsAt;

  const developer = ({ step }) => ({
    text: Array.from({ length: 5 }, words.answer).join("\n\n"),
    ...(step === 0 || (step < STEPS_A_TASK && isOn()) ? write(`notes/${step}.md`, words.answer()) : {}),
  });
  const model = await startScriptedModel(team({ developer }).script, { chunkDelayMs: CHUNK_MS });
  onTestFinished(() => model.close());

  const data = await copyOfFixture("usual");
  const server = await wardroomWith(model.baseUrl, { data, settings: { WARDROOM_CONCURRENCY: String(TASKS) } }).start();
  const api = apiClient(() => server);
  await api.mutate("updateWorkspace", { maxRunningTasks: TASKS });

  const rooms = nodes(
    await server.ask(`{ rooms(last: ${TASKS}) { edges { node { id projects { edges { node { id } } } } } } }`),
  );
  const after = (await server.ask("{ events(last: 1) { pageInfo { endCursor } } }")).pageInfo.endCursor;

  const subscribers = await Promise.all([
    ...Array.from({ length: 50 }, () => subscriber(server, print(eventsSubscription), { after })),
    ...Array.from({ length: 100 }, () => subscriber(server, BRIEF, { after })),
    ...Array.from({ length: 50 }, (_, index) => subscriber(server, BRIEF, { after, roomId: rooms[index % TASKS].id })),
  ]);
  const streamed = await watchRuns(server);

  const memory = [];
  const streaming = [];
  const writes = [];
  let finishedTasks = 0;

  async function every(periodMs, act) {
    while (isOn()) await Promise.all([act(), delay(periodMs)]);
  }

  async function runTask({ id: roomId, projects }) {
    const { id } = await api.mutate("startTask", { roomId, projectId: nodes(projects)[0].id, goal: words.title() });
    const state = async () => (await server.ask("query ($id: ID!) { task(id: $id) { state } }", { id })).state;

    await expect.poll(state, { interval: 500, timeout: 600_000 }).not.toMatch(/QUEUED|RUNNING/);
    expect(await state()).toBe("AWAITING_ACCEPTANCE");
    finishedTasks += 1;
    model.requests.length = 0;
  }

  const note = () =>
    api.mutate("sendMessage", { roomId: rooms[writes.length % TASKS].id, intent: "NOTE", body: words.remark() });

  const reading = () => ({ at: performance.now(), used: processorMs(server.pid) });
  const shareSince = ({ at, used }) => (100 * (processorMs(server.pid) - used)) / (performance.now() - at);
  const busyFrom = reading();
  endsAt = busyFrom.at + SOAK_MS;

  await Promise.all([
    every(1000, () => {
      memory.push(ownMib(server.pid));
      streaming.push(streamed.runIds.size);
      streamed.runIds.clear();
    }),
    every(WRITE_MS, async () => writes.push(await elapsedMs(note))),
    ...rooms.map((room) => every(0, () => runTask(room))),
  ]);
  const busyShare = shareSince(busyFrom);

  // The provider is marked as free a moment after its last call.
  await delay(IDLE_MS);

  // In the next minutes V8 collects its whole heap twice, at no set time, and either would swamp a single reading.
  const idleShares = [];
  while (idleShares.length < IDLE_SPELLS) idleShares.push(await delay(IDLE_MS, reading()).then(shareSince));

  const logs = new Map();
  for (const { roomId, got } of subscribers) {
    if (!logs.has(roomId)) logs.set(roomId, await logAfter(server, after, roomId));
    await expect.poll(got.read).toEqual(logs.get(roomId));
  }
  expect(streamed.problems).toEqual([]);
  expect.soft(median(streaming), "Too few runs streamed at once to make the load").toBeGreaterThan(TASKS / 2);

  const fifths = [0, 1, 2, 3, 4].map((index) =>
    median(memory.slice((index * memory.length) / 5, ((index + 1) * memory.length) / 5)),
  );
  const delivered = subscribers.reduce((sum, { got }) => sum + got.state.count, 0);
  const count = (value) => value.toLocaleString("en");

  printTable(
    "Soak",
    [`${SOAK_MS / 1000} s, ${subscribers.length} subscribers`, "Measured"],
    [
      [
        "Events, each once and in order for every subscriber",
        `${count(logs.get(undefined).count)}, in ${count(delivered)} deliveries`,
      ],
      ["Tasks run, and the characters that they streamed", `${finishedTasks}, ${count(streamed.chars)}`],
      ["Runs that streamed within one second, median", String(median(streaming))],
      [`Writing each of ${count(writes.length)} notes, median (p95)`, spread(writes, "ms")],
      ["Memory, median of each fifth", `${fifths.map(figure).join(", ")} MiB`],
      ["Last fifth ÷ second", `${(fifths[4] / fifths[1]).toFixed(2)} (${verdict(fifths[4] / fifths[1], FLAT)})`],
      ["Processor, busy", `${figure(busyShare)}% of a core`],
      [
        "Processor, idle afterwards with all still subscribed",
        `${figure(median(idleShares))}% of a core (${figure(Math.max(...idleShares))}%)`,
      ],
    ],
  );
});
