import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { apiClient } from "../support/client.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { serveInChild, serveInProcess } from "../support/servers.ts";

/** The built product on an empty workspace, started as a user starts it. */
export async function serve(env = {}) {
  return productAt(await serveInChild(scratchFolder(), { env }));
}

function productAt(server) {
  onTestFinished(() => server.stop());

  return { ...apiClient(() => server), link: `${server.url}/?token=${server.token}`, origin: server.url };
}

export async function startModel(script, options = {}) {
  const model = await startScriptedModel(script, options);
  onTestFinished(() => model.close());

  return model;
}

/** A workspace past its first start, with one project that has no checks. */
export async function serveProject(script = () => ({ text: "Understood." })) {
  const model = await startModel(script);
  const data = scratchFolder();
  const product = productAt(await serveInProcess(data));
  const repository = createRepository();

  await product.mutate("connectModel", {
    baseUrl: model.baseUrl,
    model: "scripted",
    makeDefault: true,
    scripted: true,
  });
  const project = await product.mutate(
    "addProject",
    { path: repository.path, scriptApproval: "ALWAYS" },
    "... on Project { homeRoom { id } }",
  );
  const roomId = project.homeRoom.id;

  return {
    ...product,
    data,
    roomId,
    repository,
    note: (body: string) => product.mutate("sendMessage", { roomId, body, intent: "NOTE" }),
  };
}

export const button = (scope, name: string) => scope.getByRole("button", { name, exact: true });
export const composer = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
export const timeline = (page: Page) => page.getByRole("log", { name: "Messages" });
export const pane = (page: Page) => page.getByRole("complementary", { name: "Task" });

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
