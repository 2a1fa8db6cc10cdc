import { expect } from "vitest";
import { silence } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, pane } from "./product.ts";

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
  await keepsFocus();

  workspace.model.roles.developer = inTurn();
  await button(outcome, "Request changes").press("Enter");
  await page.getByRole("dialog").getByRole("textbox").fill("Is a plus right?");
  await button(page, "Send back").press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(outcome, "Keep this delivery").press("Enter");
  await outcome.getByText("Ready to merge").waitFor();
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
