import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { call, inTurn } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button } from "./product.ts";

const SAMPLE = `"${process.execPath}" "${join(import.meta.dirname, "../mcp/sample-server.mjs")}"`;

test("an MCP server is added, checked and removed in Settings, beside the list of skills", async ({ page }) => {
  const workspace = await startWorkspace();
  await workspace.addProject({ ".agents/skills/release/SKILL.md": "---\ndescription: Cut a release\n---\n" });
  mkdirSync(join(workspace.data, "skills/broken"));
  writeFileSync(join(workspace.data, "skills/broken/SKILL.md"), "No front matter");

  await page.goto(`${workspace.server().url}/settings/tools?token=${workspace.server().token}`);
  await button(page, "Add an MCP server").click();
  await page.getByRole("dialog").getByLabel("Name").fill("sample");
  await page.getByLabel("Command", { exact: true }).fill(SAMPLE);
  await page.getByLabel("Environment variables").fill('export SAMPLE_KEY="a-very-private-key"\n');
  await button(page, "Add").click();
  await button(page, "Check sample").click();
  await page.getByText("It answered, with 4 tools").waitFor();

  const skills = page.getByRole("region", { name: "Skills" });
  await expect.poll(() => skills.innerText()).toMatch(/broken\/SKILL\.md is left out.*Cut a release/s);

  await button(page, "Edit sample").click();
  expect(await page.getByLabel("Keep the saved SAMPLE_KEY").isChecked()).toBe(true);
  await button(page.getByRole("dialog"), "Close").click();
  await button(page, "Remove sample").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("region", { name: "MCP servers" }).getByText("There are none yet.").waitFor();
});

test("the user steers a task and answers its question in the task's pane", async ({ page }) => {
  const ask = call("ask_user", { question: "Round the sum?", choices: ["No", "To whole numbers"] });
  const workspace = await startWorkspace({
    roles: { developer: (request) => (request.prompt.includes("<steering>") ? inTurn()(request) : ask) },
  });
  await workspace.settledTask();
  const box = page.getByLabel("Steer the developer");

  await page.goto(workspace.link());
  await page.getByRole("list", { name: "Rooms" }).getByRole("link").last().click();
  await page
    .getByRole("link", { name: /Task 1/ })
    .first()
    .click();
  await box.fill("Keep the name sum.");
  await page.reload();
  expect(await box.inputValue()).toBe("Keep the name sum.");
  await box.press("Enter");
  await page.getByText("Waiting for the developer's next step").waitFor();
  await expect.poll(() => box.inputValue()).toBe("");

  await button(page, "To whole numbers").last().click();
  await page.getByText("You said: Keep the name sum.").waitFor();
  await box.waitFor({ state: "detached" });
  expect(await page.getByText("Not sent").count()).toBe(0);
});
