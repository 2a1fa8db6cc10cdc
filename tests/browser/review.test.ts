import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { approve, FIXED_SUM, finding, inTurn, reject, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, pane, pick } from "./product.ts";

const numbered = (count, word = "line") => Array.from({ length: count }, (_, n) => `${word} ${n + 1}\n`).join("");

browserTest(
  "notes sit at their lines wherever those are, and go back to the developer",

  async ({ page }) => {
    const workspace = await startWorkspace({
      roles: {
        developer: inTurn(
          write("sum.js", FIXED_SUM),
          write("long.txt", numbered(200).replace("line 100\n", "changed\n")),
          write("wide.txt", numbered(2500, "row")),
        ),
        reviewer: () =>
          reject([
            finding({ path: "long.txt", line: 150, problem: "Far from the change." }),
            finding({ path: "test.js", line: 2, problem: "In an untouched file." }),
            finding({ path: "wide.txt", line: 2400, problem: "Deep in a big file." }),
          ]),
      },
    });
    const { task, project } = await workspace.settledTask({ ...sumProject, "long.txt": numbered(200) });
    const rowAbove = (text) =>
      page
        .locator("tr article", { hasText: text })
        .evaluate((note) => note.closest("tr").previousElementSibling.textContent);
    const isFileNameInSight = () =>
      page.locator("section[aria-label^='Changes to'] > header").evaluate((header) => {
        const { x, y, width } = header.getBoundingClientRect();
        return header.contains(document.elementFromPoint(x + width / 2, y + 2));
      });

    await page.goto(workspace.link());
    await page.goto(`${workspace.server().url}/rooms/${project.roomId}?task=${task.id}`);
    await page.getByRole("link", { name: "wide.txt:2400" }).click();
    expect(await rowAbove("Deep in a big file.")).toContain("row 2400");
    await expect.poll(isFileNameInSight).toBe(true);
    await page.getByRole("link", { name: "Previous part" }).first().click();
    await page.getByText("row 1001", { exact: true }).waitFor();
    expect(await page.getByText("row 2400", { exact: true }).count()).toBe(0);
    await page.getByRole("link", { name: "Previous part" }).last().click();
    await page.getByText("row 1", { exact: true }).waitFor();

    const files = page.getByRole("list", { name: "Changed files" });
    await files.getByText("test.js").click();
    expect(await rowAbove("In an untouched file.")).toContain("sum is right");

    await page.getByRole("searchbox", { name: "Find a file" }).fill("LONG");
    await expect.poll(() => files.getByRole("link").count()).toBe(1);
    await files.getByRole("link").click();
    expect(await rowAbove("Far from the change.")).toContain("line 150");

    await button(page, "Last 20").first().click();
    await button(page, "Comment on line 80").click();
    await page.getByRole("textbox", { name: "Comment", exact: true }).fill("Explain this line.");
    await button(page, "Add comment").click();
    await page.getByRole("article", { name: "Comment" }).waitFor();
    expect(await rowAbove("Explain this line.")).toContain("line 80");
    await button(page, "Split").click();
    await button(page, "Comment on line 81 before the change").click();
    expect(await rowAbove("Explain this line.")).toContain("line 80");

    const columns = () => page.locator(".d2h-diff-table").first().locator("col").count();
    await expect.poll(columns).toBe(4);
    await page.setViewportSize({ width: 390, height: 860 });
    await button(page, "Unified").waitFor({ state: "detached" });
    await expect.poll(columns).toBe(2);
    await page.setViewportSize({ width: 1440, height: 860 });
    await button(page, "Unified").waitFor();

    const tab = (name) => pane(page).getByRole("link", { name, exact: true }).click();
    await tab("Review");
    await page.getByRole("textbox", { name: "Comment on the pull request" }).fill("Never mind.");
    await button(page, "Add comment").click();
    const mistake = page.getByRole("article", { name: "Comment" }).filter({ hasText: "Never mind." });
    await button(mistake, "Delete comment").click();
    await mistake.waitFor({ state: "detached" });

    workspace.model.roles.reviewer = () => approve;
    await button(page, "Ask for another review").click();
    await page.getByRole("textbox", { name: "Instructions" }).fill("Those lines are fine.");
    await button(page, "Ask").click();
    await page.getByRole("region", { name: "Earlier reviews of this commit" }).getByText("Changes requested").waitFor();

    workspace.model.roles.developer = inTurn(write("README.md", "# Sum\n\nExplained.\n"));
    await button(page, "Request changes").click();
    await button(page, "Send back").click();
    await page.getByText("Sent to the developer").waitFor();
    await task.settled();
    expect(workspace.model.requests.findLast(({ tools }) => tools.includes("write_file")).prompt).toContain(
      "line 80\nExplain this line.",
    );

    // The page must catch up with the server first: a new delivery replaces the tab, and any menu open in it.
    await tab("Changes");
    await files.getByText("README.md").waitFor();
    await pane(page).getByText("Ready to merge").first().waitFor();
    await pick(page, "Compare with", /Against delivery 1/);
    await page.getByText("Explained.", { exact: true }).waitFor();

    await tab("Review");
    await pick(page, "Delivery", /Delivery 1/);
    await page.getByText("Outdated", { exact: true }).waitFor();
  },
);
