import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { team } from "../support/replies.ts";
import { startBuiltWorkspace, startWorkspace } from "../support/workspace.ts";

const asProduct = (workspace) => ({ ...workspace, link: workspace.link(), origin: workspace.server().url });

/** The built product on an empty workspace, started as a user starts it. */
export async function serve() {
  return asProduct(await startBuiltWorkspace({ connected: false }));
}

export async function startModel(script, options = {}) {
  const model = await startScriptedModel(script, options);
  onTestFinished(() => model.close());

  return model;
}

/** A workspace past its first start, with one project that has no checks, and one script for every role. */
export async function serveProject(script = () => ({ text: "Understood." })) {
  const roles = Object.fromEntries(Object.keys(team().roles).map((role) => [role, script]));
  const workspace = await startWorkspace({ connected: false, roles });

  await workspace.mutate("connectModel", { baseUrl: workspace.model.baseUrl, model: "scripted", scripted: true });
  const { id, roomId, repository } = await workspace.addProject({ "README.md": "# Sample\n" }, { checkCommands: [] });
  const note = (body: string) => workspace.mutate("sendMessage", { roomId, body, intent: "NOTE" });

  return { ...asProduct(workspace), projectId: id, roomId, repository, note };
}

export const button = (scope, name: string) => scope.getByRole("button", { name, exact: true });
export const composer = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
export const timeline = (page: Page) => page.getByRole("log", { name: "Messages" });
export const pane = (page: Page) => page.getByRole("complementary", { name: "Task" });

export async function openSettings(page: Page, name: string) {
  await page.getByRole("link", { name: "Settings", exact: true }).first().click();
  await page.getByRole("navigation", { name: "Settings" }).getByRole("link", { name }).click();
  await page.waitForURL(`**/settings/${name.toLowerCase()}`);
}

export async function pick(page: Page, label: string, option: string | RegExp) {
  await page.getByRole("button", { name: new RegExp(`^${label}`) }).click();
  await page.getByRole("option", { name: option }).click();
}

export async function send(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}

export async function taskAction(page: Page, name: string) {
  await button(pane(page), "More task actions").click();
  await page.getByRole("menuitem", { name }).click();
}

/** Sends a change straight to the Developer. */
export async function execute(page: Page, goal: string) {
  await pick(page, "Intent", /^Execute/);
  await send(page, goal);
}

/** By the focus, since a row that moves from under the pointer hides its actions again. */
export async function openMenu(message) {
  await message.waitFor();
  await message.focus();
  await button(message, "More actions").click();
}
