import { expect } from "vitest";
import { nameIn, openRoom, say, spendChecks } from "../discussion/room.ts";
import { browserTest as test } from "../support/browser.ts";
import { call, decide } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { button, openMenu, openSettings, pick, timeline } from "./product.ts";

/** The start of a `send_message` call, after which the model falls silent. */
const halfSaid = (...pieces) => ({
  end: "stall",
  chunks: pieces.map((piece, index) => {
    const opening = index === 0 && { id: "call", type: "function" };
    const tool_calls = [
      { index: 0, ...opening, function: { name: opening ? "send_message" : undefined, arguments: piece } },
    ];

    return { choices: [{ index: 0, delta: { tool_calls } }] };
  }),
});

test("the user watches a discussion, stops and continues it, and sees why members spoke or not", async ({ page }) => {
  const revision = held(() => say("It subtracts, in both places."));
  const workspace = await startWorkspace({
    roles: {
      speaker: () => halfSaid('{"body": "It says \\', '"minus\\" \\u00', "e9 and"),
      participation: (request) =>
        nameIn(request) === "Developer" ? decide("skip", "The answer is complete.") : { text: "Hmm." },
    },
  });
  const room = await openRoom(workspace, { roomId: (await workspace.addProject()).roomId });
  const bar = timeline(page).getByRole("region", { name: "Discussion" });
  const dialog = page.getByRole("dialog");
  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/rooms/${room.id}`);

  const topic = await room.ask("What is wrong with sum.js?");
  const half = timeline(page).getByText('It says "minus" é and');
  await half.waitFor();
  await bar.getByRole("timer").first().waitFor();
  await button(bar, "Stop").click();
  await half.waitFor({ state: "detached" });

  workspace.model.roles.speaker = async (request) => {
    if (request.prompt.includes("<your_draft>")) return revision.reply(request);
    if (request.step === 0) return call("read_file", { path: "sum.js" });

    await topic.reply("Be exact.");
    return { text: "It subtracts." };
  };
  await button(bar, "Continue").click();
  const draft = await timeline(page).locator("article[aria-busy=true]").elementHandle();
  revision.release();
  await bar.getByText("Check failed").waitFor();

  expect(await draft.evaluate((row) => row.isConnected && row.textContent)).toContain("It subtracts, in both places.");
  expect(await bar.innerText()).toContain("2 of 32 responses");

  await bar.getByRole("link").click();
  await dialog.getByText("The answer is complete.").waitFor();
  await dialog.getByText("Answered", { exact: true }).click();
  await dialog.getByText("read file").click();
  await dialog.getByText("a - b").waitFor();
  await button(dialog, "Close").click();

  await openMenu(timeline(page).getByRole("article").filter({ hasText: "It subtracts, in both places." }));
  await page.getByRole("menuitem", { name: "What it read" }).click();
  await dialog.getByText("read file").waitFor();
  await button(dialog, "Close").click();

  spendChecks(workspace, 128);
  await button(bar, "Retry").click();
  await bar.getByText("This topic has used its 128 participation checks.").waitFor();

  await page.getByRole("link", { name: /^Inbox/ }).click();
  await page.getByText("Discussion paused").waitFor();

  await openSettings(page, "Work");
  await pick(page, "Model for participation checks", /^scripted/);
  await page.getByRole("button", { name: "Model for participation checks scripted" }).waitFor();
});
