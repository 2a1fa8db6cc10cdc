import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, composer, execute, pane, pick, timeline } from "./product.ts";

browserTest("a saved agent takes a seat, pauses at its budget, and its calls can be inspected", async ({ page }) => {
  const workspace = await startWorkspace();
  const { roomId } = await workspace.addProject();
  await page.goto(workspace.link());

  await page.getByRole("link", { name: "Agents" }).click();
  await page.getByRole("link", { name: "New agent" }).click();
  await page.getByLabel("Name").fill("Careful");
  await page.getByRole("group", { name: "Tools" }).getByLabel("All").uncheck();
  await page.getByLabel("run_command").uncheck();
  await page.getByLabel("Daily budget").fill("1");
  await button(page, "Save").click();
  await page.getByRole("link", { name: /Careful/ }).waitFor();

  await page.goto(`${workspace.server().url}/rooms/${roomId}/settings`);
  await button(page, "Edit Developer").click();
  await pick(page, "Agent", /Careful/);
  await button(page.getByRole("dialog"), "Save").click();
  await button(page, "Edit Careful").waitFor();

  await page.getByRole("link", { name: "Back to the room" }).click();
  await composer(page).waitFor();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Mind the sign.") });
  await button(page, "Remove notes.txt").waitFor();
  await execute(page, "Fix sum");
  await timeline(page)
    .getByRole("link", { name: /notes\.txt/ })
    .waitFor();

  await page.getByText("Careful has used its daily budget").waitFor();
  await page.getByRole("button", { name: /^(Approve|Continue|Go on)/ }).click();
  await timeline(page)
    .getByRole("link", { name: /Ready to merge/ })
    .click();
  await pane(page).getByRole("link", { name: "Activity" }).click();
  await pane(page).getByText("Inspect model calls").first().click();
  await pane(page)
    .getByText(/^Call 1/)
    .click();
  await pane(page)
    .getByText(/data: .*write_file/)
    .waitFor();

  await page.goto(`${workspace.server().url}/usage?by=agent`);
  await page.getByRole("row", { name: /^Careful 2 / }).waitFor();
  const asked = page.waitForRequest((request) => request.postData()?.includes('"days":90'));
  await pick(page, "Period", "90 days");
  await asked;
  await page
    .getByRole("region", { name: "The last 90 days" })
    .getByRole("row", { name: /^Careful 2 / })
    .waitFor();

  expect(workspace.model.requests[0].tools).not.toContain("run_command");
  expect(workspace.model.requests[0].prompt).toContain("Mind the sign.");
});

browserTest("an ACP agent's key goes to its environment, and is not shown again", async ({ page }) => {
  const workspace = await startWorkspace();
  await workspace.addProject();
  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/agents/new`);

  await page.getByLabel("Name").fill("Outsider");
  await pick(page, "Engine", /ACP/);
  await page.getByRole("textbox", { name: "Command" }).fill("API_KEY=sk-secret agent");
  await button(page, "Save").click();
  await page.getByRole("alert").filter({ hasText: "must not set API_KEY" }).waitFor();

  await page.getByRole("textbox", { name: "Command" }).fill("agent");
  await page.getByLabel("Environment variables").fill('export API_KEY="sk-secret"');
  const kept = await page.evaluate(() => JSON.stringify(sessionStorage));
  expect(kept).toContain("Outsider");
  expect(kept).not.toContain("sk-secret");
  await button(page, "Save").click();
  await page.getByRole("link", { name: /Outsider/ }).click();
  expect(await page.getByLabel("Keep the saved API_KEY").isChecked()).toBe(true);
  await page.getByLabel("Keep the saved API_KEY").uncheck();
  expect(await page.getByLabel("Environment variables").inputValue()).toBe("");
  expect(await page.content()).not.toContain("sk-secret");
  expect(readFileSync(workspace.server().services.folders.keys, "utf8")).toContain("sk-secret");
});

browserTest("the error of one action goes when another beside it succeeds", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const workspace = await startWorkspace();
  const { roomId } = await workspace.addProject();
  await page.route("**/graphql", (route) =>
    route.request().postData().includes("mutation CopyMember") ? route.abort() : route.fallback(),
  );
  await page.goto(workspace.link().replace("/?", `/rooms/${roomId}/settings?`));

  async function choose(name: string) {
    await button(page, "More for Developer").click();
    await page.getByRole("menuitem", { name }).click();
  }

  await choose("Copy");
  await page.getByRole("alert").getByText("The server did not answer.").waitFor();
  await choose("Disable");
  await page.getByText("Disabled", { exact: true }).waitFor();

  expect(await page.getByText("The server did not answer.").count()).toBe(0);
});
