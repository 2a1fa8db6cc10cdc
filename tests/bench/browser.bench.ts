import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { button, pane, startModel, timeline } from "../browser/product.ts";
import { openRoom, say } from "../discussion/room.ts";
import { browserTest as test } from "../support/browser.ts";
import { apiClient, nodes } from "../support/client.ts";
import { team, write } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";
import { serveInChild } from "../support/servers.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { printWatched, scroll, watch } from "./browser/watch.ts";
import { alternate, FLAT, figure, median, printTable, ratioRow, verdict } from "./figures.ts";
import { prose } from "./fixtures/prose.ts";
import { copyOfFixture } from "./fixtures.ts";

const OPENINGS = 15;
const LIVE_MESSAGES = 10_000;
const DIFF_FILES = 5000;

async function fillSidebar({ mutate }) {
  for (let number = 1; number <= 100; number += 1) await mutate("createRoom", { name: `Room ${number}` });
}

/** The built product with a room of 100,000 messages and one of 50, both read to their ends. */
async function serveRooms(page, env = {}) {
  const server = await serveInChild(await copyOfFixture("oneRoom"), { env });
  const api = apiClient(() => server);
  const { rooms } = await api.query(
    "{ rooms { edges { node { id name messages(last: 1) { edges { node { id } } } } } } }",
  );
  const [long, short] = ["Long", "Short"].map((wanted) => nodes(rooms).find(({ name }) => name === wanted));

  await fillSidebar(api);
  for (const room of [long, short]) await api.mutate("markRead", { messageId: nodes(room.messages)[0].id });
  await page.request.get(`${server.url}/?token=${server.token}`);

  async function open(room, search = "") {
    await page.goto(`${server.url}/rooms/${room.id}${search}`);
    await timeline(page).getByRole("article").last().waitFor();
  }

  return { ...api, url: server.url, long, short, open };
}

/** Keeps the time of the first frame that shows a message in `shownAt`. It runs in the page. */
function noteFirstMessage() {
  const look = () => {
    const isShown = document.querySelector("[role=log] article")?.checkVisibility({ visibilityProperty: true });
    if (isShown) window.shownAt = performance.now();
    else requestAnimationFrame(look);
  };

  look();
}

test("opening a room", async ({ page }) => {
  const { url, long, short, open } = await serveRooms(page);
  await page.addInitScript(noteFirstMessage);

  async function openingMs(room) {
    await open(room);

    return (await page.waitForFunction(() => window.shownAt)).jsonValue();
  }

  // Every script that the HTML does not name is held back, so the room must show without it.
  const html = await (await page.request.get(url)).text();
  await page.route("**/*.js", (route) => html.includes(new URL(route.request().url()).pathname) && route.continue());
  await openingMs(short);
  const scripts = await page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap((entry) => (entry.name.endsWith(".js") ? entry.toJSON() : [])),
  );
  const kilobytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000;
  await page.unrouteAll();

  const [ofLong, ofShort] = await alternate(
    OPENINGS,
    () => openingMs(long),
    () => openingMs(short),
  );

  printTable(
    "Opening a room",
    ["What", "100,000 messages", "50 messages", "Ratio", "Target"],
    [
      ratioRow("From the address to the first message", "ms", ofLong, ofShort, 1.2),
      ["Gzipped JavaScript before it", "", `${figure(kilobytes)} kB`, "", verdict(kilobytes, 200)],
    ],
  );
});

test("scrolling a room", async ({ page }) => {
  const { long, open } = await serveRooms(page);
  await open(long);

  printWatched("Scrolling a room", [
    await watch(page, "Scrolling 200,000 pixels back among 100,000 messages", () => scroll(timeline(page), -200_000)),
    await watch(page, "Scrolling 100,000 pixels on again", () => scroll(timeline(page), 100_000)),
  ]);
});

/** Twelve kilobytes of Markdown. */
function longText(words): string {
  let text = "";
  while (text.length < 12_000) text += `${words.answer()}\n\n`;

  return text;
}

