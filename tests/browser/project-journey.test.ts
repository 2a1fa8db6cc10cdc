import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { approve, FIXED_SUM, finding, inTurn, reject, write } from "../support/replies.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, openMenu, pane, pick, taskAction, timeline } from "./product.ts";

const SAID = "Totals come out negative on the invoice page.";

browserTest(
  "a chat message becomes a revised task, a closed issue, a version, a fork and an export",

  async ({ page }) => {
    const workspace = await startWorkspace({
      roles: { reviewer: () => reject([finding({ problem: "Nothing says what it does." })], ["I ran nothing."]) },
    });
    const project = await workspace.addProject();
    const note = (body) => workspace.mutate("sendMessage", { roomId: project.roomId, body, intent: "NOTE" });

    const link = (name, scope = page) => scope.getByRole("link", { name, exact: typeof name === "string" });
    const tab = (name) => link(name, page.getByRole("navigation", { name: "Project" })).click();
    const instruction = page.getByRole("textbox", { name: "Instruction" });
    const sources = pane(page).getByRole("navigation", { name: "Sources" });

    for (let count = 1; count <= 20; count += 1) await note(count === 7 ? SAID : `Aside ${count}`);
    await page.goto(workspace.link());
    await page.goto(`${workspace.server().url}/projects/${project.id}/tasks`);

    await link("Start the first task").click();
    await page.getByRole("heading", { name: "New task in sample" }).waitFor();
    await page.getByRole("form", { name: "New task" }).getByText("Ready", { exact: true }).waitFor();
    await link("Back").click();

    // An issue suggests an instruction, and the draft outlasts the tabs.
    await tab("Issues");
    await link("Open the first issue").click();
    await page.getByLabel("Title").fill("Sum subtracts");
    await page.getByLabel("Description").fill("It should **add**.");
    await button(page, "Open issue").click();
    await page.getByLabel("Comment on the issue").fill("Seen since Monday.");
    await button(page, "Add comment").click();
    await page.getByRole("article", { name: "Comment" }).getByText("Seen since Monday.").waitFor();
    await button(page, "Create task").click();
    await page.getByRole("region", { name: "Issue" }).getByText("Sum subtracts").waitFor();
    expect(await instruction.inputValue()).toBe("Resolve issue #1.");
    await instruction.fill("Make sum add");
    await page.goBack();

    // A message is attached without touching the draft, and Back finds the room as it was.
    await tab("Chat");
    await timeline(page).getByText("Aside 20").waitFor();
    await timeline(page).evaluate((log) => log.scrollTo(0, 150));
    const message = timeline(page).getByRole("article").filter({ hasText: SAID });
    const source = page.getByRole("region", { name: "Source message" });

    const roomScrolled = () => timeline(page).evaluate((log) => log.scrollTop);

    /** Gives how far the room was scrolled when the composer opened. */
    async function attach() {
      await openMenu(message);
      const place = await roomScrolled();
      await page.getByRole("menuitem", { name: "Create task" }).click();
      await source.getByText(SAID).waitFor();

      return place;
    }

    const place = await attach();
    await button(page, "Detach the source message").click();
    await source.waitFor({ state: "detached" });
    await link("Back").click();
    await expect.poll(roomScrolled).toBe(place);

    await attach();
    await page.reload();
    await source.getByText(SAID).waitFor();
    expect(await instruction.inputValue()).toBe("Make sum add");
    expect(workspace.model.requests).toEqual([]);

    // The reviewer rejects it, and a revision carries both sources on.
    await button(page, "Start task").click();
    await pane(page).getByRole("region", { name: "Findings" }).getByText("Nothing says what it does.").waitFor();
    await pane(page).getByRole("region", { name: "Limitations" }).getByText("I ran nothing.").waitFor();
    await sources.getByText(SAID).waitFor();

    const { roles } = workspace.model;
    Object.assign(roles, { developer: inTurn(write("sum.js", `// Adds.\n${FIXED_SUM}`)), reviewer: () => approve });
    await button(pane(page), "Revise").click();
    await source.getByText("Carried over").waitFor();
    await instruction.fill("Say what sum does");
    await button(page, "Start task").click();
    await sources.getByText("Revises #1").waitFor();
    await pane(page).getByText("Ready to merge").waitFor();
    expect(workspace.model.requests.at(-1).prompt).toMatch(/Totals come out.*Seen since Monday.*Nothing says/s);

    // The merge closes the issue under the user's eyes.
    await link(/For issue #1/, sources).click();
    await link(/Say what sum does/).click();
    await button(pane(page), "Accept and merge").click();
    await link(/by pull request #2/).waitFor();
    await link("Timeline", pane(page)).click();
    await pane(page).getByText("Issue #1 closed").waitFor();

    await link("All issues").click();
    await page.getByRole("searchbox", { name: "Search issues" }).fill("monday");
    await link(/Sum subtracts.*Closed/).waitFor();
    await pick(page, "State", "Open");
    await page.getByText("No issue matches").waitFor();

    await taskAction(page, "Show on the project's timeline");
    const entries = page.getByRole("list", { name: "Timeline" });
    const marked = entries.locator("[aria-current]");
    const scrolled = () => entries.evaluate((list) => list.parentElement.scrollTop);
    await marked.getByText("Task 2").waitFor();
    await link("Show the latest").click();
    await link(/Version v1/, entries).waitFor();

    // A new entry above does not move what is being read, and Back finds the same place.
    await entries.evaluate((list) => list.parentElement.scrollTo(0, 260));
    await workspace.mutate("createIssue", { projectId: project.id, title: "Round the totals" });
    await expect.poll(scrolled).toBe(312);
    await link(/Source attached/, entries)
      .first()
      .click();
    await link(/Source of task 1/, message).waitFor();
    await link(/Source of task 2/, message).waitFor();
    await page.goBack();
    await expect.poll(scrolled).toBe(312);

    await tab("Tasks");
    await link(/Task 1.*Its revision landed.*Pull request #1.*scripted.*3 responses/).waitFor();
    await tab("Pull requests");
    await link(/#1.*Closed/).waitFor();

    // v1 beside v0, and from there to the timeline and back.
    await tab("Versions");
    await link(/^v0/).waitFor();
    await link(/^v1/).click();
    await link("Show on the timeline").click();
    await link(/Version v1/, marked).click();
    await page.reload();
    const changes = page.getByRole("region", { name: "Changes to sum.js" });
    await changes.getByText("// Adds.").waitFor();
    expect(await changes.innerText()).toMatch(/a - b.*a \+ b/s);

    await button(page, "Fork").click();
    await button(page, "Create fork").click();
    await page.getByRole("heading", { name: "sample fork" }).waitFor();
    await link("sum.js", page.getByRole("list", { name: "Files" })).click();
    await page.getByText("// Adds.").waitFor();
    await tab("Forks");
    await link("sample v1").click();

    await page.getByRole("heading", { name: "sample", exact: true }).waitFor();
    await tab("Settings");
    await link("Data", page.getByRole("navigation", { name: "Sections" })).click();
    const [download] = await Promise.all([page.waitForEvent("download"), link("Download Git bundle").click()]);
    const clone = join(scratchFolder(), "clone");
    project.repository.git("clone", "--quiet", await download.path(), clone);

    const trees = (repository, ...names) => repository.git("rev-parse", ...names.map((name) => `${name}^{tree}`));
    expect(trees(openRepository(clone), "HEAD", "v1", "v0")).toBe(trees(project.repository, "main", "main", "main~"));

    // General has the story in brief, and belongs to no project.
    await link(/^General/).click();
    await timeline(page).getByText("Task 2 landed on main as v1").waitFor();
    await link("New task").click();
    await instruction.fill("Round the totals");
    expect(await button(page, "Start task").isDisabled()).toBe(true);
    await pick(page, "Project", "sample fork");
    await page.getByRole("heading", { name: "New task in sample fork" }).waitFor();
  },
);
