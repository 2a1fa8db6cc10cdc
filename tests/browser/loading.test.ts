import { rmSync } from "node:fs";
import { expect } from "vitest";
import { silence } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { createRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { button, composer, pane, serveProject, timeline } from "./product.ts";

test("a picker and a list of what is allowed take no click until they have choices", async ({ page }) => {
  const product = await serveProject();

  async function waitsFor(query: string, path: string, control) {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/graphql", (route) =>
      route.request().postData().includes(`query ${query}`) ? released.then(() => route.fallback()) : route.fallback(),
    );

    await page.goto(product.link.replace("/?", `${path}?`));
    expect(await control.isDisabled()).toBe(true);

    release();
    await expect.poll(() => control.isEnabled()).toBe(true);
  }

  await waitsFor("Restrictable", "/agents/new", page.getByRole("group", { name: "Tools" }).getByLabel("All"));
  await waitsFor("Agents", `/rooms/${product.roomId}/settings`, page.getByRole("button", { name: /^Member to add/ }));
});

test("what is typed while the palette or the task composer loads ends up in it", async ({ page }) => {
  const product = await serveProject();

  async function typeAhead(script: string, key: string, text: string) {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(`**/${script}-*.js`, (route) => released.then(() => route.fallback()));

    await page.keyboard.press(key);
    await page.getByLabel("Early keys").and(page.locator(":focus")).waitFor({ state: "attached" });
    await page.keyboard.type(text);
    release();
  }

  await page.goto(product.link);
  await composer(page).fill("Mine");
  await typeAhead("palette", "Control+k", "inbox\n");
  await page.getByText("Nothing needs you").waitFor();

  await typeAhead("task-composer", "c", "Fix it");
  expect(await page.getByLabel("Instruction").inputValue()).toBe("Fix it");

  await page.goto(product.link.replace("/?", `/rooms/${product.roomId}?`));
  expect(await composer(page).inputValue()).toBe("Mine");
});

test("a room that arrives while the palette loads takes none of its keys", async ({ page }) => {
  const product = await serveProject();
  const release = {};
  const [room, palette] = ["room", "palette"].map(
    (name) => new Promise((resolve) => Object.assign(release, { [name]: resolve })),
  );
  await page.route("**/palette-*.js", (route) => palette.then(() => route.fallback()));
  await page.route("**/graphql", (route) =>
    route.request().postData().includes("query Room(") ? room.then(() => route.fallback()) : route.fallback(),
  );

  await page.goto(product.link.replace("/?", `/rooms/${product.roomId}?`), { waitUntil: "commit" });
  await page.getByRole("heading", { level: 1, name: "sample" }).waitFor();
  await page.keyboard.press("Control+k");
  await page.getByLabel("Early keys").and(page.locator(":focus")).waitFor({ state: "attached" });
  await page.keyboard.type("in");
  release.room();
  await composer(page).waitFor();
  await page.keyboard.type("box");
  expect(await composer(page).inputValue()).toBe("");

  release.palette();
  const field = page.getByRole("dialog").getByRole("combobox").and(page.locator(":focus"));
  expect(await field.inputValue()).toBe("inbox");
});

test("a room opens while the script of a project's tab is still on its way", async ({ page }) => {
  const product = await serveProject();
  await product.note("Still here");
  await page.route("**/forks-tab-*.js", () => {});

  await page.goto(product.link.replace("/?", "/inbox?"));
  await page.getByRole("list", { name: "Projects" }).getByRole("link").click();
  await page.getByRole("list", { name: "Files" }).waitFor();
  await page.getByRole("link", { name: "Forks" }).click();
  await page.getByRole("list", { name: "Rooms" }).getByRole("link", { name: "sample" }).click();

  await timeline(page).getByText("Still here").waitFor();
});

test("a task opens although another was chosen first, while the pane's script was on its way", async ({ page }) => {
  const workspace = await startWorkspace({ roles: { developer: silence } });
  const project = await workspace.addProject();
  for (const goal of ["First", "Second"]) await project.startTask({ goal });

  const { release, reply: hold } = held((route) => route.fallback());
  await page.route("**/task-pane-*.js", hold);
  await page.goto(workspace.link().replace("/?", "/tasks?"));

  for (const name of ["First", "Second"]) {
    const row = page.getByRole("list", { name: "Tasks" }).getByRole("link", { name });
    await row.click();
    await row.and(page.locator("[aria-current]")).waitFor();
  }
  release();

  await pane(page).getByRole("heading", { name: "Second" }).waitFor();
});

test("the code of a project whose folder is gone ends in an error that names it", async ({ page }) => {
  const product = await serveProject();
  rmSync(product.repository.path, { recursive: true });

  await page.goto(product.link);
  await page.getByRole("list", { name: "Projects" }).getByRole("link").click();

  await button(page, "Try again").waitFor();
  expect(await page.getByRole("main").innerText()).toContain(product.repository.path);
});

test("a screen whose script cannot be fetched says so, even the first", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/, /Failed to fetch/);
  const product = await serveProject();
  await page.route("**/welcome-screen*.js", (route) => route.abort());

  await page.goto(product.link.replace("/?", "/welcome?"));
  await page.getByRole("heading", { name: "This screen could not be loaded" }).waitFor();

  await page.unrouteAll();
  await button(page, "Reload").click();
  await page.getByRole("heading", { name: "Welcome to Wardroom" }).waitFor();
});

test("a link to a message that is not in a room leaves the room usable", async ({ page }) => {
  const product = await serveProject();
  await product.note("Still here");
  const { id: roomId } = await product.mutate("createRoom", { name: "Other" });
  const elsewhere = await product.mutate("sendMessage", { roomId, body: "Elsewhere", intent: "NOTE" });

  await page.goto(product.link.replace("/?", `/rooms/${product.roomId}?message=${elsewhere.id}&`));
  await page.getByRole("heading", { name: "This could not be loaded" }).waitFor();
  await button(page, "Latest").click();
  await timeline(page).getByText("Still here").waitFor();
});

test("a part of the Inbox that fails to load can be asked for again", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const product = await serveProject();
  let isCut = true;
  await page.route("**/graphql", (route) =>
    isCut && route.request().postData().includes("query UnsettledRuns") ? route.abort() : route.fallback(),
  );

  await page.goto(product.link.replace("/?", "/inbox?"));
  const retry = await button(page, "Try again").elementHandle();
  expect(await page.getByRole("main").innerText()).not.toContain("unsettled");

  // The socket's opening also asks again, which may take the button away first.
  isCut = false;
  await retry.evaluate((element) => element.click());
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.getByText("Nothing needs you").waitFor();
});

test("a repository whose path was changed while it was being read is not offered for adding", async ({ page }) => {
  const product = await serveProject();
  const field = page.getByLabel("Repository path");
  await page.goto(product.link.replace("/?", "/projects/new?"));
  await field.fill(createRepository({ "README.md": "# Mistaken\n" }).path);

  const { release, reply: hold } = held((route) => route.fallback());
  await page.route("**/graphql", hold);
  await button(page, "Continue").click();
  await field.fill(product.repository.path);
  release();

  await page.getByRole("button", { name: /^(Continue|Add repository)$/, disabled: false }).waitFor();
  expect(await button(page, "Add repository").count()).toBe(0);
});
