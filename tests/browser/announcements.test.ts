import { expect } from "vitest";
import { say } from "../discussion/room.ts";
import { ask, planOf } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { call, FIXED_SUM, inTurn, plan, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { listen } from "./accessibility.ts";
import { button, composer, timeline } from "./product.ts";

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
  await button(page, "Approve").press("Enter");
  await composer(page).and(page.locator(":focus")).waitFor();
  await hears(/^Reviewer .* Approved\. It does what was asked\.$/);
  await timeline(page).getByText("Ready to merge").waitFor();

  const noise = /old remark|Writing|Deciding|Developing|Checking|Reviewing|Ready to merge|^\d+:\d+/;
  expect((await heard()).filter((words) => noise.test(words))).toEqual([]);
});

test("a request's question is handed over without its progress, and each of its gates from any screen", async ({
  page,
}) => {
  const question = held(() => plan({ kind: "clarify", text: "Which part?" }));
  const gates = ["First", "Second"].map((word) => held(() => call("ask_user", { question: `${word}?` })));
  const developer = (asked) => gates[JSON.stringify(asked.body).includes("<task>\\nOne") ? 0 : 1].reply(asked);
  const workspace = await startWorkspace({ roles: { planner: question.reply, developer } });
  const { roomId } = await workspace.addProject();
  const request = await ask(workspace, { roomId, body: "Improve it" });

  await page.setViewportSize({ width: 1200, height: 2000 });
  await page.goto(workspace.link().replace("/?", `/rooms/${roomId}?`));
  await timeline(page).and(page.locator("[aria-live=polite]")).getByText("Planning").waitFor();
  await page.getByRole("region", { name: "Request" }).getByRole("timer").waitFor();
  const heard = await listen(page);
  const awaits = "A request in sample awaits you.";

  question.release();
  await expect.poll(async () => (await heard()).toSorted()).toEqual([awaits, "Your request: Which part?"]);

  workspace.model.roles.planner = planOf({ title: "One" }, { title: "Two" });
  await workspace.mutate("continueRequest", { id: request.id, body: "Both" });
  gates[0].release();
  await page.getByRole("region", { name: "Question" }).getByLabel("Your answer").fill("A draft");
  await page.getByRole("link", { name: /^Inbox/ }).click();
  await page.getByRole("link", { name: /Needs your answer Task 1/ }).waitFor();

  const later = await listen(page);
  gates[1].release();
  await expect.poll(later).toContain(awaits);

  await page.goBack();
  expect(await page.getByRole("textbox", { name: "Your answer" }).first().inputValue()).toBe("A draft");

  const second = page.getByRole("region", { name: "Question" }).filter({ hasText: "Second?" });
  await second.waitFor();
  await page.getByRole("textbox", { name: "Your answer" }).first().press("Enter");
  await second.and(page.locator(":focus")).waitFor();
});
