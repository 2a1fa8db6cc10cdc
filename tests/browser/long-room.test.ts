import { expect } from "vitest";
import { writeHistory } from "../rooms/history.ts";
import { browserTest as test } from "../support/browser.ts";
import { violations } from "./accessibility.ts";
import { button, pick, send, serveProject, startModel, timeline } from "./product.ts";

test("a room lets go of messages as others arrive, and neither leaves its end nor moves from a place", async ({
  page,
}) => {
  const product = await serveProject();
  const line = (text: string) => timeline(page).getByText(text, { exact: true });
  const height = () => timeline(page).evaluate((element) => element.scrollHeight);
  const pageLoaded = (mark: string) =>
    page.waitForResponse((response) => {
      const sent = response.request().postData();

      return sent?.includes("TimelinePage") && sent.includes(mark);
    });

  async function notes(word: string, count: number) {
    const each = Array.from(
      { length: count },
      (_, index) =>
        `note${index}: sendMessage(input: { roomId: $id, intent: NOTE, body: "${word} ${index + 1}" }) { __typename }`,
    );
    await product.query(`mutation ($id: ID!) { ${each.join(" ")} }`, { id: product.roomId });
  }

  writeHistory(product.data, "sample", 60);
  await product.mutate("markRead", { messageId: (await product.note("The last")).id });
  await page.goto(product.link);
  await line("The last").waitFor();

  await Promise.all([pageLoaded('"last"'), notes("Early", 101)]);
  await line("Early 101").waitFor();
  await expect.poll(height).toBeLessThan(3500);
  expect(await button(page, "Latest").count()).toBe(0);

  await expect
    .poll(async () => {
      await timeline(page).evaluate((element) =>
        element.scrollTo(0, element.scrollHeight - element.clientHeight - 100),
      );
      return button(page, "Latest").count();
    })
    .toBe(1);
  const row = await line("Early 90").elementHandle();
  const below = async () => Math.round((await row.boundingBox()).y);
  const place = await below();

  await Promise.all([pageLoaded('"around"'), notes("Late", 101)]);
  await product.mutate("updateRoom", { id: product.roomId, name: "Renamed" });
  await page.getByRole("heading", { name: "Renamed" }).waitFor();
  await expect.poll(below).toBe(place);

  await button(page, "Latest").click();
  await line("Late 101").waitFor();
});

test("a selection in a reply outlasts its publishing, and its wide code is within the keyboard's reach", async ({
  page,
}) => {
  const words = `First.\n\n\`\`\`\n${"wide ".repeat(100)}\n\`\`\``;
  let end: () => void;
  const ended = new Promise((resolve) => {
    end = () => resolve({ choices: [{ index: 0, delta: {}, finish_reason: "stop" }] });
  });
  const product = await serveProject(() => ({
    chunks: [{ choices: [{ index: 0, delta: { content: words } }] }, ended],
  }));
  const reply = timeline(page).getByRole("article").filter({ hasText: "First." });

  await page.goto(product.link);
  await pick(page, "Intent", "Discuss");
  await send(page, "Show me");
  await reply.locator("pre").waitFor();
  await reply.getByText("First.").selectText();
  expect(await reply.getAttribute("aria-busy")).toBe("true");
  end();

  await expect.poll(() => reply.getAttribute("aria-busy")).toBe("false");
  expect(await page.evaluate(() => `${getSelection()}`.trim())).toBe("First.");
  expect(await violations(page)).toEqual([]);
});

test("a reader can leave a reply that is being written, and keeps their place and selection in it", async ({
  page,
}) => {
  const point = (index: number) => ({ choices: [{ index: 0, delta: { content: `Point ${index}.\n\n` } }] });
  const endless = { chunks: Array.from({ length: 4000 }, (_, index) => point(index)), end: "stall" };
  const model = await startModel(() => endless, { chunkDelayMs: 25 });
  const product = await serveProject();
  await product.mutate("connectModel", { baseUrl: model.baseUrl, model: "slow", makeDefault: true, scripted: true });
  const height = () => timeline(page).evaluate((element) => element.scrollHeight);
  const paragraphs = timeline(page).locator("[aria-busy=true] p");

  await page.goto(product.link);
  await pick(page, "Intent", "Discuss");
  await send(page, "List the points");
  await expect.poll(height).toBeGreaterThan(3000);

  // What lies far above is plain text, which the browser's search still finds.
  await expect.poll(() => paragraphs.getByText("Point 1.", { exact: true }).count()).toBe(0);
  expect(await timeline(page).textContent()).toContain("Point 1.");

  await timeline(page).evaluate((element) => element.scrollBy(0, -500));
  await button(page, "Latest").waitFor();

  const selected = await page.waitForFunction(() => {
    const inView = (one) => one.getBoundingClientRect().top > 200 && one.getBoundingClientRect().top < 400;
    const paragraph = [...document.querySelectorAll("[aria-busy=true] p")].find(inView);
    if (paragraph) getSelection().selectAllChildren(paragraph);

    return paragraph;
  });
  const reading = () => selected.evaluate((one) => [Math.round(one.getBoundingClientRect().top), `${getSelection()}`]);
  const [before, heightBefore] = [await reading(), await height()];
  expect(before[1]).toMatch(/^Point \d+\./);

  await expect.poll(height).toBeGreaterThan(heightBefore + 1000);
  expect(await reading()).toEqual(before);
});
