import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held, scribe } from "../tasks/scenes.ts";
import { button, execute, pane, pick, taskAction, timeline } from "./product.ts";

test("tasks are queued, chained, amended, edited by hand and filtered, all without a reload", async ({ page }) => {
  const turns = held(scribe);
  const workspace = await startWorkspace({ roles: { developer: turns.reply } });
  const project = await workspace.addProject({ ".gitignore": ".env\n" }, { checkCommands: ["test -f .env"] });
  project.repository.write({ ".env": "KEY=1\n" });
  await page.goto(workspace.link());

  await page.getByRole("list", { name: "Rooms" }).getByRole("link", { name: "sample" }).click();
  await execute(page, "Write one to a.txt");
  await execute(page, "Write two to b.txt");
  await timeline(page).getByText("Developer is busy with task 1.").waitFor();
  await button(page, "Add a developer").waitFor();

  await page.getByRole("button", { name: /^Depends on/ }).click();
  await page.getByRole("option", { name: /Write one/ }).click();
  await page.keyboard.press("Escape");
  await execute(page, "Write three to c.txt");
  await timeline(page).getByText("It waits for task 1 to pass checks and review.").waitFor();
  await button(page, "Depends on: After…").waitFor();

  await timeline(page)
    .getByRole("link", { name: /^Task 3 ·/ })
    .click();
  await button(pane(page), "Amend").click();
  await page.getByRole("textbox", { name: "Amendment" }).fill("Write four to c.txt");
  await button(page.getByRole("dialog"), "Amend").click();
  await timeline(page).getByText("Write four to c.txt").waitFor();
  await button(pane(page), "Drop the dependency on task 1").click();
  await pane(page).getByText("Developer is busy with task 1.").waitFor();
  await button(pane(page), "Add a developer").click();
  await pane(page).getByText("Developing").waitFor();

  await page.getByRole("link", { name: "Tasks", exact: true }).click();
  const rows = () => page.getByRole("list", { name: "Tasks" }).getByRole("link").allInnerTexts();
  await pick(page, "Status", "Queued");
  await expect.poll(rows).toEqual([expect.stringContaining("Write two")]);
  turns.release();
  await page.getByText("No task matches these filters").waitFor();
  await pick(page, "Status", "Needs your decision");
  await expect.poll(rows).toHaveLength(3);

  await page.getByRole("list", { name: "Projects" }).getByRole("link").click();
  await page.getByRole("navigation", { name: "Project" }).getByRole("link", { name: "Settings" }).click();
  await page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name: "Checks" }).click();
  await page.getByLabel("Ignored files to copy").fill(".env");
  await button(page, "Save").click();
  await page.getByText("Saved", { exact: true }).waitFor();

  await page.getByRole("link", { name: "Tasks", exact: true }).first().click();
  await pick(page, "Member", "Developer 2 in sample");
  await expect.poll(rows).toEqual([expect.stringContaining("Write three")]);
  await page.getByRole("link", { name: /Write three/ }).click();
  await taskAction(page, "Use current settings");
  await button(page, "Use them").click();
  await pane(page).getByText("Ready to merge").waitFor();

  const link = await pane(page).getByRole("link", { name: "Open in VS Code" }).getAttribute("href");
  writeFileSync(join(decodeURIComponent(link.replace("vscode://file", "")), "mine.txt"), "Mine\n");
  await taskAction(page, "Deliver my edits");
  await button(page, "Deliver").click();
  await pane(page).getByText("mine.txt").first().waitFor();

  await pane(page).getByRole("link", { name: "Details" }).click();
  const changes = pane(page).getByRole("region", { name: "What you changed" }).getByRole("term");
  await expect.poll(() => changes.allInnerTexts()).toEqual(["Amended", "Dependency", "Reassigned", "Settings"]);
});