/** A text and then perhaps a tool call, both a few words at a time. */
function slowly(text: string, { calls: [call] } = { calls: [] }) {
  const pieces = (whole: string) => whole.match(/.{1,24}/gs) ?? [];
  const calling = (fields, part) => ({ delta: { tool_calls: [{ index: 0, ...fields, function: part }] } });
  const choices = [
    ...pieces(text).map((content) => ({ delta: { content } })),
    ...(call ? [calling({ id: "call", type: "function" }, { name: call.name, arguments: "" })] : []),
    ...(call ? pieces(JSON.stringify(call.input)).map((piece) => calling({}, { arguments: piece })) : []),
    { delta: {}, finish_reason: call ? "tool_calls" : "stop" },
  ];

  return { chunks: choices.map((choice) => ({ choices: [{ index: 0, ...choice }] })) };
}

test("agents streaming", async ({ page }) => {
  const words = prose();
  let waiting = 0;
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const together = (reply) => async (request) => {
    waiting += 1;
    await released;

    return reply(request);
  };

  const { script } = team({
    developer: together(({ step }) => slowly(longText(words), step === 0 ? write("notes.md", "Done\n") : undefined)),
    speaker: together(() => slowly("", say(longText(words)))),
  });
  const model = await startModel(script, { chunkDelayMs: 10 });
  const product = await serveRooms(page);
  const { provider } = await product.mutate(
    "connectModel",
    { baseUrl: model.baseUrl, model: "streaming", makeDefault: true, scripted: true },
    "... on Model { id provider { id } }",
  );
  await product.mutate("updateProvider", { id: provider.id, maxConcurrentCalls: 8 });
  await product.mutate("updateWorkspace", { maxRunningTasks: 4, maxMemberTasks: 4 });
  await product.mutate("updateRoom", { id: product.long.id, mode: "DIRECTED", maxRunningTasks: 4 });

  const room = await openRoom(product, { roomId: product.long.id });
  const [project] = nodes((await product.query("{ projects { edges { node { id } } } }")).projects);
  const tasks = [];
  for (const goal of ["One", "Two", "Three", "Four"])
    tasks.push(await product.mutate("startTask", { projectId: project.id, roomId: room.id, goal }));

  const { messageId } = await room.ask("What do you think?", { mentionIds: [room.ids.Coordinator, room.ids.Reviewer] });
  await expect.poll(() => waiting).toBe(6);
  await product.mutate("markRead", { messageId });
  await product.open(product.long, `?task=${tasks[0].id}&tab=activity`);

  const row = await watch(page, "Four developers and two speakers stream, with a task's activity open", async () => {
    release();
    await page.waitForFunction(() => document.querySelectorAll("[role=log] [aria-busy=true] p").length > 2);
    await expect.poll(() => model.requests.filter(({ tools }) => tools.includes("submit_review")).length).toBe(4);
    await page.waitForFunction(() => document.querySelector("aside [aria-label=Review]") !== null);
  });
  await pane(page).getByText("notes.md").first().waitFor({ state: "attached" });

  printWatched("Agents streaming", [row]);
});

const codeLines = (count: number, word: string) =>
  Array.from(
    { length: count },
    (_, index) => `export const ${word}${index} = await load("${word}", { retries: ${index} }); // Line ${index}\n`,
  ).join("");

