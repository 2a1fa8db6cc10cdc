import { expect } from "vitest";
import { writeHistory } from "../rooms/history.ts";
import { browserTest as test } from "../support/browser.ts";
import { nodes } from "../support/client.ts";
import { coloured } from "./colours.ts";
import { button, composer, pick, serveProject, timeline } from "./product.ts";

const line = (page, text: string) => timeline(page).getByText(text, { exact: true });
const roomLink = (page, name: string) => page.getByRole("list", { name: "Rooms" }).getByRole("link", { name });
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

async function roomOf(product, fields: string) {
  return (await product.query(`query ($id: ID!) { room(id: $id) { ${fields} } }`, { id: product.roomId })).room;
}

/** Resolves after the page has drawn this many frames. */
function frames(page, count: number) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

test("among 100,000 messages a reply leads to its original by one query, and the place there is kept", async ({
  page,
}) => {
  const product = await serveProject();
  writeHistory(product.data, "sample", 200);
  const original = await product.note("The original");
  writeHistory(product.data, "sample", 100_000);
  const reply = { roomId: product.roomId, body: "A late reply", intent: "NOTE", replyToId: original.id };
  await product.mutate("markRead", { messageId: (await product.mutate("sendMessage", reply)).id });

  const pages = [];
  page.on("request", (request) => request.postData()?.includes("query TimelinePage") && pages.push(request));
  const nodeCount = () =>
    page.evaluate(() => document.evaluate("count(//node())", document, null, XPathResult.NUMBER_TYPE).numberValue);

  await page.goto(product.link);
  await timeline(page)
    .getByRole("button", { name: /The original/ })
    .click();
  await page.locator("[data-sought=true]").getByText("The original").waitFor();
  await frames(page, 15);
  expect(pages).toHaveLength(2);
  expect(await topOf(line(page, "The original"))).toSatisfy((top) => top > 80 && top < 300);

  // Near the top of what is loaded, the page before arrives above a row that does not move.
  await timeline(page).evaluate((element) => element.scrollTo(0, 0));
  await expect.poll(() => timeline(page).evaluate((element) => element.scrollTop)).toBeGreaterThan(1000);
  await frames(page, 15);
  expect((await topOf(line(page, "Line 176"))) - (await topOf(timeline(page)))).toSatisfy((top) => top > 0 && top < 50);

  await expect
    .poll(async () => {
      await timeline(page).evaluate((element) => element.scrollBy(0, 700));
      // Rows follow a frame later. Counted before that, one would be found that the scroll has just left behind.
      await frames(page, 3);
      return line(page, "Line 60").count();
    })
    .toBe(1);
  await line(page, "Line 60").scrollIntoViewIfNeeded();
  await frames(page, 15);
  const place = await topOf(line(page, "Line 60"));
  expect(await nodeCount()).toBeLessThan(1500);

  await page.reload();
  await expect.poll(() => topOf(line(page, "Line 60"))).toBe(place);
  await roomLink(page, "General").click();
  await roomLink(page, "sample").click();
  await expect.poll(() => topOf(line(page, "Line 60"))).toBe(place);

  await product.note(`\`\`\`js\n${"const a = f(1, 'b');\n".repeat(3000)}\`\`\``);
  await button(page, "Latest").click();
  await expect.poll(() => coloured(timeline(page), "keyword")).toContain("const");
  expect(await nodeCount()).toBeLessThan(1500);
});

test("only what was on screen in a visible tab is read", async ({ page }) => {
  const product = await serveProject();
  writeHistory(product.data, "sample", 80);
  const lastRead = async () => Number((await roomOf(product, "lastRead { body }")).lastRead?.body.slice(5) ?? 0);
  const pass = (milliseconds: number) => page.clock.runFor(milliseconds);

  await page.clock.install();
  await page.addInitScript(() =>
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true }),
  );
  await page.goto(product.link);
  await line(page, "Line 1").waitFor();
  await roomLink(page, "sample").getByLabel("80 unread").waitFor();
  await pass(2000);
  expect(await lastRead()).toBe(0);

  await page.evaluate(() => Reflect.deleteProperty(document, "visibilityState"));
  await expect.poll(lastRead).toBeGreaterThan(5);
  const read = await lastRead();
  expect(await topOf(line(page, `Line ${read}`))).toBeLessThan(await topOf(composer(page)));

  await button(page, "Latest").click();
  await button(page, `${80 - read} unread`).waitFor();
  await pass(2000);
  expect(await lastRead()).toBe(read);

  await page.getByRole("link", { name: "Inbox" }).click();
  await page.getByText("Nothing needs you").waitFor();
  await page.goBack();
  await line(page, "Line 80").waitFor();

  await button(page, "Mark all as read").click();
  await roomLink(page, "sample").getByLabel("unread").waitFor({ state: "detached" });
  expect(await lastRead()).toBe(80);

  await button(page, "Pause live updates").click();
  await product.note("While paused");
  await pass(2000);
  expect(await line(page, "While paused").count()).toBe(0);
  await button(page, "Resume").click();
  await line(page, "While paused").waitFor();

  // On the next day, a time needs its date.
  await page.clock.fastForward("24:00:00");
  await expect.poll(() => timeline(page).locator("header time").last().innerText()).toMatch(/^[A-Z][a-z]{2} \d/);
});

