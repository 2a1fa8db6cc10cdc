import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { heldCommand } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, pane, taskAction } from "./product.ts";

async function open(page, workspace, path) {
  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}${path}`);
}

browserTest("a long log streams into few rows, and a declared check is adopted in the pane", async ({ page }) => {
  const held = heldCommand();
  const developer = inTurn(
    write("sum.js", FIXED_SUM),
    write("test.js", "broken(;\n"),
    call("declare_checks", { commands: ["grep -q + sum.js"] }),
  );
  const workspace = await startWorkspace({ child: true, roles: { developer } });
  const checkCommands = [`seq 100000; ${held.command}; echo the end; exit 1`];
  const task = await (await workspace.addProject(sumProject, { checkCommands })).startTask({ allowCommands: true });
  await open(page, workspace, `/inbox?task=${task.id}&tab=checks`);

  const log = pane(page).getByRole("region", { name: "Log" });
  await log.getByText("100000", { exact: true }).waitFor();
  held.release();
  await log.getByText("the end").waitFor();
  await pane(page).getByText("It exited with code 1. It fails on the base too.", { exact: true }).waitFor();
  await pane(page).getByText("1 syntax error").waitFor();
  await pane(page).getByText("test.js:1", { exact: true }).waitFor();

  let isOutOfReach = true;
  await page.route("**/graphql", (route) =>
    isOutOfReach && route.request().postData()?.includes("query RunLog")
      ? route.fulfill({ json: { errors: [{ message: "The log is out of reach." }] } })
      : route.fallback(),
  );
  await page.reload();
  await pane(page).getByText("The log is out of reach.").first().waitFor();
  expect(await pane(page).getByText("No output.").count()).toBe(0);

  isOutOfReach = false;
  await page.reload();
  await log.getByText("the end").waitFor();
  await button(page, "Load the whole log").click();
  await button(page, "Load the whole log").waitFor({ state: "hidden" });
  await log.evaluate((element) => element.scrollTo(0, 0));
  await log.getByText("1", { exact: true }).waitFor();
  expect(await log.locator("div").count()).toBeLessThan(60);

  const downloading = page.waitForEvent("download");
  await pane(page).getByRole("link", { name: "Download log" }).click();
  expect((await downloading).suggestedFilename()).toMatch(/^run-\d+\.log$/);

  await pane(page).getByText("declared by the developer").click();
  await button(page, "Adopt for the project").click();
  await pane(page).getByText("declared by the developer").waitFor({ state: "hidden" });

  await button(page, "Rerun checks").click();
  await pane(page).getByText("Earlier results (2)").waitFor();
});

browserTest("a run that outlived a crash is reattached, abandoned once stopped, and cleaned up", async ({ page }) => {
  const held = heldCommand();
  const workspace = await startWorkspace({ child: true });
  const checkCommands = [`echo started; ${held.command}`];
  const task = await (await workspace.addProject(sumProject, { checkCommands })).startTask();
  await expect.poll(async () => (await task.view()).delivery?.checks[0].run?.log?.text).toContain("started");
  await workspace.server().stop("SIGKILL");
  await workspace.start();
  const { worktreePath } = await task.view();
  writeFileSync(join(worktreePath, "draft.txt"), "half done");
  await open(page, workspace, `/inbox?task=${task.id}`);

  const panel = page.getByRole("region", { name: "Unsettled runs" });
  expect(await button(panel, "Abandon").isDisabled()).toBe(true);
  await page.getByRole("link", { name: "Needs you 1" }).waitFor();
  await page.getByRole("main").getByRole("status", { name: "Loading" }).waitFor({ state: "detached" });
  expect(await page.getByRole("main").getByText("Fix sum").count()).toBe(1);
  await page.keyboard.press("j");
  expect(await panel.locator("a:focus").innerText()).toContain("Fix sum");
  await button(panel, "Reattach").click();
  await panel.getByText("Reattached, waiting for it to end").waitFor();
  held.release();

  await button(panel, "Abandon").click();
  await button(page, "Abandon task").click();
  await panel.waitFor({ state: "hidden" });
  await pane(page).getByText("Its undelivered work is kept at").waitFor();

  await taskAction(page, "Clean up");
  await page.getByRole("dialog").getByText(worktreePath).waitFor();
  await button(page, "Remove").click();
  await pane(page).getByText("Cleaned up, which freed").waitFor();
  expect(existsSync(worktreePath)).toBe(false);
});
