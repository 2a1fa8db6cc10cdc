import { expect } from "vitest";
import { silence } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { button, composer, pane, pick } from "./product.ts";

test("by keyboard a task is cancelled after a question, retried, kept as it is and merged, and the focus is never lost", async ({
  page,
}) => {
  const workspace = await startWorkspace({ roles: { developer: silence } });
  const project = await workspace.addProject();
  await project.startTask();
  const row = page.getByRole("list", { name: "Tasks" }).getByRole("link");
  const outcome = pane(page).getByRole("region", { name: "Outcome" });
  const keepsFocus = () => expect.poll(() => pane(page).locator(":focus").count()).toBe(1);

  async function choose(words: string, name: RegExp) {
    await page.keyboard.press("Control+k");
    await page.getByRole("combobox").fill(words);
    await page.getByRole("option", { name }).click();
  }

  await page.goto(workspace.link().replace("/?", "/tasks?"));
  await row.press("Enter");
  await outcome.getByText("Developing").waitFor();
  await button(outcome, "Cancel task").press("Enter");
  await button(page.getByRole("dialog"), "Cancel it").press("Enter");
  await outcome.getByText("Cancelled", { exact: true }).waitFor();
  await keepsFocus();

  workspace.model.roles.developer = inTurn(write("sum.js", FIXED_SUM));
  await button(outcome, "Retry").press("Enter");
  await outcome.getByText("Ready to merge").waitFor();
  expect(await outcome.getByRole("alert").count()).toBe(0);
  await keepsFocus();

  workspace.model.roles.developer = inTurn();
  await button(outcome, "Request changes").press("Enter");
  await page.getByRole("dialog").getByRole("textbox").fill("Is a plus right?");
  await button(page, "Send back").press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(outcome, "Keep this delivery").press("Enter");
  await outcome.getByText("Ready to merge").waitFor();
  expect(await outcome.getByRole("alert").count()).toBe(0);
  await keepsFocus();

  await choose("merge", /^Accept and merge/);
  await outcome.getByText("as version v1").waitFor();
  expect(project.repository.read("sum.js")).toBe(FIXED_SUM);

  await pane(page).getByRole("link", { name: "Close task" }).press("Enter");
  await expect.poll(() => row.and(page.locator(":focus")).count()).toBe(1);

  await choose("pull req", /^sample › Pull req/);
  await page.waitForURL(`**/projects/${project.id}/pulls`);
});

test("the palette offers the actions of the open task, and none of a task that was open before", async ({ page }) => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const tasks = [await project.startTask({ goal: "First" }), await project.startTask({ goal: "Second" })];
  for (const task of tasks) await task.settled();

  await page.goto(workspace.link().replace("/?", "/tasks?"));

  // The third is in the cache, and so is drawn before the second has gone.
  for (const name of ["First", "Second", "First"]) {
    await page.getByRole("list", { name: "Tasks" }).getByRole("link", { name }).click();
    await pane(page).getByRole("heading", { name }).waitFor();
    await button(pane(page), "Accept and merge").click({ trial: true });
  }

  await page.keyboard.press("Control+k");
  const offers = page.getByRole("option", { name: /^Accept and merge/ });
  await offers.first().waitFor();
  expect(await offers.count()).toBe(1);

  await offers.click();
  await pane(page).getByText("as version v1").waitFor();
  expect((await tasks[1].view()).state).toBe("AWAITING_ACCEPTANCE");
});

test("an answer that comes late leaves the user with the task that they went on to", async ({ page }) => {
  const workspace = await startWorkspace();
  const { project, task } = await workspace.settledTask();
  await task.merge();
  await project.startTask({ goal: "Second" });
  const row = (name: string) => page.getByRole("list", { name: "Tasks" }).getByRole("link", { name });

  const { release, reply: hold } = held((route) => route.fallback());
  const isRevert = (request) => request.postData()?.includes("mutation RevertVersion");
  await page.route("**/graphql", (route) => (isRevert(route.request()) ? hold(route) : route.fallback()));

  await page.goto(workspace.link().replace("/?", `/tasks?task=${task.id}&`));
  await button(pane(page), "Revert").click();
  await row("Second").click();
  await pane(page).getByRole("heading", { name: "Second" }).waitFor();
  const address = page.url();

  const answered = page.waitForEvent("requestfinished", isRevert);
  release();
  await answered;
  await row("Revert v1").waitFor();
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").waitFor();

  expect(page.url()).toBe(address);
});