test("a large diff, a long file and a long log", async ({ page }) => {
  const workspace = await startBuiltWorkspace();
  const long = codeLines(10_000, "first");
  const files = {
    "a.ts": codeLines(500, "old"),
    "long.ts": long,
    "test.js": "for (let n = 0; n < 4e5; n++) console.log('Output', n);",
  };
  const project = await workspace.addProject(files);
  await workspace.mutate("updateProject", { id: project.id, reviewRequired: false });

  // The nodes of a full sidebar and a full room count too.
  const words = prose();
  await fillSidebar(workspace);
  for (let number = 1; number <= 100; number += 1) {
    await workspace.mutate("sendMessage", { roomId: project.roomId, intent: "NOTE", body: words.answer() });
  }

  workspace.model.roles.developer = ({ step }) => {
    const reads = Array.from({ length: 20 }, (_, index) => ({ path: "a.ts", offset: 1 + step * 20 + index, limit: 1 }));
    if (step < 15) return { calls: reads.map((input) => ({ name: "read_file", input })) };

    const added = Array.from({ length: DIFF_FILES - 1 }, (_, index) => [`src/${index}.ts`, codeLines(3, "new")]);
    const worktrees = join(workspace.data, "worktrees");

    openRepository(join(worktrees, readdirSync(worktrees)[0], "task-1")).write({
      "a.ts": codeLines(500, "old").replace(/retries: (\d*[0-4]) /g, "attempts: $1 "),
      ...Object.fromEntries(added),
    });

    return { text: "Add many files" };
  };
  const task = await project.startTask();
  const state = async () =>
    (await workspace.query("query ($id: ID!) { task(id: $id) { state } }", { id: task.id })).task.state;
  await expect.poll(state, { interval: 500, timeout: 300_000 }).toBe("AWAITING_ACCEPTANCE");

  const tab = (name) => pane(page).getByRole("link", { name, exact: true });
  const shown = (selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  const coloured = () => page.waitForFunction(() => CSS.highlights.get("keyword")?.size > 0);
  const diff = page.locator("section[aria-label^='Changes to']");
  const rows = [];
  const add = async (name, work) => rows.push(await watch(page, name, work));

  await page.goto(workspace.link().replace("/?", `/rooms/${project.roomId}?task=${task.id}&tab=details&`));
  await timeline(page).getByRole("article").last().waitFor();
  const changes = await tab("Changes").elementHandle();

  // Playwright's first event loads its own script into the page, in a task that is not the product's.
  await changes.dispatchEvent("nothing");
  await add("Opening a diff of 5,000 files", () => changes.dispatchEvent("click").then(coloured));
  await add("Scrolling its files", () => scroll(page.locator("[aria-label='Changed files']"), 139_000));
  await add("Scrolling a change of 750 lines", () => scroll(diff, 14_000));
  await button(page, "Split").click();
  await diff.evaluate((section) => section.scrollIntoView());
  await add("Scrolling it side by side", () => scroll(diff, 10_000));

  await tab("Activity").click();
  await button(page, "Show earlier steps").dispatchEvent("click");
  await expect
    .poll(() =>
      pane(page)
        .getByRole("region", { name: "Development" })
        .evaluate((run) => run.offsetHeight),
    )
    .toBeGreaterThan(4500);
  await add("Scrolling 200 steps of a task", () => scroll(page.locator("section[aria-label=Development]"), -4000));

  await tab("Checks").click();
  await pane(page).locator("summary", { hasText: "node test.js" }).click();
  await button(page, "Load the whole log").click();
  await button(page, "Load the whole log").waitFor({ state: "detached" });
  await add("Scrolling a log of 400,000 lines", () => scroll(page.locator("[aria-label=Log]"), -3_000_000, 30_000));

  await page.goto(`${workspace.server().url}/projects/${project.id}/code?path=long.ts&view=blame`);
  await shown("[aria-label=Blame] a");
  await coloured();
  await add("Scrolling a file of 10,000 lines, with blame", () => scroll(page.locator("[aria-label=Blame]"), 60_000));

  printWatched("Diffs and logs beside a full room, and a file", rows);
});

test("live messages", async ({ page }) => {
  const { long, open, mutate } = await serveRooms(page);
  const devtools = await page.context().newCDPSession(page);
  const words = prose();
  const heaps = [];
  await open(long);

  for (let sent = 1; sent <= LIVE_MESSAGES; sent += 1) {
    const { id } = await mutate("sendMessage", { roomId: long.id, intent: "NOTE", body: words.answer() });
    if (sent % 100 > 0) continue;

    // Each must stay at the end of the page. A wait for a locator would keep the element on the heap.
    await page.waitForFunction((key) => document.querySelector(`[data-key="${key}"]`) !== null, id);
    await devtools.send("HeapProfiler.collectGarbage");
    heaps.push((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6);
  }

  const fifths = Array.from({ length: 5 }, (_, index) => heaps.slice(index * 20, (index + 1) * 20));

  printTable(
    "The heap, after collection, as 10,000 messages arrive in the open room",
    ["Messages", "Least", "Median", "Most", "Median ÷ that up to 4,000", "Target"],
    fifths.map((part, index) => [
      `Up to ${figure((index + 1) * 2000)}`,
      ...[Math.min(...part), median(part), Math.max(...part)].map((size) => `${figure(size)} MB`),
      (median(part) / median(fifths[1])).toFixed(2),
      index === 4 ? verdict(median(part) / median(fifths[1]), FLAT) : "",
    ]),
  );
});
