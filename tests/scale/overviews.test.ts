import { sql } from "drizzle-orm";
import { getNamedType, parse, print, TypeInfo, visit, visitWithTypeInfo } from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { schema } from "../../schema/index.ts";
import { encodeId } from "../../server/global-id.ts";
import * as web from "../../web/generated/graphql.ts";
import { eventsSubscription } from "../../web/live/cache.ts";
import { buildFixture } from "../bench/fixtures/build.ts";
import { settleFixture } from "../bench/fixtures.ts";
import { apiClient, nodes } from "../support/client.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInProcess } from "../support/servers.ts";
import { planOf, statementsDuring } from "./statements.ts";

const SHAPE = { rooms: 30, messages: 4000, finishedTasks: 120, waitingTasks: 90, diffBytes: 50_000 };

const general = encodeId("Room", 1);
const room = encodeId("Room", 4);
const project = encodeId("Project", 1);
/** The fixture's first task, which was merged, and its fifth, which delivered the price lists. */
const [merged, priceLists] = [1, 5].map((id) => encodeId("Task", id));

/** The client's lists, each with two sizes of page that hold the same kinds of row. */
const LISTS = [
  [web.RoomsDocument, {}, 10, 30],
  [web.TimelinePageDocument, { id: room, last: 1 }, 50, 100],
  [web.TimelinePageDocument, { id: general, last: 1 }, 20, 100],
  [web.TaskListDocument, {}, 50, 100],
  [web.TaskListDocument, { projectId: project, states: ["FAILED", "COMPLETED"] }, 50, 100],
  [web.InboxDocument, { needsUser: true }, 10, 80],
  [web.PullRequestsDocument, { id: project, states: ["OPEN", "MERGED"] }, 10, 100],
  [web.SearchMessagesDocument, { query: "the" }, 30, 100],
  [web.SearchMessagesDocument, { query: "部署" }, 5, 15],
  [web.VersionsDocument, { id: project }, 10, 50],
];

const PANES = [
  [web.WorkspaceDocument, {}],
  [web.ProjectsDocument, {}],
  [web.UnsettledRunsDocument, {}],
  [web.RoomDocument, { id: room }],
  [web.ProjectDocument, { id: project }],
  [web.ProjectTimelineDocument, { id: project }],
  [web.VersionDocument, { id: project, number: 1 }],
  ...["DAY", "AGENT", "ROOM", "PROJECT", "TASK"].map((by) => [web.UsageTotalsDocument, { by, days: 30 }]),
  ...[merged, priceLists].flatMap((id) =>
    [web.TaskPaneDocument, web.TaskActivityDocument, web.TaskTimelineDocument].map((document) => [document, { id }]),
  ),
];

/** Tables that grow with the user's set-up and not with their history, and an index of only the tasks that wait. */
const SMALL = /^SCAN (agents|models|providers|projects|mcp_servers|room_attention|tasks USING INDEX tasks_that_wait)\b/;

/** Indexes for which SQLite has been seen to take a wider one, which is a scan in all but name. */
const NARROW = ["messages_to_read", "tasks_by_project_state", "pull_requests_by_project_state", "tasks_by_reason"];

const nameOf = (document) => /query (\w+)/.exec(document)[1];

/** A filter on several states reads each of them apart. */
async function expectStatesToPageAsOneList(api) {
  const page = async (filter) =>
    (await api.query(`{ tasks(${filter}) { edges { cursor node { id state } } pageInfo { hasNextPage } } }`)).tasks;
  const all = await page("first: 200");
  const wanted = all.edges.filter(({ node }) => ["FAILED", "NEEDS_INPUT"].includes(node.state));
  const [states, cursor] = ["states: [NEEDS_INPUT, FAILED, FAILED]", wanted[20].cursor];

  expect(await page(`${states}, first: 9, after: "${cursor}"`)).toEqual({
    edges: wanted.slice(21, 30),
    pageInfo: { hasNextPage: true },
  });
  expect((await page(`${states}, last: 9, before: "${cursor}"`)).edges).toEqual(wanted.slice(11, 20));
  expect((await page("states: [COMPLETED], needsUser: true")).edges).toEqual([]);
}

