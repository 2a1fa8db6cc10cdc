import { join } from "node:path";
import { expect, test } from "vitest";
import { approve, call, FIXED_SUM, inTurn, sumProject, WRONG_SUM, write } from "../support/replies.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { scriptedTeam, startWorkspace } from "../support/workspace.ts";

const CHECK = ["--check", "node test.js"];

async function commandLine(roles = {}) {
  const model = await scriptedTeam(roles);
  const data = join(scratchFolder(), "data");

  function start(args, { repository = createRepository(sumProject), env = model.env } = {}) {
    const child = wardroom(["run", "Fix sum", "--json", "--data", data, ...args], { cwd: repository.path, env });
    const base = repository.head();
    const result = child.then(({ exitCode, stdout, stderr }) => ({
      exitCode,
      stderr,
      report: JSON.parse(stdout),
      moved: repository.head() !== base,
      repository,
    }));

    return { child, result };
  }

  return { model, start, run: (...args) => start(...args).result };
}

test("run checks, reviews and merges, and prints one object", async () => {
  const { exitCode, report, repository } = await (await commandLine()).run([...CHECK, "--merge"]);

  expect(exitCode).toBe(0);
  expect(report).toEqual({
    status: "merged",
    reason: null,
    pullRequest: 1,
    commit: repository.head(),
    checks: [{ command: "node test.js", status: "passed", exitCode: 0 }],
    review: { verdict: "approve" },
  });
  expect(repository.read("sum.js")).toBe(FIXED_SUM);
});

test("a failed check blocks the merge, whatever the reviewer says", async () => {
  const { run } = await commandLine({ developer: inTurn(write("sum.js", WRONG_SUM)), reviewer: () => approve });

  expect(await run([...CHECK, "--merge"])).toMatchObject({
    exitCode: 1,
    moved: false,
    report: {
      status: "blocked",
      reason: expect.stringContaining("node test.js"),
      checks: [{ status: "failed", exitCode: 1 }],
      review: null,
    },
  });
});

test("with no checks, --merge also needs --allow-unverified", async () => {
  const { run } = await commandLine();

  expect(await run(["--merge"])).toMatchObject({
    exitCode: 1,
    moved: false,
    report: { status: "blocked", reason: expect.stringContaining("--allow-unverified") },
  });
  expect(await run(["--merge", "--allow-unverified"])).toMatchObject({ exitCode: 0, moved: true });
});

test("a pipe denies a command unless it was allowed in advance, and shows it as text", async () => {
  const { run } = await commandLine({
    developer: inTurn(call("run_command", { command: `echo '${FIXED_SUM}' > sum.js # \u001b[2J` })),
  });
  const denied = await run(CHECK);

  expect(denied).toMatchObject({
    exitCode: 1,
    report: { status: "failed" },
    stderr: expect.stringContaining("Denied"),
  });
  expect(denied.stderr).not.toContain("\u001b");
  expect(await run([...CHECK, "--allow-commands"])).toMatchObject({
    exitCode: 0,
    moved: false,
    report: { status: "ready" },
  });
});

test.for([
  [["--wrong"], {}, "unknown option"],
  [["--repo", "/nowhere/at/all"], {}, "/nowhere/at/all"],
  [["--base", "nope"], {}, "no branch named nope"],
  [[], { env: {} }, "No model is connected"],
])("wrong usage or set-up exits with 2 and still prints an object (%#)", async ([args, options, reason]) => {
  const { run } = await commandLine();

  expect(await run(args, options)).toMatchObject({
    exitCode: 2,
    report: { status: "failed", reason: expect.stringContaining(reason), checks: [] },
  });
});

test("two runs that start together share one server", async () => {
  const { run } = await commandLine();
  const results = await Promise.all([run([...CHECK, "--merge"]), run([...CHECK, "--merge"])]);

  expect(results.map(({ report }) => report.status)).toEqual(["merged", "merged"]);
});

test("Ctrl-C cancels the task", async () => {
  const { model, start } = await commandLine({ developer: () => ({ chunks: [], end: "stall" }) });
  const { child, result } = start(CHECK);
  await expect.poll(() => model.requests.length).toBe(1);
  child.kill("SIGINT");

  expect(await result).toMatchObject({ exitCode: 1, report: { status: "failed", reason: "The task was cancelled." } });
});

test("run uses a server that is up, and a second server names the first and leaves", async () => {
  const workspace = await startWorkspace({ child: true });
  const { repository } = await workspace.addProject();

  const { stdout } = await wardroom(["run", "Fix sum", "--repo", repository.path], {
    env: { WARDROOM_DATA: workspace.data },
  });
  expect(stdout).toMatch(/^Ready to merge into main: pull request 1 at \w+\n {2}check passed: node test.js/);

  const second = await wardroom(["serve", "--data", workspace.data, "--port", "0"]);
  expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(workspace.server().url) });
});