test("a draft keeps its reply, mentions, references and files through a reload and a rename", async ({ page }) => {
  const product = await serveProject();
  const room = await roomOf(product, "homeProject { id } members { edges { node { id name } } }");
  const reviewer = nodes(room.members).find(({ name }) => name === "Reviewer");
  const task = await product.mutate("startTask", { projectId: room.homeProject.id, goal: "Tidy the lexer" });
  await expect.poll(async () => (await roomOf(product, "runningCount")).runningCount).toBe(0);
  const original = await product.note("An idea");

  const give = (target, type: string, name: string) =>
    target.evaluate(
      (element, [type, name]) => {
        const files = new DataTransfer();
        files.items.add(new File([`Text of ${name}`], name, { type: "text/plain" }));
        const options = { bubbles: true, clipboardData: files, dataTransfer: files };
        element.dispatchEvent(type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options));
      },
      [type, name],
    );

  await page.goto(product.link);
  await pick(page, "Intent", /^Note/);
  await line(page, "An idea").hover();
  await button(page, "Reply").click();
  await page.keyboard.type("@rev");
  await page.keyboard.press("Enter");
  await page.keyboard.type("and not `@Developer`, see #lex");
  await page.getByRole("option", { name: "Tidy the lexer" }).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("in #sam");
  await page.getByRole("option", { name: "Project" }).click();
  await give(composer(page), "paste", "pasted.txt");
  await give(timeline(page), "drop", "dropped.txt");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "picked.txt", mimeType: "text/plain", buffer: Buffer.from("Picked") });
  await expect.poll(() => page.getByRole("button", { name: /^Remove / }).count()).toBe(3);

  await product.mutate("updateMember", { id: reviewer.id, name: "Critic" });
  await page.reload();
  expect(await composer(page).inputValue()).toBe("@Reviewer and not `@Developer`, see #sample/1 in #sample ");
  await button(page, "Send").click();
  await timeline(page).getByRole("button", { name: "dropped.txt" }).click();
  await page.getByRole("dialog").getByText("Text of dropped.txt").waitFor();

  const ids = "{ edges { node { id } } }";
  const fields = `replyTo { id } mentions ${ids} referencedTasks ${ids} referencedProjects ${ids} attachments ${ids}`;
  const [sent] = nodes((await roomOf(product, `messages(last: 1) { edges { node { ${fields} } } }`)).messages);
  expect([[sent.replyTo], ...[sent.mentions, sent.referencedTasks, sent.referencedProjects].map(nodes)]).toEqual(
    [original, reviewer, task, room.homeProject].map(({ id }) => [{ id }]),
  );
  expect(nodes(sent.attachments)).toHaveLength(3);
});

test("a room is made with a chosen team, changed, archived, found and restored", async ({ page }) => {
  const product = await serveProject();
  const choose = async (member: string, action: string) => {
    await button(page, `More for ${member}`).click();
    await page.getByRole("menuitem", { name: action }).click();
  };

  await page.goto(product.link);
  await page.getByRole("link", { name: "New room" }).click();
  await page.getByLabel("Name").fill("词法");
  await page.getByRole("checkbox", { name: /^Coordinator/ }).uncheck();
  await page.getByRole("checkbox", { name: "sample" }).check();
  await pick(page, "Mode", /^Directed/);
  await pick(page, "Default responder", "Reviewer");
  await button(page, "Create room").click();

  await page.getByText("Directed mode").click();
  await choose("Developer", "Copy");
  await choose("Developer 2", "Disable");
  await page.getByText("Disabled", { exact: true }).waitFor();
  await choose("Developer", "Remove");
  await button(page.getByRole("dialog"), "Remove").click();
  await button(page, "More for Developer").waitFor({ state: "detached" });
  await button(page, "Edit Reviewer").click();
  await page.getByRole("dialog").getByRole("checkbox", { name: "sample" }).uncheck();
  await button(page.getByRole("dialog"), "Save").click();
  await page.getByText("May use no project").waitFor();

  await button(page, "Archive room").click();
  await roomLink(page, "General").click();
  await button(page, "1 archived").waitFor();
  expect(await roomLink(page, "词法").count()).toBe(0);

  // The sidebar now has room for only two of the three rooms.
  await page.setViewportSize({ width: 1440, height: 440 });
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("词");
  await page.getByRole("option", { name: "Archived room" }).click();
  await expect
    .poll(() =>
      page
        .getByRole("list", { name: "Rooms" })
        .locator("..")
        .evaluate((list) => list.scrollTop),
    )
    .toBeGreaterThan(0);
  await button(page, "Restore room").click();
  await composer(page).waitFor();

  const { rooms } = await product.query(
    "{ rooms(last: 1) { edges { node { defaultResponder { name } members { edges { node { name enabled } } } } } } }",
  );
  expect(nodes(rooms)[0].defaultResponder.name).toBe("Reviewer");
  expect(nodes(nodes(rooms)[0].members)).toEqual([
    { name: "Reviewer", enabled: true },
    { name: "Developer 2", enabled: false },
  ]);
});