test("with a history behind them, pages take a fixed number of statements, none scans, and none carries a diff or a log", async () => {
  const folder = scratchFolder();
  await buildFixture(folder, SHAPE);
  const server = await serveInProcess(await settleFixture(folder));
  onTestFinished(() => server.stop());

  const { store } = server.services;
  const api = apiClient(() => server);
  const statements = new Set();
  const answers = [];

  async function ask(document, variables) {
    const ran = await statementsDuring(store, async () =>
      answers.push(JSON.stringify(await api.query(document, variables))),
    );
    for (const statement of ran) statements.add(statement);

    return ran.length;
  }

  for (const [document, variables, few, many] of LISTS) {
    const page = (size) =>
      "last" in variables
        ? ask(String(document), { ...variables, last: size })
        : ask(String(document).replace(/\b(first|last): \d+/, `$1: ${size}`), variables);
    const counts = [await page(few), await page(many)];

    expect(answers.at(-1).length, nameOf(document)).toBeGreaterThan(1.5 * answers.at(-2).length);
    expect.soft(counts[1], nameOf(document)).toBe(counts[0]);
  }
  for (const [document, variables] of PANES) await ask(String(document), variables);

  await expectStatesToPageAsOneList(api);

  const { task } = await api.query(
    `query ($id: ID!) { task(id: $id) { pullRequest { delivery {
      patch(path: "prices/0.csv") { text } checks { edges { node { run { log { text } } } } }
    } } } }`,
    { id: priceLists },
  );
  for (const bulk of ["0,1,28t5....", "sum is right"]) {
    expect(JSON.stringify(task)).toContain(bulk);
    expect(answers.filter((answer) => answer.includes(bulk))).toEqual([]);
  }

  const work = await statementsDuring(store, async () => {
    for (const intent of ["NOTE", "DISCUSS", "AUTO", "EXECUTE"]) {
      await api.mutate("sendMessage", { roomId: room, intent, body: "Mend the checkout", idempotencyKey: intent });
    }
    await expect.poll(() => api.query("{ workspace { runningCount } }")).toEqual({ workspace: { runningCount: 0 } });
  });
  const newest = await api.query("{ tasks(last: 1) { edges { node { title state } } } }");
  expect(nodes(newest.tasks)).toEqual([{ title: "Mend the checkout", state: "AWAITING_ACCEPTANCE" }]);

  // An insert's plan lists checks of foreign keys that run only while one is broken, so SQLite's own count decides.
  expect(store.db.all(sql`select sql from sqlite_stmt where sql like 'insert%' and nscan > 0`)).toEqual([]);

  const queries = [...new Set([...statements, ...work])].filter((statement) => !statement.startsWith("insert"));
  const steps = queries.flatMap((statement) => planOf(store, statement).map((step) => ({ step, statement })));
  const scans = steps.filter(({ step, statement }) => {
    const isUnfilteredPage = / where true order by rowid \w+ limit /.test(statement);
    const isLookup = /VIRTUAL TABLE INDEX (1:|\d+:.*[M=])/.test(step);

    return /^SCAN [a-z]/.test(step) && !SMALL.test(step) && !isUnfilteredPage && !isLookup;
  });

  expect(scans).toEqual([]);
  expect(NARROW.filter((index) => !steps.some(({ step }) => step.includes(` ${index} `)))).toEqual([]);
});

test("the events that keep a tab current ask for no diff, log or file", () => {
  function bulkIn(text) {
    const types = new TypeInfo(schema);
    const found = new Set();
    visit(parse(text), visitWithTypeInfo(types, { Field: () => void found.add(getNamedType(types.getType()).name) }));

    return ["Patch", "LogSlice", "FileContent", "Blame"].filter((name) => found.has(name));
  }

  expect(bulkIn(String(web.RunLogDocument))).toEqual(["LogSlice"]);
  expect(bulkIn(print(eventsSubscription))).toEqual([]);
});
