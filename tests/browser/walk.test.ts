import { expect } from "vitest";
import { ask, planOf, silence } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { nodes } from "../support/client.ts";
import { approve, call, FIXED_SUM, finding, inTurn, plan, reject, sumProject, write } from "../support/replies.ts";
import { createRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { violations } from "./accessibility.ts";
import { button, composer, pane, timeline } from "./product.ts";

const MEAN = 'const { sum } = require("./sum.js");\n\n// The mean of two.\nexports.mean = (a, b) => sum(a, b) / 3;\n';

const developers = {
  "Make sum add": inTurn(write("sum.js", FIXED_SUM)),
  "Add a mean": inTurn(
    write("mean.js", MEAN),
    write("README.md", "# Sum\n\nAnd a mean.\n"),
    write("sum.js", FIXED_SUM),
  ),
  "Choose a licence": inTurn(call("ask_user", { question: "Which licence?", choices: ["MIT", "Apache-2.0"] })),
  "Tidy everything": silence,
};

const roles = {
  planner: planOf(
    { title: "Make sum add" },
    { title: "Add a mean", after: [1] },
    { title: "Describe both functions, with an example of each, for a newcomer", after: [1, 2] },
    { title: "Choose a licence" },
  ),
  developer(asked) {
    const sent = JSON.stringify(asked.body);

    return Object.entries(developers).find(([title]) => sent.includes(`<task>\\n${title}`))[1](asked);
  },
  reviewer: ({ body }) =>
    JSON.stringify(body).includes("exports.mean")
      ? reject([finding({ path: "mean.js", line: 4 }), finding({ path: "README.md", line: 3 })])
      : approve,
};

/** Keeps the whole walk's count of clicks and of accessibility violations. */
async function walker(page) {
  const found = [];
  await page.addInitScript(() => {
    window.clicks = 0;
    addEventListener("pointerdown", () => window.clicks++, true);
  });

  return {
    found,
    clicks: () => page.evaluate(() => window.clicks),
    async audit(screen, landmark) {
      await landmark.first().waitFor();
      found.push(...(await violations(page)).map((violation) => `${screen}, ${violation}`));
    },
  };
}

const hasFocus = (locator) => expect.poll(() => locator.evaluate((element) => element.matches(":focus"))).toBe(true);

const project = async (workspace) =>
  nodes((await workspace.query("{ projects { edges { node { id homeRoom { id } } } } }")).projects)[0];

const announced = (page) => page.locator("[aria-live=polite]");
const palette = (page) => page.getByRole("dialog", { name: "Command palette" });

async function lookUp(page, words) {
  await page.keyboard.press("Control+k");
  await hasFocus(palette(page).getByRole("combobox"));
  await page.keyboard.insertText(words);
}

/** Enter comes before the server's answer, as a fast typist's does. */
async function go(page, words) {
  await lookUp(page, words);
  await page.keyboard.press("Enter");
  await palette(page).waitFor({ state: "detached" });
}

/** Clicks, and keeps the server from answering for as long as `look` takes. */
async function whileHeld(page, url, control, look) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });

  await page.route(url, (route) => released.then(() => route.continue()));
  await control.click();
  await look();
  release();
  await page.unrouteAll({ behavior: "wait" });
}

async function startFirstTasks(page, workspace, repository, { audit, clicks }) {
  await page.goto(workspace.link());
  await audit("welcome", page.getByLabel("Endpoint URL"));
  await hasFocus(page.getByLabel("Endpoint URL"));
  await page.keyboard.insertText(workspace.model.baseUrl);
  await page.keyboard.press("Tab");
  await button(page, "scripted").click();
  await button(page, "Connect").click();

  await hasFocus(page.getByLabel("Repository path"));
  await page.keyboard.insertText(repository.path);
  await whileHeld(page, "**/graphql", button(page, "Continue"), () =>
    button(page, "Continue")
      .getByText(/^\d+ s$/)
      .waitFor(),
  );
  await page.getByLabel("Set-up command").fill("true");
  await page.getByLabel("Check commands").fill("node test.js");
  await audit("repository", button(page, "Add repository"));
  await button(page, "Add repository").click();

  await hasFocus(composer(page));
  await page.keyboard.insertText("Fix `sum`, add a mean, and get it ready to publish");
  await page.keyboard.press("Enter");
  const gate = page.getByRole("region", { name: "Approval needed" });
  await audit("approval", gate.nth(1));
  await announced(page).getByText("A request in sample awaits you.").waitFor();
  await button(gate.filter({ hasText: "Task 1" }), "Approve").click();

  await expect.poll(() => workspace.model.requests.some(({ tools }) => tools.includes("write_file"))).toBe(true);
  expect(await clicks()).toBeLessThanOrEqual(5);
}

