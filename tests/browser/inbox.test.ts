import { expect } from "vitest";
import { limits } from "../../server/limits.ts";
import { ask } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { useLimits } from "../support/limits.ts";
import { plan } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { openSettings, timeline } from "./product.ts";

async function askingWorkspace() {
  const workspace = await startWorkspace({ roles: { planner: () => plan({ kind: "clarify", text: "Which part?" }) } });

  return { workspace, project: await workspace.addProject() };
}

/** Headless Chromium has no desktop. This one fails its first notification, and keeps the rest where a test can click them. */
function desktop() {
  window.Notification = class extends EventTarget {
    static permission = "granted";
    static requestPermission = async () => "granted";

    constructor(title, { body }) {
      super();
      window.shown = [...(window.shown ?? []), this];
      window.report(`${title} / ${body}`).then((isFirst) => this.dispatchEvent(new Event(isFirst ? "error" : "show")));
    }

    close() {}
  };
}

test("of several tabs one shows a notification, which is retried, opens its room, and is dropped for a room in sight", async ({
  page,
}) => {
  const { workspace, project } = await askingWorkspace();
  const context = page.context();
  const attempts = [];
  useLimits({});
  await context.exposeBinding("report", (source, text) => {
    // The first attempt's retry is due already. However slowly the second is reported, no third follows.
    limits.firstNotificationRetryMs = 600_000;

    return attempts.push({ page: source.page, text }) === 1;
  });
  await context.addInitScript(desktop);
  const states = async () => {
    const { events } = await workspace.query(
      "{ events(last: 200) { edges { node { kind node { ... on Notification { state } } } } } }",
    );
    return events.edges.filter(({ node }) => node.kind === "notification.created").map(({ node }) => node.node.state);
  };

  await page.goto(workspace.link());
  await openSettings(page, "Preferences");
  const refuse = (route) =>
    route.request().postData()?.includes("updateNotificationSettings")
      ? route.fulfill({ json: { errors: [{ message: "The disk is full." }] } })
      : route.fallback();
  await page.route("**/graphql", refuse);
  await page.getByLabel("When a request needs me").click();
  await page.getByText("The disk is full.").waitFor();
  await expect.poll(() => page.getByLabel("When a request needs me").isChecked()).toBe(false);
  await page.unroute("**/graphql", refuse);

  await page.getByLabel("When a request needs me").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect.poll(() => other.getByLabel("When a request needs me").isChecked()).toBe(true);

  await ask(workspace, { roomId: project.roomId, body: "Improve it" });
  await expect.poll(states).toEqual(["SHOWN"]);
  expect(attempts.map(({ text }) => text)).toEqual(
    Array(2).fill(expect.stringMatching(/: Improve it \/ Which part\?$/)),
  );

  const shower = attempts[1].page;
  await shower.evaluate(() => window.shown.at(-1).dispatchEvent(new Event("click")));
  await timeline(shower).getByText("Which part?").waitFor();

  // However slow the tab in sight is to say so, the other does not claim it first.
  limits.notificationGraceMs = 600_000;
  await ask(workspace, { roomId: project.roomId, body: "And the rest" });
  await expect.poll(states).toEqual(["SHOWN", "SEEN"]);
});

test("without a socket, polling keeps the Inbox and its badge current", async ({ page }) => {
  const { workspace, project } = await askingWorkspace();
  let isBlocked = true;
  let sockets = 0;
  // The first is never answered, and the rest are refused.
  await page.routeWebSocket(/graphql/, (socket) =>
    isBlocked ? sockets++ > 0 && socket.close() : socket.connectToServer(),
  );
  await page.goto(workspace.link());
  await page.getByRole("link", { name: "Inbox" }).click();
  await page.getByText("Checking for news").waitFor();
  await page.getByText("Nothing needs you").waitFor();

  const request = await ask(workspace, { roomId: project.roomId, body: "Improve it" });
  await page.getByRole("article", { name: "Improve it" }).getByText("Which part?").waitFor();
  await page.getByRole("link", { name: "Inbox 1 waiting for you" }).waitFor();

  // The page also retries by itself, which may take the button away first.
  const retry = await page.getByRole("button", { name: "Retry" }).elementHandle();
  isBlocked = false;
  await retry.evaluate((element) => element.click());
  await page.getByText("Checking for news").waitFor({ state: "detached" });
  await workspace.mutate("stopRequest", { id: request.id });
  await page.getByText("Nothing needs you").waitFor();
});

test("a long Inbox loads as it is scrolled, and Back returns to the same rows", async ({ page }) => {
  const workspace = await startWorkspace();
  const { id: roomId } = await workspace.mutate("createRoom", { name: "No project" });
  for (let number = 1; number <= 70; number += 1)
    await workspace.mutate("sendMessage", { roomId, body: `Order ${number}`, intent: "EXECUTE" });
  const last = page.getByRole("article", { name: "Order 70" });

  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/inbox`);
  await page.getByRole("article").first().waitFor();
  const beyondView = page.getByRole("article", { name: "Order 20" });
  await expect.poll(() => page.keyboard.press("j").then(() => beyondView.locator(":focus").count())).toBe(1);

  await page.mouse.move(700, 400);
  await expect.poll(() => page.mouse.wheel(0, 2000).then(() => last.count())).toBe(1);

  await last.getByRole("link", { name: "Needs clarification" }).click();
  await page.getByRole("region", { name: "Request" }).first().waitFor();
  await page.goBack();
  await last.waitFor();
  await page.reload();
  await last.waitFor();
});
