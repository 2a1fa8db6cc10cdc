import { expect } from "vitest";
import { note } from "../agreements/support.ts";
import { mergeWhenReady, writesAsTold } from "../landing/support.ts";
import { browserTest as test } from "../support/browser.ts";
import { startWorkspace } from "../support/workspace.ts";
import { pick, timeline } from "./product.ts";

test("on a phone a queued task asks for nothing, the open tab is in view, and lists and tables suit the width", async ({
  page,
}) => {
  const workspace = await startWorkspace({ roles: { developer: writesAsTold } });
  const project = await workspace.addProject(undefined, { checkCommands: ["true"] });
  const first = await project.startTask({ goal: "Write a.txt: one" });
  await first.settled();
  const second = await project.startTask({ goal: "Write b.txt: two", dependsOn: [first.id] });
  await second.settled();

  const open = (path: string) => page.goto(workspace.link().replace("/?", `${path}?`));
  const row = (name: string) => page.getByRole("list", { name: "Tasks" }).getByRole("link", { name });
  await page.setViewportSize({ width: 390, height: 800 });

  await open("/tasks");
  await row("Task 2").getByText("Next: Read the changes, then merge.").waitFor();
  await pick(page, "Status", "Ready to merge");
  await page.waitForURL("**/tasks?status=*");
  await row("Task 2").waitFor();
  await mergeWhenReady(workspace, second);
  await row("Task 2").waitFor({ state: "detached" });
  await row("Task 1").getByText("Ready to merge").waitFor();
  await pick(page, "Status", "In the merge queue");
  await row("Task 2").getByText("In the merge queue").waitFor();
  await row("Task 2").getByText("Next:").waitFor({ state: "detached" });
  expect(await row("Task 1").count()).toBe(0);

  await open(`/projects/${project.id}/pulls`);
  const title = page.getByRole("list", { name: "Pull requests" }).getByText("Write a.txt: one");
  await expect.poll(() => title.evaluate((element) => element.clientWidth)).toBeGreaterThan(340);

  await open(`/projects/${project.id}/settings`);
  const tab = (name: string) => page.getByRole("navigation", { name: "Project" }).getByRole("link", { name });
  await expect
    .poll(async () => {
      const [code, settings] = await Promise.all([tab("Code").boundingBox(), tab("Settings").boundingBox()]);
      return { isOneLine: code.y === settings.y, isInView: settings.x + settings.width <= 390 };
    })
    .toEqual({ isOneLine: true, isInView: true });

  const sentence = "How many tasks run at once in the whole workspace";
  await note(workspace, project.roomId, `| A | B | C |\n|---|---|---|\n| ${sentence} | ${sentence} | ${sentence} |`);
  await open(`/rooms/${project.roomId}`);
  const prose = timeline(page).getByRole("table");
  await expect.poll(() => prose.evaluate((table) => table.scrollWidth - table.clientWidth)).toBeGreaterThan(100);

  await open("/usage");
  const table = page.getByRole("table", { name: "Totals" });
  await expect.poll(() => table.evaluate((element) => element.getBoundingClientRect().right)).toBeLessThanOrEqual(390);
});
