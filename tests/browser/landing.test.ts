import { existsSync } from "node:fs";
import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { developerRequests } from "../support/developer.ts";
import { approve, BROKEN_SUM, FIXED_SUM, inTurn, reject, WRONG_SUM, write } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, pane, taskAction } from "./product.ts";

test("a change goes from a line comment through a conflict to its merge, revert and cleanup", async ({ page }) => {
  const workspace = await startWorkspace();
  const { project, repository, task, view } = await workspace.settledTask(undefined, {
    checkCommands: ["node --check sum.js"],
  });
  const integration = pane(page).getByRole("region", { name: "Integration" });
  const comeBack = () => page.evaluate(() => window.dispatchEvent(new Event("focus")));

  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/projects/${project.id}/pulls?task=${task.id}`);
  await button(page, "Comment on line 1").click();
  await page.getByRole("textbox", { name: "Comment", exact: true }).fill("Say what it does.");
  await button(page, "Add comment").click();
  await page.getByRole("article", { name: "Comment" }).waitFor();

  workspace.model.roles.developer = inTurn(write("sum.js", `// Adds.\n${FIXED_SUM}`));
  await button(pane(page), "Request changes").click();
  await button(page, "Send back").click();
  await pane(page).getByRole("row").filter({ hasText: "// Adds." }).waitFor();
  await pane(page).getByText("Ready to merge").waitFor();
  expect(JSON.stringify(workspace.model.requests.map(({ prompt }) => prompt))).toContain("Say what it does.");

  const mine = BROKEN_SUM.replace("a - b", "b - a");
  const moved = repository.commit({ "sum.js": mine });
  await comeBack();
  await pane(page).getByText("The work is kept").waitFor();
  await button(pane(page), "Integrate").click();
  await integration.getByRole("list", { name: "Conflicts" }).getByText("sum.js").click();
  await integration.getByRole("row").filter({ hasText: "b - a" }).waitFor();

  const desk = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => integration.getByRole("table").evaluate((table) => table.clientWidth)).toBeGreaterThan(335);
  await page.setViewportSize(desk);

  await button(integration, "Freeze").click();
  await integration.getByRole("alert").filter({ hasText: "Conflict markers remain at sum.js:1" }).waitFor();
  const worktree = await integration.getByText("-integration-1").innerText();
  openRepository(worktree).write({ "sum.js": `// Adds both.\n${FIXED_SUM}` });
  await button(integration, "Freeze").click();
  await integration.getByText("You resolved 1 conflict.").waitFor();
  await pane(page).getByText("Ready to merge").waitFor();

  // Edits to the frozen candidate come first, even when the target has moved again.
  openRepository(worktree).write({ "sum.js": FIXED_SUM });
  repository.commit({ "NOTES.md": "Mine\n" });
  await comeBack();
  await button(integration, "Freeze").waitFor();
  expect(
    await pane(page)
      .getByRole("button", { name: /merge|^Integrate$/i })
      .count(),
  ).toBe(0);
  repository.git("reset", "--hard", moved);
  openRepository(worktree).write({ "sum.js": `// Adds both.\n${FIXED_SUM}` });
  await comeBack();
  await button(pane(page), "Accept and merge").waitFor();

  repository.write({ "README.md": "Unsaved\n" });
  await button(pane(page), "More pull request actions").click();
  await page.getByRole("menuitem", { name: "Merge when ready" }).click();
  const queue = page.getByRole("region", { name: "Merge queue" });
  await queue.getByRole("alert").filter({ hasText: "README.md" }).waitFor();
  expect(repository.head()).toBe(moved);

  repository.git("checkout", "README.md");
  await button(queue, "Resume").click();
  await pane(page).getByText("as version v1").waitFor();
  await queue.waitFor({ state: "detached" });
  expect(repository.read("sum.js")).toBe(`// Adds both.\n${FIXED_SUM}`);

  await button(pane(page), "Revert").click();
  await pane(page).getByRole("heading", { name: "Revert v1: Fix sum" }).waitFor();
  await button(pane(page), "Accept and merge").click();
  await pane(page).getByText("as version v2").waitFor();
  expect(repository.read("sum.js")).toBe(mine);

  await page.getByRole("link", { name: /^#1/ }).click();
  await pane(page).getByText("has reverted v1 already").waitFor();
  await taskAction(page, "Clean up");
  await button(page, "Remove").click();
  await pane(page).getByText("Cleaned up").waitFor();
  expect([view.worktreePath, worktree].filter((path) => existsSync(path))).toEqual([]);
});

test("with no checks, an automatic repair and the developer's resolution land only with consent", async ({ page }) => {
  const reviews = [reject()];
  const workspace = await startWorkspace({ roles: { reviewer: () => reviews.shift() ?? approve } });
  const project = await workspace.addProject(undefined, { checkCommands: [] });
  const { url } = workspace.server();
  let turns = 0;
  workspace.model.roles.developer = (request) => inTurn(write("sum.js", `// ${++turns}\n${FIXED_SUM}`))(request);

  await page.goto(workspace.link());
  await page.goto(`${url}/projects/${project.id}/settings?page=checks`);
  const repair = page.getByRole("form").filter({ hasText: "Repair automatically" });
  await repair.getByLabel("Repair automatically").check();
  await button(repair, "Save").click();
  await expect
    .poll(() => workspace.query("query ($id: ID!) { project(id: $id) { automaticRepair } }", { id: project.id }))
    .toEqual({ project: { automaticRepair: true } });

  const task = await project.startTask();
  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { number: 2 } });
  project.repository.commit({ "sum.js": WRONG_SUM });
  await page.goto(`${url}/projects/${project.id}/pulls?task=${task.id}`);
  await pane(page).getByText("Runtime untested").first().waitFor();

  await button(pane(page), "Integrate").click();
  await button(pane(page), "Ask the developer").waitFor();
  const editors = pane(page).getByRole("link", { name: /^Open in/ });
  expect(await editors.getAttribute("href")).toContain("-integration-1");

  await button(pane(page), "Ask the developer").click();
  await page.getByRole("textbox", { name: "Instructions" }).fill("Keep the plus.");
  await button(page, "Resolve").click();
  await pane(page).getByText("The developer resolved 1 conflict.").waitFor();
  expect(developerRequests(workspace).at(-1).prompt).toContain("Keep the plus.");

  await pane(page).getByText("Ready to merge").waitFor();
  expect(await button(pane(page), "Accept and merge").isDisabled()).toBe(true);
  await pane(page).getByRole("checkbox").check();
  await button(pane(page), "Accept and merge").click();
  await pane(page).getByText("Merged unverified, with your consent").waitFor();
});