async function walkRoom(page, { audit }) {
  const picture = page.getByRole("figure", { name: "Dependencies and progress" });
  const box = (name) => picture.getByRole("link", { name });
  const boxes = [
    box("Task 1: Ready to merge"),
    box("Task 2, after 1: Needs your decision"),
    box("Task 3, after 1 and 2: Waiting for a dependency"),
    box("Task 4: Needs your answer"),
  ];

  await announced(page).getByRole("region", { name: "Question" }).waitFor();
  await announced(page).and(timeline(page)).getByText("Not yet.").waitFor();
  await timeline(page).hover();
  await expect.poll(() => page.mouse.wheel(0, -2000).then(() => picture.isVisible())).toBe(true);
  for (const one of boxes) await one.waitFor();
  const [first, second, third, apart] = await Promise.all(boxes.map((one) => one.boundingBox()));
  expect([first.x < second.x, second.x < third.x, apart.x === first.x]).toEqual([true, true, true]);
  expect(await page.getByRole("list", { name: "Its tasks" }).getByRole("link").count()).toBe(4);
  await audit("room", picture);
  await expect.poll(() => timeline(page).getAttribute("aria-live")).toBe("off");

  await composer(page).pressSequentially("ci?");
  expect(await composer(page).inputValue()).toBe("ci?");

  await page.keyboard.press("Control+k");
  await audit("palette", palette(page));
  await palette(page).getByRole("combobox").fill("pull requests");
  await expect.poll(() => palette(page).getByRole("option", { name: "Pull requests" }).count()).toBe(1);
  for (const key of ["Tab", "Tab", "Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
    expect(await palette(page).locator(":focus").count()).toBe(1);
  }
  await page.keyboard.press("Escape");
  await hasFocus(composer(page));
}

async function walkInbox(page, repository, { audit, clicks }) {
  const item = (name) => page.getByRole("article").getByRole("link", { name });
  const patch = (path) => pane(page).getByRole("region", { name: `Changes to ${path}` });
  const place = () => ["file", "line"].map((name) => new URL(page.url()).searchParams.get(name)).join(":");

  await go(page, "inbox");
  await audit("inbox", item("Ready to merge"));
  await page.keyboard.press("?");
  await audit("shortcuts", page.getByRole("dialog").getByText("Next finding"));
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });

  for (const [key, name] of [
    ["j", "Task 1"],
    ["j", "Task 2"],
    ["j", "Task 4"],
    ["k", "Task 2"],
  ]) {
    await page.keyboard.press(key);
    await hasFocus(item(new RegExp(`${name} ·`)));
  }
  await page.keyboard.press("Enter");
  await audit("review", pane(page).getByRole("article", { name: "Finding" }));

  await pane(page).getByRole("link", { name: "Changes", exact: true }).click();
  await patch("README.md").waitFor();
  for (const [key, reached] of [
    ["]", "mean.js:"],
    ["[", "README.md:"],
    ["n", "README.md:3"],
    ["n", "mean.js:4"],
    ["p", "README.md:3"],
    ["p", "mean.js:4"],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(place).toBe(reached);
  }
  await audit("changes", patch("mean.js").getByRole("article", { name: "Finding" }));

  for (const [tab, text] of [
    ["Checks", "node test.js"],
    ["Activity", "mean.js"],
    ["Timeline", "Delivery"],
    ["Details", "Responses"],
  ]) {
    await pane(page).getByRole("link", { name: tab, exact: true }).click();
    await audit(tab, pane(page).getByText(text));
  }

  await button(pane(page), "More task actions").click();
  await page.getByRole("menuitem", { name: "Abandon" }).click();
  await audit("dialog", page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await hasFocus(button(pane(page), "More task actions"));
  await page.keyboard.press("x");
  await pane(page).waitFor({ state: "detached" });

  const before = await clicks();
  await item("Ready to merge").click();
  await button(pane(page), "Accept and merge").click();
  await audit("merged", pane(page).getByText("as version v1"));
  expect(repository.read("sum.js")).toBe(FIXED_SUM);
  expect((await clicks()) - before).toBe(2);
}

async function walkByPalette(page, workspace, { audit }) {
  const main = page.getByRole("main");
  const { id: projectId } = await project(workspace);
  const { id } = await workspace.mutate("startTask", { projectId, goal: "Tidy everything, 2 times over" });

  // The newest task has a 2 in its title.
  await go(page, "2");
  await pane(page).getByRole("heading", { name: "Add a mean" }).waitFor();
  await go(page, "tidy every");
  await pane(page).getByRole("region", { name: "Outcome" }).getByText("Developing").waitFor();
  await audit("running", pane(page).getByRole("region", { name: "Outcome" }).getByRole("timer"));
  await workspace.mutate("cancelTask", { id });
  await lookUp(page, "mean");
  await audit("matches", palette(page).getByRole("option", { name: /Fix sum.*Message in sample/ }));
  await palette(page).getByRole("option", { name: "Search all messages" }).click();
  await audit("search", main.getByRole("link", { name: "ready to publish" }));

  await go(page, "sample project");
  for (const [tab, text] of [
    ["Code", "test.js"],
    ["Issues", "New issue"],
    ["Tasks", "Add a mean"],
    ["Pull requests", "Add a mean"],
    ["Versions", "v1"],
    ["Forks", "refs/wardroom/"],
    ["Timeline", "Task 1"],
    ["Settings", "Repository path"],
  ]) {
    const link = main.getByRole("navigation").first().getByRole("link", { name: tab });
    await link.click();
    await link.and(page.locator("[aria-current]")).waitFor();
    await audit(`project ${tab}`, main.getByText(text));
  }

  for (const [section, text] of [
    ["Checks", "Require a review"],
    ["Approvals", "Without a sandbox"],
    ["Data", "Download Git bundle"],
  ]) {
    await main.getByRole("navigation", { name: "Sections" }).getByRole("link", { name: section }).click();
    await audit(`project ${section}`, main.getByText(text));
  }

  const saving = page.waitForEvent("download", { timeout: 0 });
  await whileHeld(page, "**/downloads/**", main.getByRole("link", { name: "Download Git bundle" }), async () => {
    await audit("export", main.getByText("Preparing"));
    await main.getByRole("timer").waitFor();
  });
  expect((await saving).suggestedFilename()).toBe("sample.bundle");

  await workspace.task(id).settled();
  await workspace.mutate("abandonTask", { id });
  await button(main, "Clean up").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await main.getByText(/^Freed .* from 1 task\.$/).waitFor();

  await go(page, "sample room");
  await timeline(page).waitFor();
  for (const [words, title] of [
    ["agreements", "Agreements"],
    ["room settings", "Room settings"],
    ["all tasks", "Tasks"],
    ["all projects", "Projects"],
    ["new room", "New room"],
    ["agents", "Agents"],
    ["new agent", "New agent"],
    ["settings", "Settings"],
    ["new task", "New task"],
  ]) {
    await go(page, words);
    await audit(words, main.getByRole("heading", { level: 1, name: title }));
  }
}

async function walkUsage(page, workspace, { audit }) {
  const cost = page.getByRole("figure", { name: "Cost" });

  await go(page, "usage");
  await cost.getByText("None of these calls had a price.").waitFor();
  await audit("usage", page.getByRole("img", { name: /^Tokens by day, most on / }));

  const { defaultModel } = (await workspace.query("{ workspace { defaultModel { id } } }")).workspace;
  await workspace.mutate("updateModel", { id: defaultModel.id, inputPrice: 3, outputPrice: 15 });
  workspace.model.roles.planner = () => plan({ kind: "answer", text: "Soon." });
  await (await ask(workspace, { roomId: (await project(workspace)).homeRoom.id, body: "When?" })).planned();

  await button(page, "Refresh").click();
  await cost.getByText(/^This leaves out \d+ calls with no price/).waitFor();
  await audit("priced", cost.getByRole("img", { name: /^Cost by day, most on .*\$0\.0/ }));
  await page.getByRole("navigation", { name: "Total by" }).getByRole("link", { name: "Agent" }).click();
  await audit("by agent", page.getByRole("figure", { name: "Tokens" }).getByText("Reviewer"));
  expect(await cost.getByRole("listitem").filter({ hasText: "Coordinator" }).innerText()).toMatch(/\$0\.0/);
}

test("a new user runs tasks in five clicks, merges in two, and reaches every screen by keyboard, with no barrier to access", async ({
  page,
}) => {
  const workspace = await startWorkspace({ connected: false, roles });
  const repository = createRepository(sumProject);
  const walk = await walker(page);

  await startFirstTasks(page, workspace, repository, walk);
  await walkRoom(page, walk);
  await walkInbox(page, repository, walk);
  await walkByPalette(page, workspace, walk);
  await walkUsage(page, workspace, walk);

  expect(walk.found).toEqual([]);
});
