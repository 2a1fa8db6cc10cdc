import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { call, inTurn } from "../support/replies.ts";
import { button, execute, pick, serveProject } from "./product.ts";

test("a gate shows every character, and what the user allows can be taken back in the settings", async ({ page }) => {
  const developer = inTurn(
    call("run_command", { command: "echo safe\u202E\u200B; true" }),
    call("run_command", { command: "git status --short" }),
  );
  const product = await serveProject((request) =>
    request.tools.includes("write_file") ? developer(request) : { text: "OK" },
  );
  const gate = page.getByRole("main").getByRole("region", { name: "Approval needed" });

  await page.goto(product.link);
  await execute(page, "Look around");
  await gate.getByText("echo safeU+202EU+200B; true").waitFor();
  expect(await gate.getByRole("button").allInnerTexts()).toEqual(["Deny", "Approve"]);

  await gate.getByLabel("Reason for denying").fill("It hides something.");

  await page.keyboard.press("Enter");

  await button(gate, "Always allow “git status …” in this project").click();
  await gate.waitFor({ state: "hidden" });

  const { project } = await product.mutate(
    "inspectRepository",
    { path: product.repository.path },
    "... on RepositoryInspection { project { id } }",
  );
  await page.goto(`${product.origin}/projects/${project.id}/settings?page=approvals`);
  await pick(page, "Approval of set-up and checks", "Ask before they next run");
  await page.getByRole("button", { name: /Approval of set-up.*Ask before/ }).waitFor();

  await button(page, "Remove git status").click();
  await page.getByText("None. Choose “Always allow”").waitFor();

  await page.goto(`${product.origin}/settings/sandbox`);
  await page.getByText("WARDROOM_SANDBOX is set to off. Restart Wardroom without it.").waitFor();
  await page.getByLabel("Add a host").fill("localhost");
  await button(page, "Allow").click();
  await page.getByText("“localhost” is this machine").waitFor();

  await page.getByLabel("Add a host").fill("packages.test, *.mirror.test");
  await button(page, "Allow").click();

  await button(page, "Remove packages.test").click();
  await expect
    .poll(() => page.getByRole("list", { name: "Allowed hosts" }).getByRole("listitem").allInnerTexts())
    .toEqual(["*.mirror.test"]);
});
