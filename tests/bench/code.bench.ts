import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Versions } from "../../server/tables/versions.ts";
import { browserTest } from "../support/browser.ts";
import { createRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { figure, printTable } from "./figures.ts";

const FILES = 20_000;
const VERSIONS = 200;
const LONG_LINES = 3000;

/** Half of the files lie in one folder, and the rest in a hundred. */
const pathOf = (index) => (index % 2 ? `flat/file${index}.ts` : `src/part${index % 200}/file${index}.ts`);

/** Each commit after the first changes 50 files, and one line of a long file. Returns the commits, oldest first. */
function fill(repository) {
  const lines = Array.from({ length: LONG_LINES }, (_, index) => `export const line${index} = "first";\n`);
  const data = (text) => `data ${text.length}\n${text}\n`;
  const file = (path, text) => `M 100644 inline ${path}\n${data(text)}`;
  let input = "";

  for (let turn = 0; turn <= 2 * VERSIONS; turn += 1) {
    const changed = Array.from({ length: turn ? 50 : FILES }, (_, index) => (turn ? (turn - 1) * 50 : 0) + index);
    lines[turn * 7] = `export const changed${turn} = ${turn};\n`;

    input += `commit refs/heads/main\ncommitter Test <test@example.com> ${1.7e9 + turn} +0000\n${data(`Change ${turn}`)}`;
    input += file("README.md", "# Large\n") + file("long.ts", lines.join(""));
    input += changed.map((index) => file(pathOf(index), `export const value${index} = ${turn};\n`)).join("");
  }
  execFileSync("git", ["fast-import", "--quiet"], { cwd: repository.path, input });

  return repository.git("rev-list", "--reverse", "main").split("\n");
}

/** Processor time so far, which other work on the machine inflates far less than the time on the clock. */
async function processorMs(devtools) {
  // On Linux, these four count hundredths of a second for this process and for its children that have ended.
  const ticks = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(11, 15);
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");

  return {
    server: ticks.reduce((sum, count) => sum + Number(count) * 10, 0),
    page: processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime * 1000 : 0), 0),
  };
}

browserTest("Code and Versions on a repository of 20,000 files", async ({ browser, page }) => {
  const repository = createRepository({}, { commit: false });
  const commits = fill(repository);
  const workspace = await startWorkspace();

  repository.git("update-ref", "refs/heads/main", commits[0]);
  const { id } = await workspace.mutate("addProject", { path: repository.path });
  repository.git("update-ref", "refs/heads/main", commits.at(-1));

  // Every other commit is a version, so each follows one that was made outside Wardroom.
  workspace
    .server()
    .services.store.writer({ kind: "SERVER" })
    .commit((tx) => {
      for (let number = 1; number <= VERSIONS; number += 1) {
        const [previousCommit, commit] = commits.slice(2 * number - 1);
        const developer = { name: "Developer", model: "scripted" };
        const receipt = {
          commit,
          previousCommit,
          developer,
          checks: [],
          models: [],
          unverified: true,
          review: null,
          mergedBy: "the user",
        };
        Versions.create(tx, { projectId: 1, number, branch: "main", commit, receipt }, "version.created");
      }
    });

  const link = (name, list) =>
    (list ? page.getByRole("list", { name: list, exact: true }) : page).getByRole("link", { name, exact: true });
  const devtools = await browser.newBrowserCDPSession();
  const rows = [];

  /** From the action to the text being on the page. */
  async function measure(name, target, act, text) {
    await target.waitFor();
    const before = await processorMs(devtools);
    const start = performance.now();
    await act(target);
    await page.waitForFunction((wanted) => document.body.textContent.includes(wanted), text);

    const elapsed = performance.now() - start;
    const after = await processorMs(devtools);
    const times = [elapsed, after.server - before.server, after.page - before.page];
    rows.push([name, ...times.map((time) => `${figure(time)} ms`)]);
  }
  const click = (target) => target.dispatchEvent("click");

  page.setDefaultTimeout(120_000);
  await page.goto(workspace.link().replace("/?", `/projects/${id}/forks?`));
  await measure("Open Code, with its README", link("Code"), click, "README.mdLarge");
  await measure("Open a folder of 10,000 files", link("flat", "Folder"), click, "file11.ts");

  await page.getByRole("button", { name: "Go to file" }).click();
  const finder = page.getByRole("combobox", { name: "File name" });
  await measure("Go to file, first search", finder, (field) => field.fill("19998"), "file19998.ts");
  await measure("Go to file, next search", finder, (field) => field.fill("flat 17777"), "file17777.ts");
  await page.keyboard.press("Escape");

  await measure("Open a file of 3,000 lines", link("long.ts", "Files"), click, "line2999");
  await measure("Blame it across 400 commits", link("Blame"), click, "Change 4");
  await measure("Open Versions, with 200", link("Versions"), click, "1 commit made outside Wardroom");
  await measure("Open a version and its diff", page.getByRole("link", { name: /^v200/ }), click, "value19901");

  await page.getByRole("button", { name: "Version to compare with" }).click();
  const first = page.getByRole("option", { name: "v0", exact: true });
  await measure("Compare it with v0, where every file differs", first, (option) => option.click(), "20001 files");

  printTable("Code and Versions on 20,000 files", ["Action", "Clock", "Server and Git", "Page"], rows);
});
