import { setImmediate as nextTurn } from "node:timers/promises";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { databaseIn, openFolders } from "../../server/folders.ts";
import { attentionInWorkspace } from "../../server/inbox/attention.ts";
import { routeOf } from "../../server/requests/route.ts";
import { sendAlong } from "../../server/requests/send-message.ts";
import { timelinePage } from "../../server/rooms/reading.ts";
import { pageOfTable } from "../../server/store/paging.ts";
import { events } from "../../server/store/tables.ts";
import { requests } from "../../server/tables/requests.ts";
import { tasks } from "../../server/tables/tasks.ts";
import { openWorkspace } from "../../server/workspace/open.ts";
import { alternate, figure, median, p95, printTable, verdict } from "./figures.ts";
import { MIGRATIONS } from "./fixtures/build.ts";
import { prose } from "./fixtures/prose.ts";
import { copyOfFixture } from "./fixtures.ts";

const WARM_UP = 200;
const TICKS = 1000;

/** The first that the fixture adds to General and its projects' own, and its busiest. */
const ROOM_ID = 4;

async function openUsual() {
  const folders = openFolders(await copyOfFixture("usual"));
  const { store } = openWorkspace({ folders, migrationsFolder: MIGRATIONS, environment: {} });
  onTestFinished(() => store.close());

  return store;
}

function tick(store, body: string): string {
  const newest = (size) => ({ after: null, before: null, size, fromEnd: true });
  const note = { roomId: ROOM_ID, intent: "NOTE", body } as const;
  store.writer({ kind: "USER" }).commit((tx) => sendAlong(tx, routeOf(tx, note), note));

  return JSON.stringify([
    timelinePage(store, ROOM_ID, newest(50)),
    pageOfTable(store, tasks, undefined, newest(50)),
    attentionInWorkspace(store),
    pageOfTable(store, requests, undefined, newest(50)),
    pageOfTable(store, events, undefined, newest(200)),
  ]);
}

/** All that each tick asks of the driver, taken down on a copy of its own so that listening slows nothing. */
async function statementsOf(bodies: string[]) {
  const { exec, prepare } = Database.prototype;
  let heard = [];

  vi.spyOn(Database.prototype, "exec").mockImplementation(function (text) {
    heard.push({ text });
    return exec.call(this, text);
  });
  vi.spyOn(Database.prototype, "prepare").mockImplementation(function (text) {
    const statement = prepare.call(this, text);

    for (const method of ["all", "run"]) {
      const original = statement[method].bind(statement);
      statement[method] = (values = []) => heard.push({ text, method, values }) && original(values);
    }

    return statement;
  });

  const store = await openUsual();
  const ticks = [];
  for (const body of bodies) {
    heard = [];
    tick(store, body);
    ticks.push(heard);
    await nextTurn();
  }

  heard = [];
  vi.restoreAllMocks();
  return ticks;
}

/** Runs statements that are compiled already, and serializes the rows of those after the commit as plain arrays. */
async function bareDriver(ticks) {
  const database = new Database(databaseIn(await copyOfFixture("usual")));
  onTestFinished(() => database.close());
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");

  const compiled = new Map();
  for (const { text, method } of ticks.flat()) {
    if (method && !compiled.has(text))
      compiled.set(text, method === "all" ? database.prepare(text).raw() : database.prepare(text));
  }

  return (statements) => {
    const results = statements.map(({ text, method, values }) =>
      method ? compiled.get(text)[method](values) : database.exec(text),
    );

    return JSON.stringify(results.slice(statements.findIndex(({ text }) => text === "COMMIT") + 1));
  };
}

test("a tick of the store costs little more than its statements", async () => {
  const bodies = Array.from({ length: WARM_UP + TICKS }, prose().remark);
  const ticks = await statementsOf(bodies);
  const store = await openUsual();
  const runBare = await bareDriver(ticks);

  const takers = [(index) => tick(store, bodies[index]), (index) => runBare(ticks[index])].map((run) => {
    let index = 0;

    return async () => {
      await nextTurn();
      const start = performance.now();
      const serialized = run(index);
      const elapsed = performance.now() - start;

      expect(serialized.includes(bodies[index++])).toBe(true);
      return elapsed;
    };
  });

  await alternate(WARM_UP, ...takers);
  const samples = await alternate(TICKS, ...takers);

  function row(name, measure, most?) {
    const [own, bare] = samples.map(measure);
    return [
      name,
      `${figure(own)} ms`,
      `${figure(bare)} ms`,
      (own / bare).toFixed(2),
      most ? verdict(own / bare, most) : "",
    ];
  }

  printTable(
    "Store tick",
    [`${ticks.at(-1).length} statements`, "Wardroom's store", "Bare driver", "Ratio", "Target"],
    [row("Median", median), row("p95", p95, 1.5)],
  );
});
