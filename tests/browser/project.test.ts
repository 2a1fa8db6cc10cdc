import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { sumProject } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { coloured } from "./colours.ts";

const ODD = "docs/読み me #1 100%.md";
const README = `<h1 align="center">Sum</h1>
<script>document.title = "ran"</script><img src="logo.svg" alt="Logo" onload="document.title = 'ran'">

![Build](https://badges.invalid/build.svg) [Guide](${ODD.split("/").map(encodeURIComponent).join("/")}) <a href="javascript:void 0">Trap</a>

\`\`\`js
const total = sum(1, 2);
\`\`\`
`;

function controlsOf(page) {
  const link = (name, scope = page) => scope.getByRole("link", { name, exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const list = (name) => page.getByRole("list", { name, exact: true });
  const tab = (name) => link(name, page.getByRole("navigation", { name: "Project" })).click();

  return { link, button, list, tab };
}

browserTest(
  "code is browsed at any version, and a line leads to its version and message",
  async ({ page, expectedErrors }) => {
    // Chromium says this on parsing the README's handler, before the sanitizer removes it.
    expectedErrors.push(/inline event handler/);

    const workspace = await startWorkspace();
    const project = await workspace.addProject({
      ...sumProject,
      ...Object.fromEntries(Array.from({ length: 230 }, (_, index) => [`many/file${index}.txt`, ""])),
      "README.md": README,
      "logo.svg":
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="18"/></svg>',
      [ODD]: "See [the code](../sum.js#L1).\n",
    });
    symlinkSync("sum.js", join(project.repository.path, "link"));
    project.repository.commit({}, "Add a link");
    const task = await project.startTask();

    const { link, button, list, tab } = controlsOf(page);

    await page.goto(workspace.link());
    await list("Projects").getByRole("link").click();

    const readme = page.getByRole("region", { name: "README" });
    await expect.poll(() => coloured(readme, "keyword")).toEqual(["const"]);
    await expect.poll(() => readme.getByRole("img").evaluate((image) => image.naturalWidth)).toBe(40);
    expect(await link("[Build]").getAttribute("href")).toBe("https://badges.invalid/build.svg");
    expect(await readme.innerHTML()).not.toMatch(/<script|onload|javascript:/);

    await list("Files").getByRole("button", { name: "many" }).click();
    await list("Files").hover({ position: { x: 50, y: 50 } });
    await expect
      .poll(async () => {
        await page.mouse.wheel(0, 3000);
        return link("file229.txt").count();
      })
      .toBe(1);

    // The tree follows the open file, and after that stays where the user puts it.
    const treeTop = () => list("Files").evaluate((rows) => rows.parentElement.scrollTop);
    await page.goto(`${workspace.server().url}/projects/${project.id}/code?path=many/file215.txt`);
    await list("Files").locator("[aria-current]").getByText("file215.txt").waitFor();
    await list("Files").evaluate((rows) => rows.parentElement.scrollTo(0, 520));
    await link("file20.txt").waitFor();
    await tab("Versions");
    await list("Versions").waitFor();
    await page.goBack();
    await expect.poll(treeTop).toBe(520);

    await link("sample", page.getByRole("navigation", { name: "Path" })).click();
    await link("Guide").click();
    await link("the code").click();
    const origin = page.getByRole("region", { name: "Where this line came from" });
    await origin.getByText("Committed by Test, not by a task").waitFor();

    await task.settled();
    await task.merge();
    await origin.getByText("Fix sum", { exact: true }).waitFor();
    await link("Blame").click();
    await page.reload();
    await page.getByRole("navigation", { name: "Blame" }).getByText("v1").waitFor();
    await link("Asked in #sample").click();
    await page.getByRole("heading", { name: "sample", level: 1 }).waitFor();
    await page.goBack();

    await link("v1", origin).click();
    await page.getByRole("region", { name: "Changes to link" }).getByText("sum.js").waitFor();
    await page.getByText("Approved by Reviewer").waitFor();
    await link("All versions").click();
    await link("1 commit made outside Wardroom").click();
    await list("Commits").getByText("Add a link").waitFor();
    await page.goBack();

    await link("Browse v0").click();
    await button("Go to file").click();
    await page.getByRole("combobox", { name: "File name" }).pressSequentially("SUM.j");
    await page.keyboard.press("Enter");
    await page.getByText("a - b").waitFor();
    await page.goto(page.url().replace("at=v0", `at=${"0".repeat(40)}`));
    await page.getByText("This history is unavailable").waitFor();

    await tab("Forks");
    await page.getByText("switch -c task-1 refs/wardroom/").waitFor();
  },
);

browserTest("a project is forked, archived, created and found in the catalog", async ({ page }) => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const { link, button, list, tab } = controlsOf(page);

  await page.goto(workspace.link().replace("/?", `/projects/${project.id}/forks?`));
  await button("Fork").click();
  await page.getByLabel("Address").fill("Not valid");
  await button("Create fork").click();
  await page.getByRole("alert").getByText("2 to 48").waitFor();
  await page.getByLabel("Address").fill("second");
  await button("Create fork").click();
  await page.getByRole("heading", { name: "sample fork" }).waitFor();

  await tab("Settings");
  await button("Archive project").click();
  await button("Restore").waitFor();
  expect(await list("Projects").getByRole("link").allTextContents()).toEqual(["sample"]);
  await tab("Issues");
  await page.getByText("No issues yet").waitFor();
  expect(await page.getByRole("link", { name: /New task|New issue|first issue/ }).count()).toBe(0);

  await link("All projects").click();
  await link("New project").click();
  await page.getByLabel("Name", { exact: true }).fill("Field Notes");
  await page.getByLabel("Description").fill("What we saw");
  await button("Create project").click();
  await page.getByRole("region", { name: "README" }).getByText("What we saw").waitFor();

  await link("All projects").click();
  await page.getByRole("searchbox", { name: "Search by name" }).pressSequentially(" FIELD-n ");
  await page.getByText("1 project", { exact: true }).waitFor();
  await link("Clear filters").click();
  await page.getByText("3 projects").waitFor();
  await list("Catalog").getByText("Forked from sample v0").waitFor();
});
