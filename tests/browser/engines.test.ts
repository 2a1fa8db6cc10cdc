import { expect } from "vitest";
import { answering, CHANGE, oneShotWorkspace, scriptAgent } from "../engines/fixtures.ts";
import { browserTest } from "../support/browser.ts";

browserTest("a copy, an ACP reviewer's permission request and the stars all show", async ({ page }) => {
  const { workspace, replies, general } = await oneShotWorkspace();
  const project = await workspace.addProject();
  await workspace.addProject({ "pad.js": "exports.pad = String;\n" }, { name: "Library" });

  const copies = [{ project: "library", source_path: "pad.js", path: "vendor/pad.js" }];
  replies.developer = answering({ ...CHANGE, stars: ["library"], copies });
  const reviewer = await scriptAgent(workspace, "Reviewer", [
    [
      ["ask", "node test.js"],
      ["tool", "submit_review", { verdict: "approve", summary: "It adds." }],
    ],
  ]);
  const task = await project.startTask({ roomId: general });

  await page.goto(workspace.link());
  await page.goto(`${workspace.server().url}/rooms/${general}?task=${task.id}`);
  const choices = page.getByRole("button", { name: /^(Once|Always|Reject)$/ });
  await choices.first().waitFor();
  expect((await choices.allTextContents()).slice(0, 3)).toEqual(["Reject", "Once", "Always"]);

  await choices.nth(2).click();
  await expect.poll(() => reviewer("permission")).toEqual(["ever"]);

  await page.getByRole("link", { name: /^Changes/ }).click();
  const origin = page.getByText("vendor/pad.js was copied from pad.js in Library");
  await origin.getByRole("link", { name: "Library" }).click();

  await page.getByRole("button", { name: "Star · 1" }).click();
  expect(await page.getByRole("button", { name: "Starred · 2" }).getAttribute("title")).toBe(
    "Starred by Developer and you",
  );
  await page.getByRole("button", { name: "Starred · 2" }).click();
  await page.getByRole("button", { name: "Star · 1" }).waitFor();
});
