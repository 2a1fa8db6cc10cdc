import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { createRepository } from "../support/repository.ts";
import { button, execute, pane, pick, serve, serveProject, startModel, timeline } from "./product.ts";

const lines = (pattern: string) => `exports.countLines = (text) => text.split(${pattern}).length;\n`;
const call = (name: string, input: object) => ({ calls: [{ name, input }] });
const approval = { verdict: "approve", summary: "Every line ending counts once.", findings: [], limitations: [] };

const sample = {
  "package.json": JSON.stringify({ name: "lines", scripts: { test: "node test.js" } }),
  "lines.js": lines('"\\n"'),
  "test.js": `require("node:assert").equal(require("./lines.js").countLines("a\\r\\nb\\rc"), 3, "CRLF is one break");\n`,
};

const rejection = {
  verdict: "request_changes",
  summary: "CRLF is now counted twice.",
  limitations: [],
  findings: [
    {
      path: "lines.js",
      side: "after",
      line: 1,
      problem: "CR and LF each split the text.",
      evidence: "The test counts four lines in place of three.",
      consequence: "Windows files get twice their lines.",
      fix: "Match CRLF first.",
    },
  ],
};

test("a user goes from an empty workspace to a merged commit, past a failed check", async ({ page }) => {
  const developer = [
    call("write_file", { path: "lines.js", content: lines("/[\\r\\n]/") }),
    { text: "Split on CR too." },
    call("write_file", { path: "lines.js", content: lines("/\\r\\n|\\r|\\n/") }),
    call("run_command", { command: "node test.js" }),
    { text: "Count CRLF once." },
  ];
  const reviews = [rejection, approval];
  const model = await startModel(({ tools, step }) => {
    if (tools.includes("submit_review") && step === 0) return call("submit_review", reviews.shift());

    return tools.includes("write_file") ? developer.shift() : { text: "OK" };
  });
  const repository = createRepository(sample);
  const start = repository.head();

  await page.goto((await serve()).link);
  await page.getByLabel("Endpoint URL").fill(model.baseUrl);
  await page.keyboard.press("Tab");
  await button(page, "scripted").click();
  await button(page, "Connect").click();

  await page.getByLabel("Repository path").fill(repository.path);
  await button(page, "Continue").click();
  expect(await page.getByLabel("Check commands").inputValue()).toBe("npm test");
  await page.getByLabel("Set-up command").fill("");
  await page.getByLabel("Check commands").fill("node test.js");
  await button(page, "Add repository").click();

  await execute(page, "Count every kind of line ending");
  const gate = page.getByRole("main").getByRole("region", { name: "Approval needed" });
  await gate.getByText("Run set-up and checks without a sandbox?").waitFor();
  await button(gate, "Approve").click();

  await timeline(page).getByRole("link", { name: "Needs your decision" }).click();
  await pane(page).getByText("CRLF is one break").waitFor();
  expect(await button(pane(page), "Accept and merge").isDisabled()).toBe(true);
  expect(repository.head()).toBe(start);

  await button(pane(page), "Request changes").click();
  await page.getByLabel("Instructions").fill("Keep it to one expression.");
  await button(page, "Send back").click();

  await gate.getByText("node test.js", { exact: true }).waitFor();
  await button(gate, "Approve").click();

  await pane(page).getByText("Ready to merge").waitFor();
  await pane(page).getByRole("row").filter({ hasText: "/\\r\\n|\\r|\\n/" }).waitFor();
  expect(JSON.stringify(model.requests.map((request) => request.prompt))).toContain("Keep it to one expression.");
  expect(repository.head()).toBe(start);

  await button(pane(page), "Accept and merge").click();
  await pane(page).getByText("as version v1").waitFor();
  await timeline(page)
    .getByRole("link", { name: /Task 1.*Merged/ })
    .waitFor();
  expect(repository.git("show", "main:lines.js")).toBe(lines("/\\r\\n|\\r|\\n/").trim());
  expect(await pane(page).getByRole("region", { name: "Outcome" }).innerText()).toContain(
    repository.head().slice(0, 7),
  );

  await pick(page, "Delivery", /Delivery 1/);
  await pane(page).getByText("Delivery 1 is outdated").waitFor();
  await page.reload();
  await pane(page).getByRole("row").filter({ hasText: "/[\\r\\n]/" }).waitFor();
});

test("a finding shows under its line, in both layouts of the diff", async ({ page }) => {
  const finding = { ...rejection.findings[0], path: "notes.txt", line: 2 };
  const product = await serveProject(({ tools, step }) => {
    if (step > 0) return { text: "Done." };
    if (tools.includes("submit_review")) return call("submit_review", { ...rejection, findings: [finding] });

    return tools.includes("write_file")
      ? call("write_file", { path: "notes.txt", content: "one\n<b>two</b>\nthree\n" })
      : { text: "OK" };
  });
  const rowAbove = pane(page)
    .getByRole("article", { name: "Finding" })
    .locator("xpath=ancestor::tr/preceding-sibling::tr[1]");

  await page.goto(product.link);
  await execute(page, "Write notes");
  await timeline(page).getByRole("link", { name: "Needs your decision" }).click();
  await pane(page).getByRole("link", { name: "notes.txt:2" }).click();
  expect(await rowAbove.innerText()).toContain("<b>two</b>");

  await button(pane(page), "Split").click();
  await button(pane(page), "Unified").waitFor();
  expect(await rowAbove.innerText()).toContain("<b>two</b>");
});

test("on a phone, an unchecked commit merges from the Inbox once the user consents and the target is clean", async ({
  page,
}) => {
  const product = await serveProject(({ tools, step }) => {
    if (step > 0) return { text: "Done." };
    if (tools.includes("submit_review")) return call("submit_review", approval);

    return tools.includes("write_file")
      ? call("write_file", { path: "notes.txt", content: "Notes\n" })
      : { text: "OK" };
  });
  const merge = button(pane(page), "Accept and merge");

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(product.link);
  await execute(page, "Write notes");
  await page.getByRole("link", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Inbox" }).click();

  const item = page.getByRole("article").getByRole("link", { name: "Ready to merge" });
  await item.waitFor();
  product.repository.write({ "README.md": "Unsaved thoughts\n" });
  await item.click();
  await pane(page).getByRole("alert").filter({ hasText: "README.md" }).waitFor();

  product.repository.git("checkout", "README.md");
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await pane(page).getByRole("alert").waitFor({ state: "detached" });
  expect(await merge.isDisabled()).toBe(true);

  await page.getByLabel("Merge without checks").check();
  await merge.click();
  await pane(page).getByText("Merged unverified").waitFor();
  expect(product.repository.read("notes.txt")).toBe("Notes\n");

  await page.getByRole("link", { name: "Close task" }).click();
  await page.getByText("Nothing needs you").waitFor();
});
