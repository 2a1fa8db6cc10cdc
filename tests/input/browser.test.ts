import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { limits } from "../../server/limits.ts";
import { request } from "../api/support.ts";
import { pane } from "../browser/product.ts";
import { ask } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { nodes } from "../support/client.ts";
import { useLimits } from "../support/limits.ts";
import { call, inTurn, plan } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const SCRIPT = '<script>localStorage.setItem("ran", "yes")</script>';
const PAGES = { "page.html": SCRIPT, "logo.svg": `<svg xmlns="http://www.w3.org/2000/svg">${SCRIPT}</svg>` };

test("HTML and SVG, uploaded or from a repository, are downloads and never pages", async ({ page }) => {
  const workspace = await startWorkspace();
  const { id, roomId } = await workspace.addProject(PAGES);
  const { downloadPrefix } = (await workspace.query(`{ project(id: "${id}") { snapshot { downloadPrefix } } }`)).project
    .snapshot;

  const attachmentIds = [];
  for (const [name, body] of Object.entries(PAGES)) {
    const headers = { "content-type": name.endsWith(".svg") ? "image/svg+xml" : "text/html" };
    const upload = await request(workspace, `/uploads?name=${name}`, { method: "POST", body, headers });
    attachmentIds.push((await upload.json()).id);
  }
  const { attachments } = await workspace.mutate(
    "sendMessage",
    { roomId, body: "See these", intent: "NOTE", attachmentIds },
    "... on Message { attachments { edges { node { name downloadUrl } } } }",
  );

  await page.goto(workspace.link());
  await page.getByTitle("Preview logo.svg").click();
  await page.getByRole("dialog").getByText(PAGES["logo.svg"]).waitFor();

  for (const { name, downloadUrl } of nodes(attachments)) {
    for (const address of [downloadUrl, downloadPrefix + name]) {
      const download = page.waitForEvent("download");
      await page.evaluate((to) => window.location.assign(to), address);
      expect((await download).suggestedFilename()).toBe(name);
    }
  }
  expect(await page.evaluate(() => localStorage.getItem("ran"))).toBeNull();
});

/** Headless Chromium has no desktop. */
function desktop() {
  window.Notification = class extends EventTarget {
    static permission = "granted";

    constructor(title) {
      super();
      window.report(title).then(() => this.dispatchEvent(new Event("show")));
    }

    close() {}
  };
}

test("ten tabs all stay live, and show one notification between them", async ({ page }) => {
  const workspace = await startWorkspace({ roles: { planner: () => plan({ kind: "clarify", text: "Which part?" }) } });
  const { roomId } = await workspace.addProject();
  await workspace.mutate("updateNotificationSettings", { notifyWhenNeeded: true });
  // A tab that is slow to report its notification would rightly have it shown again.
  useLimits({ firstNotificationRetryMs: 600_000 });

  const context = page.context();
  const shown = [];
  await context.exposeFunction("report", (title) => shown.push(title));
  await context.addInitScript(desktop);

  await page.goto(workspace.link().replace("/?", "/tasks?"));

  // Tabs that a page opens share its process, which is far quicker than starting ten.
  await page.evaluate(() => {
    for (let count = 1; count < 10; count += 1) window.open("/tasks");
  });
  await expect.poll(() => context.pages().length).toBe(10);
  const tabs = context.pages();
  for (const tab of tabs) await tab.getByRole("link", { name: "Inbox", exact: true }).waitFor();

  await ask(workspace, { roomId, body: "Improve it" });
  for (const tab of tabs) await tab.getByRole("link", { name: "Inbox 1 waiting for you" }).waitFor();

  const STATES = "{ events(last: 200) { edges { node { node { ... on Notification { state } } } } } }";
  await expect.poll(async () => JSON.stringify(await workspace.query(STATES))).toContain("SHOWN");
  expect(shown).toHaveLength(1);
  for (const tab of tabs) await tab.getByText("Connection lost").waitFor({ state: "detached" });
});

test("however long a command prints, the tab keeps a bounded text in a bounded page", async ({ page }) => {
  const feed = join(scratchFolder(), "feed");
  const command = `tail -n +1 -f '${feed}'`;
  writeFileSync(feed, "");

  const developer = inTurn(call("run_command", { command, timeout_seconds: 600 }));
  const workspace = await startWorkspace({ roles: { developer } });
  const byAgent = await (await workspace.addProject()).startTask({ allowCommands: true });
  const bySetup = await (await workspace.addProject(undefined, { setupCommand: command })).startTask();

  let prints = 0;
  async function print(chars: number) {
    prints += 1;
    appendFileSync(feed, `${`${"x".repeat(999)}\n`.repeat(Math.ceil(chars / 1000))}Print ${prints}.\n`);
    await pane(page).getByText(`Print ${prints}.`).waitFor();
  }

  async function expectBounded() {
    const { chars, elements } = await pane(page).evaluate((element) => ({
      chars: element.textContent.length,
      elements: element.querySelectorAll("*").length,
    }));

    expect(chars).toBeLessThan(limits.maxLiveOutputChars + 5000);
    expect(elements).toBeLessThan(500);
  }

  const open = (task) => page.goto(workspace.link().replace("/?", `/inbox?task=${task.id}&tab=activity&`));

  // Each of these arrives as an addition to the last, so it is the tab that must let go of the old text.
  await open(byAgent);
  for (let count = 0; count < 4; count += 1) await print(40_000);
  await expectBounded();

  // A log is read as it grows, until it is full.
  await open(bySetup);
  await pane(page).getByRole("region", { name: "Set-up" }).getByText(command).click();
  await print(1000);
  await print(limits.maxLogBytes + 100_000);
  await pane(page).getByText("its middle is left out").waitFor();

  const readings = [];
  page.on("response", (response) => response.request().postData()?.includes("query RunLog") && readings.push(response));
  for (let count = 0; count < 4; count += 1) await print(40_000);
  await expectBounded();
  for (const reading of readings) expect((await reading.json()).data.node.log.text).toBe("");
});
