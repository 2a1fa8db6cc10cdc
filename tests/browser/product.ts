import { fileURLToPath } from "node:url";
import { execa } from "execa";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";

const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** The built product on an empty workspace, started as a user starts it. */
export async function serve(env = {}) {
  const settings = Object.entries(process.env).filter(([name]) => !name.startsWith("WARDROOM_"));
  const server = execa(process.execPath, [cli, "serve", "--data", scratchFolder(), "--port", "0", "--no-open"], {
    env: { ...Object.fromEntries(settings), WARDROOM_SANDBOX: "off", ...env },
    extendEnv: false,
    all: true,
    reject: false,
  });
  onTestFinished(async () => {
    server.kill();
    await server;
  });

  const link = await new Promise<URL>((resolve, reject) => {
    server.all.on("data", (chunk) => {
      const printed = /http:\/\/\S+token=\S+/.exec(String(chunk));
      if (printed) resolve(new URL(printed[0]));
    });
    server.then((ended) => reject(new Error(`The server ended: ${ended.all}`)));
  });

  /** Runs a mutation as another client would, and returns the `fields` of its result. */
  async function mutate(name: string, input: object, fields = "") {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const query = `mutation ($input: ${type}!) { result: ${name}(input: $input) { ... on Error { message } ${fields} } }`;
    const response = await fetch(`${link.origin}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${link.searchParams.get("token")}` },
      body: JSON.stringify({ query, variables: { input } }),
    });

    const { data, errors } = await response.json();
    if (errors || data.result.message) throw new Error(`${name} failed: ${JSON.stringify(errors ?? data)}`);

    return data.result;
  }

  return { link: link.href, origin: link.origin, mutate };
}

export async function startModel(script) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());

  return model;
}

/** A workspace past its first start, with one project that has no checks. */
export async function serveProject(script = () => ({ text: "Understood." })) {
  const [product, model] = await Promise.all([serve(), startModel(script)]);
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
