import { expect } from "vitest";
import { writeHistory } from "../rooms/history.ts";
import { browserTest as test } from "../support/browser.ts";
import { coloured } from "./colours.ts";
import { button, composer, pick, send, serveProject, timeline } from "./product.ts";

const posts = (page) => timeline(page).locator("article:not([aria-busy=true])");

test("markup in a message stays text, and only web links are links", async ({ page }) => {
  const product = await serveProject();
  const markup = `<img src=x onerror="document.title='run'"> <script>document.title='run'</script>`;
  await product.note(
    [
      markup,
      "[one](javascript:alert(1)) [two](data:text/html,x) [three](/graphql) README.md",
      "pkg/__init__.py and **__tests__**",
      `![picture](${product.origin}/picture.png)`,
      "```html\n<b>code</b>\n```",
    ].join("\n\n"),
  );

  await page.goto(product.link);
  await expect.poll(() => coloured(posts(page), "name")).toEqual(["b", "b"]);

  expect(await posts(page).innerText()).toContain(markup);
  expect(await posts(page).innerText()).toContain("pkg/__init__.py and __tests__");
  expect(await posts(page).locator("img, script, b").count()).toBe(0);
  expect(
    await posts(page)
      .getByRole("link")
      .evaluateAll((links) => links.map((link) => link.href)),
  ).toEqual([`${product.origin}/picture.png`]);
});

test("Enter sends, but not with Shift nor when it confirms a composition", async ({ page }) => {
  await page.goto((await serveProject()).link);
  await pick(page, "Intent", /^Note/);
  await composer(page).click();

  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await input.send("Input.insertText", { text: "日本" });
  // Safari ends the composition before the key goes down, and others give only the flag.
  await composer(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await composer(page).dispatchEvent("keydown", { key: "Enter", keyCode: 13, isComposing: true });
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("two");
  expect(await composer(page).inputValue()).toBe("日本\ntwo");

  await page.keyboard.press("Enter");
  await posts(page).getByText("two").waitFor();
  expect(await timeline(page).getByRole("article").count()).toBe(1);
  expect(await composer(page).inputValue()).toBe("");
});

test("a failed send keeps its text and what was typed meanwhile, across a reload", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.goto((await serveProject()).link);
  await pick(page, "Intent", /^Note/);

  let fail: () => void;
  const failing = new Promise<void>((resolve) => {
    fail = resolve;
  });
  await page.route("**/graphql", (route) =>
    route.request().postData().includes("SendMessage") ? failing.then(() => route.abort()) : route.continue(),
  );

  await send(page, "First");
  await timeline(page).getByText("Sending…").waitFor();
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  await composer(page).fill("Second");
  fail();

  await page.getByRole("alert").getByText("The server did not answer").waitFor();
  expect(await timeline(page).getByRole("article").count()).toBe(0);

  await page.route("**/uploads?*", (route) => route.abort());
  const files = ["a.txt", "b.txt"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(name) }));
  await page.locator("input[type=file]").setInputFiles(files);
  await page.getByRole("alert").filter({ hasText: "a.txt could not" }).filter({ hasText: "b.txt could not" }).waitFor();

  await page.reload();
  expect(await composer(page).inputValue()).toBe("First\n\nSecond");
});

test("after a lost connection, what was missed arrives once and the draft keeps its focus", async ({ page }) => {
  const product = await serveProject();
  const sockets = [];
  let online = true;
  await page.routeWebSocket("**/graphql", (socket) =>
    online ? sockets.push(socket, socket.connectToServer()) : socket.close(),
  );

  await page.goto(product.link);
  await composer(page).fill("A draft");
  await product.note("Before");
  await posts(page).getByText("Before").waitFor();

  // Without a socket the page polls, and that must not get through either.
  let reconnect = () => {};
  const reconnected = new Promise((resolve) => {
    reconnect = resolve;
  });
  await page.route("**/graphql", (route) => reconnected.then(() => route.continue()));
  online = false;
  await Promise.all(sockets.map((socket) => socket.close()));
  await button(page.getByRole("alert"), "Retry").waitFor();
  await product.note("Meanwhile");
  expect(await posts(page).locator("p").allInnerTexts()).toEqual(["Before"]);

  online = true;
  reconnect();
  await posts(page).getByText("Meanwhile").waitFor();
  await page.getByText("Connection lost").waitFor({ state: "detached" });
  await page.keyboard.type(" goes on");

  expect(await posts(page).locator("p").allInnerTexts()).toEqual(["Before", "Meanwhile"]);
  expect(await composer(page).inputValue()).toBe("A draft goes on");
});

