import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, openSettings } from "./product.ts";

test("a dialog keeps what was typed until it is discarded, and writes no key down", async ({ page }) => {
  const workspace = await startWorkspace();
  await workspace.addProject();
  await page.goto(workspace.link().replace("/?", "/settings?"));
  const dialog = page.getByRole("dialog");
  const field = (label: string) => dialog.getByLabel(label, { exact: true });

  async function close() {
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  }

  async function expectKept(opener: string, typed: Record<string, string>) {
    const values = () => Promise.all(Object.keys(typed).map((label) => field(label).inputValue()));

    await button(page, opener).click();
    for (const [label, text] of Object.entries(typed)) await field(label).fill(text);
    await close();
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("private");

    await button(page, opener).click();
    expect(await values()).toEqual(Object.values(typed));
    await field(Object.keys(typed)[0]).and(page.locator(":focus")).waitFor();
    await button(dialog, "Discard").click();
    expect((await values()).join("")).toBe("");
    await close();
  }

  await expectKept("Connect a model", { "Endpoint URL": workspace.model.baseUrl, "API key": "private", Model: "qwen" });
  await openSettings(page, "API");
  await expectKept("New token", { Name: "Nightly" });
});

test("a late answer clears what it sent from a form that was opened again, and nothing typed since", async ({
  page,
}) => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  await workspace.mutate("createIssue", { projectId: project.id, title: "Make `sum` add" });
  await page.goto(workspace.link().replace("/?", `/projects/${project.id}/issues?`));
  const comment = page.getByLabel("Comment on the issue");
  const title = page.getByLabel("Title");
  const open = () => page.getByRole("link", { name: /Make sum add/ }).click();

  const held = [];
  await page.route("**/graphql", (route) =>
    route.request().postData().includes("mutation ") ? held.push(route) : route.fallback(),
  );

  async function leaveAndReturn() {
    await expect.poll(() => held.length).toBe(1);
    await page.getByRole("link", { name: "All issues" }).click();
    await open();
  }

  await open();
  await comment.fill("Seen since Monday.");
  await button(page, "Add comment").click();
  await leaveAndReturn();
  expect(await comment.inputValue()).toBe("Seen since Monday.");
  await held.pop().fallback();
  await expect.poll(() => comment.inputValue()).toBe("");

  await button(page, "Edit issue").click();
  await page.getByLabel("Description").fill("It subtracts.");
  await button(page, "Save").click();
  await leaveAndReturn();
  await button(page, "Edit issue").click();
  await title.fill("Make it add");
  await held.pop().fallback();
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("It subtracts.");
  expect(await title.inputValue()).toBe("Make it add");
});
