import { expect } from "vitest";
import { change, compressor, pin, quietRoom, setWindow } from "../agreements/support.ts";
import { browserTest } from "../support/browser.ts";
import { call, inTurn, plan } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, openMenu, pane, send, timeline } from "./product.ts";

browserTest("a rule goes from a message and a proposal to a running task, and its context shows", async ({ page }) => {
  const proposal = { kind: "agreement", text: "Test every fix.", rationale: "The last bug came back." };
  const workspace = await startWorkspace({
    roles: {
      planner: inTurn(call("propose", proposal), plan({ kind: "answer", text: "Noted." })),
      developer: () => ({ chunks: [], end: "stall" }),
      coordinator: compressor,
    },
  });
  const { roomId, startTask } = await workspace.addProject();
  await quietRoom(workspace, roomId);
  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/rooms/${roomId}`);
  const dialog = page.getByRole("dialog");

  async function choose(text, item) {
    const message = timeline(page).getByRole("article").filter({ hasText: text }).first();
    await openMenu(message);
    await page.getByRole("menuitem", { name: item }).click();
  }

  await send(page, "We indent with tabs.");
  const card = page.getByRole("region", { name: "Proposal" });
  await card.getByText("The last bug came back.").waitFor();
  await timeline(page).getByText("Noted.").waitFor();
  await choose("We indent with tabs.", "Pin as agreement");
  await dialog.getByLabel("Rule").fill("Indent with tabs.");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await choose("We indent with tabs.", "Pin as agreement");
  expect(await dialog.getByLabel("Rule").inputValue()).toBe("Indent with tabs.");
  await button(dialog, "Pin").click();
  await timeline(page).getByRole("link", { name: "Agreement 1" }).waitFor();
  await button(card, "Adopt").click();
  await card.getByRole("link", { name: "Agreement 2" }).waitFor();

  await startTask();
  await page.getByRole("link", { name: "Agreements", exact: true }).click();
  const first = page.getByRole("article", { name: "Agreement 1" });
  await button(first, "Edit").click();
  await first.getByLabel("Rule").fill("We indent with spaces.");
  await button(first, "Save").click();
  await first.getByText("History").click();
  await button(first, "Restore version 1").waitFor();
  await button(first, "Notify tasks").click();
  await dialog.getByLabel("Task 1: Fix sum").check();
  await button(dialog, "Notify").click();
  await first.getByText("Adopted").waitFor();

  await first.getByRole("link", { name: "Task 1" }).click();
  await pane(page).getByText("Details", { exact: true }).click();
  await pane(page).getByText("Current snapshot").click();
  await pane(page).getByText("Agreement 1, version 2").waitFor();
  await pane(page).getByText("Earlier snapshot").click();
  await pane(page).getByText("Agreement 1, version 1").waitFor();
  await button(first, "Disable").click();
  await first.getByText("Disabled · Version 3").waitFor();

  await setWindow(workspace, 16_000);
  const { id } = await pin(workspace, roomId, "Be brief.");
  const third = page.getByRole("article", { name: "Agreement 3" });
  await button(third, "Edit").click();
  await third.getByLabel("Rule").fill(`Keep functions short. ${"There are many reasons. ".repeat(100)}`);
  await change(workspace, "edit", { id, body: "Be very brief." });
  await third.getByText(/^Version 2/).waitFor();
  await button(third, "Save").click();
  await third.getByText("Be very brief.").waitFor();
  expect(await third.getByRole("alert").allInnerTexts()).toEqual([expect.stringContaining("was changed meanwhile")]);
  await button(third, "Save").click();
  await third.getByText(/^Version 3/).waitFor();

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${workspace.server().url}/rooms/${roomId}`);
  await send(page, "What are our rules?");
  await timeline(page).getByText("Noted.").nth(1).waitFor();
  await choose("What are our rules?", "Show context");
  await dialog.getByText("Compressed by scripted").waitFor();
  await dialog.getByText("Originals, which prevail").click();
  await expect.poll(() => dialog.innerText()).toContain("There are many reasons.");

  const close = button(dialog, "Close");
  const place = await close.boundingBox();
  await dialog.getByText("As models read it").click();
  await dialog.getByText("<agreements>").waitFor();
  await expect
    .poll(() =>
      dialog.evaluate((element) => {
        element.scrollTo(0, element.scrollHeight);
        return element.scrollTop;
      }),
    )
    .toBeGreaterThan(0);
  expect(await close.boundingBox()).toEqual(place);
  await close.click();
  await dialog.waitFor({ state: "detached" });
});