test("the Coordinator's answer to a discussion appears in the room", async ({ page }) => {
  await page.goto((await serveProject(() => ({ text: "It is a **sample**." }))).link);
  await pick(page, "Intent", "Discuss");
  await send(page, "What is this?");

  expect(await posts(page).filter({ hasText: "Coordinator" }).locator("p").innerText()).toBe("It is a sample.");
  await expect.poll(() => timeline(page).getByRole("article").count()).toBe(2);
  expect(await page.getByRole("complementary", { name: "Scripted model" }).isVisible()).toBe(true);
});

test("a search hit opens where it is, and the timeline then holds still until the user starts a task", async ({
  page,
}) => {
  const product = await serveProject();
  writeHistory(product.data, "sample", 100);
  await product.note("The needle");
  writeHistory(product.data, "sample", 20);
  await product.mutate("markRead", { messageId: (await product.note("The last")).id });
  const needle = timeline(page).getByText("The needle");

  await page.goto(product.link);
  await timeline(page).getByText("The last").waitFor();
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("needle");
  await page.getByRole("option", { name: "The needle" }).click();
  await needle.waitFor();
  await expect.poll(async () => (await needle.boundingBox()).y).toBeLessThan(300);

  const place = await needle.boundingBox();
  await product.note("The newest");

  // Events come in order, so the message has arrived when the new name has.
  await product.mutate("updateRoom", { id: product.roomId, name: "Renamed" });
  await page.getByRole("heading", { name: "Renamed" }).waitFor();
  await composer(page).fill("A\ntall\ndraft\nof\nsix\nlines");
  expect(await needle.boundingBox()).toEqual(place);

  await button(page, "Latest").focus();
  await page.keyboard.press("c");
  await page.getByLabel("Instruction").fill("Tidy the lexer");
  await button(page, "Start task").click();
  await timeline(page).getByText("Tidy the lexer").first().waitFor();
  await button(page, "Latest").waitFor({ state: "detached" });
});

test("a hit past a message's fold is marked as it was written, and opens unfolded", async ({ page }) => {
  const product = await serveProject();
  // The fold's 6,000 characters end with the first of a row.
  const row = `| ${"Straße ".repeat(20)}|\n`;
  await product.note(`${"| Road".padEnd(1383)}|\n|---|\n${row.repeat(40)}\n- My \`Résumé\` in **ｶﾞｲﾄﾞ**`);

  await page.goto(product.link);
  await button(page, "Show the whole message").waitFor();
  expect(await timeline(page).getByRole("cell").last().innerText()).toMatch(/Straße$/);

  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("resume ガイド");
  await page.getByRole("option", { name: "Search all messages" }).click();
  const hit = page.getByRole("link", { name: "My Résumé" });
  await expect.poll(() => hit.locator("mark").allTextContents()).toEqual(["Résumé", "ｶﾞｲﾄﾞ"]);
  expect(await hit.innerText()).toContain("Straße My Résumé in ｶﾞｲﾄﾞ");

  await hit.click();
  await timeline(page).getByText("My Résumé").waitFor();
});

test("a search that finds nothing in one room widens, and lists older hits as it is scrolled", async ({ page }) => {
  const product = await serveProject();
  const { id: emptyId } = await product.mutate("createRoom", { name: "Empty" });
  for (let number = 1; number <= 52; number += 1) await product.note(`Needle ${number}`);
  const results = page.getByRole("list", { name: "Results" });
  const lines = results.locator("p");

  await page.goto(product.link.replace("/?", `/search?q=needle&room=${emptyId}&`));
  await page.getByRole("link", { name: "Search every room" }).click();
  expect(await lines.first().innerText()).toBe("Needle 52");

  await expect
    .poll(async () => {
      await results.locator("..").evaluate((list) => list.scrollTo(0, list.scrollHeight));
      return (await lines.allInnerTexts()).slice(-3);
    })
    .toEqual(["Needle 3", "Needle 2", "Needle 1"]);
});

test("leaving a screen whose query was never answered does not stop live updates", async ({ page }) => {
  const product = await serveProject();
  const isSearch = (request) => request.postData()?.includes("searchMessages");
  await page.route("**/graphql", (route) => (isSearch(route.request()) ? undefined : route.continue()));

  await page.goto(product.link);
  await composer(page).waitFor();
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("option", { name: "Search messages" }).click();
  await Promise.all([page.waitForRequest(isSearch), page.getByRole("searchbox").fill("anything")]);
  await page.getByRole("list", { name: "Rooms" }).getByRole("link", { name: "sample" }).click();
  await product.note("Still live");

  expect(await posts(page).locator("p").innerText()).toBe("Still live");
});