test("a task that starts late leaves the next draft open, with what it revises", async ({ page }) => {
  const workspace = await startWorkspace();
  const { project, task } = await workspace.settledTask();
  const revised = page.getByText("Revises pull request");

  const { release, reply: hold } = held((route) => route.fallback());
  const isStart = (request) => request.postData()?.includes("mutation StartComposedTask");
  await page.route("**/graphql", (route) => (isStart(route.request()) ? hold(route) : route.fallback()));

  await page.goto(workspace.link().replace("/?", `/rooms/${project.roomId}?task=${task.id}&`));
  await page.getByRole("link", { name: "New task" }).click();
  await page.getByLabel("Instruction").fill("Unrelated");
  await button(page, "Start task").click();
  await page.goBack();
  await button(pane(page), "Revise").click();
  await revised.waitFor();
  const address = page.url();
  expect(await button(page, "Start task").isDisabled()).toBe(true);

  release();
  await page.getByText("Say what to do first.").waitFor();
  expect([await revised.count(), page.url()]).toEqual([1, address]);
});

test("a double click approves one command, and not the one that then takes its place", async ({ page }) => {
  const developer = inTurn(call("run_command", { command: "echo hello" }), silence);
  const workspace = await startWorkspace({ roles: { developer } });
  const { roomId, startTask } = await workspace.addProject();
  await startTask();
  await startTask();
  const approve = button(page, "Approve");
  const answers = [];
  page.on("request", (request) => request.postData()?.includes("mutation AnswerGate") && answers.push(request));

  await page.goto(workspace.link().replace("/?", `/rooms/${roomId}?`));
  await expect.poll(() => approve.count()).toBe(2);
  await approve.last().click();
  await expect.poll(() => approve.count()).toBe(1);

  await approve.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Deny").press("Enter");
  await approve.waitFor({ state: "detached" });

  expect(answers.map((request) => request.postDataJSON().variables.input.approve)).toEqual([true, false]);
});

test("a double click closes an issue, and does not reopen it", async ({ page }) => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const { id } = await workspace.mutate("createIssue", { projectId: project.id, title: "Make sum add" });
  const sent = [];
  page.on("request", (request) => sent.push(...(request.postData()?.match(/mutation \w+/) ?? [])));

  await page.goto(workspace.link().replace("/?", `/projects/${project.id}/issues?issue=${id}&`));
  await button(page, "Close issue").click();
  await page.getByRole("button", { name: "Reopen issue", disabled: false }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Star").press("Enter");
  await button(page, "Starred").waitFor();

  expect(sent).toEqual(["mutation CloseIssue", "mutation StarProject"]);
});

test("a task is not called ready while its target is dirty or its project is archived", async ({ page }) => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const task = await project.startTask({ goal: "Make `sum` add" });
  await task.settled();
  const outcome = pane(page).getByRole("region", { name: "Outcome" });

  project.repository.write({ "sum.js": "// Mine\n" });
  await page.goto(workspace.link().replace("/?", `/rooms/${project.roomId}?task=${task.id}&`));
  await outcome.getByText("Merge blocked").waitFor();
  expect(await pane(page).getByRole("heading", { name: "Make sum add" }).locator("code").innerText()).toBe("sum");

  const finished = (name: string) => page.waitForEvent("requestfinished", (sent) => sent.postData()?.includes(name));
  await Promise.all([
    finished("mutation MergePullRequest"),
    finished("query MergeBlockers"),
    button(outcome, "Accept and merge").click(),
  ]);

  project.repository.git("restore", "sum.js");
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await outcome.getByText("Ready to merge").waitFor();
  expect(await outcome.getByRole("alert").count()).toBe(0);

  await workspace.mutate("archiveProject", { id: project.id });
  await outcome.getByText("Project archived").waitFor();
  await composer(page).fill("Fix it again");
  expect(await button(page, "Send").isEnabled()).toBe(true);

  await pick(page, "Intent", /^Execute/);
  await page.getByRole("main").getByText("sample is archived, so it takes no new work.").waitFor();
  expect(await button(page, "Send").isEnabled()).toBe(false);
});
