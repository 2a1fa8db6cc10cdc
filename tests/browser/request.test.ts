import { expect } from "vitest";
import { planOf } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { developerRequests } from "../support/developer.ts";
import { call, FIXED_SUM, inTurn, plan, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, openMenu, pane, send, timeline } from "./product.ts";

const RULE = "Every change keeps the README true.";

test("a vague request is clarified, planned as two tasks, held to an agreement and summed up", async ({ page }) => {
  let letDeveloperGo = () => {};
  const held = new Promise((resolve) => {
    letDeveloperGo = resolve;
  });
  const twoTasks = planOf({ title: "Make sum add" }, { title: "Describe sum in the README", after: [1] });
  const proposal = call("propose", { kind: "agreement", text: "Test every fix.", rationale: "This bug had no test." });
  const workspace = await startWorkspace({
    roles: {
      planner(asked) {
        if (!asked.prompt.includes("<user_added>"))
          return plan({
            kind: "clarify",
            text: "Which part should get better?",
            choices: ["The sum function", "The tests"],
          });

        return asked.step === 0 ? proposal : twoTasks(asked);
      },
      async developer(asked) {
        await held;
        const isFirst = JSON.stringify(asked.body).includes("<task>\\nMake sum add");

        return inTurn(isFirst ? write("sum.js", FIXED_SUM) : write("README.md", "# Sum\n\nIt adds.\n"))(asked);
      },
    },
  });
  const { roomId, repository } = await workspace.addProject();
  const card = page.getByRole("region", { name: "Request" });
  const dialog = page.getByRole("dialog");
  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/rooms/${roomId}`);

  await send(page, "Make it better");
  await card.getByLabel("Your answer").fill("It gives wrong totals.");
  await card
    .locator("[type=file]")
    .setInputFiles({ name: "sums.txt", mimeType: "text/plain", buffer: Buffer.from("3") });
  await button(card, "Remove sums.txt").waitFor();
  await page.reload();
  await button(card, "Remove sums.txt").waitFor();
  expect(await card.getByLabel("Your answer").inputValue()).toBe("It gives wrong totals.");
  await button(card, "The sum function").click();
  await card.getByRole("link", { name: /Describe sum.*Waiting for a dependency/ }).waitFor();
  await card.getByText("0 of 2 merged").waitFor();
  await expect.poll(() => developerRequests(workspace)).toHaveLength(1);

  await workspace.mutate("sendMessage", { roomId, body: RULE, intent: "NOTE" });
  const note = timeline(page).getByRole("article").filter({ hasText: RULE });
  await openMenu(note);
  await page.getByRole("menuitem", { name: "Pin as agreement" }).click();
  await button(dialog, "Pin").click();
  await button(page.getByRole("region", { name: "Proposal" }), "Adopt").click();

  await page.getByRole("link", { name: "Agreements", exact: true }).click();
  await page.getByRole("article", { name: "Agreement 2" }).getByText("Test every fix.").waitFor();
  const agreement = page.getByRole("article", { name: "Agreement 1" });
  await button(agreement, "Notify tasks").click();
  await dialog.getByLabel("Task 1: Make sum add").check();
  await button(dialog, "Notify").click();
  await dialog.waitFor({ state: "detached" });
  letDeveloperGo();
  await agreement.getByText("Adopted").waitFor();

  await page.getByRole("link", { name: "Inbox" }).click();
  const item = page.getByRole("article", { name: "Make it better" });
  await item.getByRole("link", { name: /Ready to merge.*Task 2/ }).waitFor();
  await page.getByRole("link", { name: "Inbox 1 waiting for you" }).waitFor();
  for (const number of [1, 2]) {
    const need = item.getByRole("link", { name: `Task ${number}` });
    await need.click();
    await pane(page)
      .getByRole("button", { name: /^(Accept and merge|Merge when ready)/ })
      .first()
      .click();
    await need.waitFor({ state: "detached" });
  }

  await page.goto(`${workspace.server().url}/rooms/${roomId}`);
  await timeline(page).getByText("The request has ended: 2 of 2 merged.").waitFor();
  expect(repository.git("show", "main:README.md")).toContain("It adds.");
  expect(developerRequests(workspace).map(({ body }) => JSON.stringify(body).includes(RULE))).toSatisfy(
    (told) => !told[0] && told.includes(true),
  );
});
