import { expect } from "vitest";
import { say } from "../discussion/room.ts";
import { browserTest as test } from "../support/browser.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { listen } from "./accessibility.ts";
import { button, timeline } from "./product.ts";

test("a screen reader is handed each new message and gate, and neither progress nor what was there before", async ({
  page,
}) => {
  const answer = held(() => say("It subtracts."));
  const developer = inTurn(call("run_command", { command: "echo hello" }), write("sum.js", FIXED_SUM));
  const workspace = await startWorkspace({ roles: { speaker: answer.reply, developer } });
  const { roomId, startTask } = await workspace.addProject();
  await workspace.mutate("sendMessage", { roomId, body: "An old remark.", intent: "NOTE" });

  // Every row fits, so none has to be scrolled to.
  await page.setViewportSize({ width: 1200, height: 2000 });
  await page.goto(workspace.link().replace("/?", `/rooms/${roomId}?`));
  await timeline(page).getByText("An old remark.").waitFor();
  await timeline(page).and(page.locator("[aria-live=polite]")).waitFor();
  const heard = await listen(page);
  const hears = (words: RegExp) => expect.poll(heard).toContainEqual(expect.stringMatching(words));

  await workspace.mutate("sendMessage", { roomId, body: "What is wrong?", intent: "DISCUSS" });
  await page.getByRole("region", { name: "Discussion" }).getByText("Writing").waitFor();
  answer.release();
  await hears(/^Coordinator .* It subtracts\.$/);

  await startTask();
  await hears(/^Task 1 · sample Fix sum Developer wants to run echo hello/);
  await hears(/^A request in sample awaits you\.$/);
  await button(page, "Approve").click();
  await hears(/^Reviewer .* Approved\. It does what was asked\.$/);
  await timeline(page).getByText("Ready to merge").waitFor();

  const noise = /old remark|Writing|Deciding|Developing|Checking|Reviewing|Ready to merge|^\d+:\d+/;
  expect((await heard()).filter((words) => noise.test(words))).toEqual([]);
});
