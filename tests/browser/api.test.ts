import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { apiClient, nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a token is made in Settings, signs what it writes, and is revoked", async ({ page }) => {
  const workspace = await startWorkspace();
  const { url } = workspace.server();
  const { roomId } = await workspace.addProject();
  const tokens = page.getByRole("region", { name: "API tokens" });

  await page.goto(workspace.link().replace("/?", "/settings/api?"));
  await tokens.getByRole("button", { name: "New token" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("Release bot");
  await page.getByRole("checkbox", { name: /^Write/ }).check();
  await page.getByRole("button", { name: "Create token" }).click();
  const token = await page.getByText(/^wrt_/).innerText();
  await page.getByRole("button", { name: "Done" }).click();
  await tokens.getByText("Read, Write").waitFor();

  const bot = apiClient(() => ({ url, token }));
  await workspace.mutate("sendMessage", { roomId, body: "Releasing.", intent: "NOTE" });
  await bot.mutate("sendMessage", { roomId, body: "Released.", intent: "NOTE" });
  await tokens.getByRole("button", { name: "Revoke Release bot" }).click();
  await page.getByRole("button", { name: "Revoke token" }).click();
  await tokens.getByText("There are none yet.").waitFor();
  expect((await bot.post("{ __typename }")).errors[0].extensions.code).toBe("UNAUTHENTICATED");

  await page.goto(`${url}/rooms/${roomId}`);
  // It follows the user's own note closely, and must not be folded under that one's heading.
  const heading = page.locator("article header", { hasText: "via Release bot" });
  expect(await heading.getAttribute("data-unseen")).toBe("false");
});

test("GraphiQL's tabs start a task, watch it and merge it, with nothing from the network", async ({ page }) => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const elsewhere: string[] = [];
  await page.route(
    (url) => url.protocol.startsWith("http") && url.origin !== workspace.server().url,
    (route) => {
      elsewhere.push(route.request().url());
      return route.abort();
    },
  );

  const shown = (text) => page.locator(".graphiql-response").getByText(text).first().waitFor();
  const execute = () => page.getByRole("button", { name: /Execute query/ }).click();
  async function open(name) {
    await page.getByRole("tab", { name }).click();
    // A moment later GraphiQL stores the query. Until then it would send the last tab's operation name.
    await expect
      .poll(() => page.evaluate(() => localStorage.getItem("graphiql:query") ?? ""))
      .toMatch(new RegExp(`(query|mutation|subscription)\\s${name}\\b`));
  }
  async function run(name) {
    await open(name);
    await execute();
  }

  await page.goto(workspace.link().replace("/?", "/graphql?"));
  await page
    .locator(".graphiql-query-editor")
    .getByText(/query\sRooms/)
    .waitFor();
  await execute();
  await shown("General");
  await run("StartTask");
  await shown("QUEUED");

  const [{ id }] = nodes((await workspace.query("{ tasks { edges { node { id } } } }")).tasks);
  const { pullRequest, delivery } = await workspace.task(id).settled();
  await run("Watch");
  await expect
    .poll(async () => {
      await workspace.mutate("updateRoom", { id: project.roomId, name: "Sums" });
      return page.locator(".graphiql-response").innerText();
    })
    .toContain("room.updated");
  await run("Ready");
  await shown(delivery.commit);

  await open("Merge");
  await page.locator(".graphiql-editor-tool .view-lines").first().click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(
    JSON.stringify({ id: pullRequest.id, commit: delivery.commit, baseCommit: delivery.baseCommit }),
  );
  await execute();
  await shown("MERGED");

  expect(project.repository.head()).toBe(delivery.commit);
  expect(elsewhere).toEqual([]);
});
