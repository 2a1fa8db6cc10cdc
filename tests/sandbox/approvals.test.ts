import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scriptsAmong } from "../../server/checks/scripts.ts";
import { isCovered, prefixOf } from "../../server/commands/prefixes.ts";
import { useLimits } from "../support/limits.ts";
import { isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const run = (command, options = {}) => call("run_command", { command, ...options });

test.each([
  ["npm test -- --watch=false", "npm test"],
  ["npm  run lint --fix", "npm run lint"],
  ["python3 -m pytest -x", "python3 -m pytest"],
  ["node -e '1 + 1'", "node -e '1 + 1'"],
  ["ls", "ls"],
  ["bash -c 'a; b'", null],
  ["/usr/bin/env npm test", null],
  ["CI=1 npm test", null],
  ["npm test && ls", null],
])("the rule offered for %j is %j", (command, prefix) => {
  expect(prefixOf(command)).toBe(prefix);
});

test("a prefix covers whole words of one simple command, and nothing chained, substituted or redirected", () => {
  const covered = ["", " -- -t 'a; b | $c'", ' "two words" src/*.js'];
  const chained = ["; ls", " && ls", " || ls", " | cat", " & ls", "\nls", "\rls", " #\nls", " \\\nls"];
  const substituted = [" $(ls)", " `ls`", ' "$(ls)"', ' "`ls`"', " $HOME", " <(ls)", " {a,b}", " $'\\''; ls'"];
  const others = [" > out", " 2>&1", " < in", " <<< x", "s", " 'open", ` "\\"'"; ls #'`];

  for (const rest of covered) expect(isCovered(`npm test${rest}`, ["npm test"]), rest).toBe(true);
  for (const rest of [...chained, ...substituted, ...others])
    expect(isCovered(`npm test${rest}`, ["npm test"]), rest).toBe(false);
  expect(isCovered("npm", ["npm test"])).toBe(false);
});

test("a command's scripts are the files that it names and its program's manifests", () => {
  const paths = ["package.json", "web/package.json", "Makefile", "ci/all tests.sh", "web/t.js", "at.js", "src/a.js"];

  expect(scriptsAmong(paths, ["npm test src"])).toEqual(["package.json", "web/package.json"]);
  expect(scriptsAmong(paths, ['"./ci/all tests.sh"', "sh -c 'cd web&&node t.js'"])).toEqual([
    "ci/all tests.sh",
    "web/t.js",
  ]);
});

test("“always” spares later commands with that prefix in that project, until the rule is removed", async () => {
  const developer = inTurn(
    write("sum.js", FIXED_SUM),
    run("node test.js"),
    run("node test.js -v"),
    run("node test.js; ls"),
  );
  const workspace = await startWorkspace({ roles: { developer } });
  const { project, task, view } = await workspace.settledTask();
  const firstGate = async (owner) => (await (await owner.startTask()).settled()).gates[0].subject;

  expect(view.gates[0].detail).toContain("There is no sandbox");
  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true, choice: "always" });

  expect((await task.settled()).gates).toMatchObject([{ subject: "node test.js; ls", choices: [] }]);
  expect(await firstGate(await workspace.addProject())).toBe("node test.js");

  await workspace.mutate("removeCommandPrefix", { projectId: project.id, prefix: "node test.js" });
  expect(await firstGate(project)).toBe("node test.js");
});

test("set-up and checks ask once per project, and again when a delivery changes their scripts", async () => {
  const workspace = await startWorkspace();
  const { project, task, view } = await workspace.settledTask(sumProject, {
    setupCommand: "touch set-up",
    scriptApproval: null,
  });
  expect(view.gates).toMatchObject([{ kind: "SCRIPTS", subject: "touch set-up\nnode test.js" }]);

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: false, answer: "Not yet." });
  expect(await task.settled()).toMatchObject({ state: "FAILED", reason: expect.stringContaining("Not yet.") });
  expect(existsSync(join(view.worktreePath, "set-up"))).toBe(false);

  await workspace.mutate("retryTask", { id: task.id });
  await workspace.mutate("answerGate", { id: (await task.settled()).gates[0].id, approve: true });
  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");

  workspace.model.roles.developer = inTurn(write("test.js", "// Nothing to fail.\n"));
  const second = await project.startTask();
  const { gates, delivery, pullRequest } = await second.settled();
  expect(gates).toMatchObject([{ kind: "SCRIPTS", detail: expect.stringContaining("what they run: test.js.") }]);
  expect(delivery.checks).toMatchObject([{ status: "PENDING" }]);

  await workspace.mutate("answerGate", { id: gates[0].id, approve: true });
  await second.settled();
  workspace.model.roles.developer = inTurn(write("sum.js", FIXED_SUM));
  await workspace.mutate("requestChanges", { id: pullRequest.id, instructions: "Fix sum too." });

  expect(await second.settled()).toMatchObject({ gates: [], delivery: { number: 2, checks: [{ status: "PASSED" }] } });
});

test("one approval answers the gates that its rule covers in the project's other tasks, and no others", async () => {
  const workspace = await startWorkspace({ roles: { developer: inTurn(run("node test.js")) } });
  const settings = { setupCommand: "true", scriptApproval: null };
  const project = await workspace.addProject(sumProject, settings);
  const other = await workspace.addProject(sumProject, settings);
  const tasks = [await project.startTask(), await project.startTask(), await other.startTask()];
  const waiting = () => Promise.all(tasks.map(async (task) => (await task.settled()).gates[0]));

  await workspace.mutate("answerGate", { id: (await waiting())[0].id, approve: true });
  const gates = await waiting();
  expect(gates.map(({ kind }) => kind)).toEqual(["COMMAND", "COMMAND", "SCRIPTS"]);

  await workspace.mutate("answerGate", { id: gates[0].id, approve: true, choice: "always" });
  expect((await waiting()).map((gate) => gate?.kind)).toEqual([undefined, undefined, "SCRIPTS"]);
});

test("approval in advance and a check that the user typed hold for their own task alone", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject(sumProject, { scriptApproval: null });
  const stateWith = async (options) => (await (await project.startTask(options)).settled()).state;

  expect(await stateWith({ allowCommands: true })).toBe("AWAITING_ACCEPTANCE");
  expect(await stateWith({ checkCommands: ["node test.js", "true"] })).toBe("AWAITING_ACCEPTANCE");
  expect(await stateWith({})).toBe("NEEDS_APPROVAL");
});

test("a budget waits in place too, while a background command runs", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(run("echo $$ > pid.txt; exec sleep 600", { background: true })) },
  });
  await workspace.mutate("updateWorkspace", { taskTokenBudget: 1 });
  const task = await (await workspace.addProject()).startTask({ allowCommands: true });
  const { gates, worktreePath } = await task.settled();
  const pidFile = join(worktreePath, "pid.txt");
  const pid = () => existsSync(pidFile) && readFileSync(pidFile, "utf8").trim();

  await expect.poll(pid).toBeTruthy();
  expect(await task.view()).toMatchObject({ gates: [{ kind: "BUDGET" }], runs: [{ status: "RUNNING" }] });
  expect(isRunning(pid())).toBe(true);

  await workspace.mutate("answerGate", { id: gates[0].id, approve: false });

  expect((await task.settled()).reasonCode).toBe("BUDGET_SPENT");
  expect(isRunning(pid())).toBe(false);
});

test("a background command lives through a gate, and is gone before the delivery is pinned", async () => {
  useLimits({ stopGraceMs: 30_000 });
  const server = "trap 'echo late > last-words.txt; exit' TERM; sleep 600 & echo $! > pid.txt; wait";
  const workspace = await startWorkspace({
    roles: { developer: inTurn(run(server, { background: true }), run("true"), write("sum.js", FIXED_SUM)) },
  });
  const { repository, task, view } = await workspace.settledTask();
  const pidFile = join(view.worktreePath, "pid.txt");
  const pid = () => existsSync(pidFile) && readFileSync(pidFile, "utf8").trim();

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });
  const { gates } = await task.settled();
  await expect.poll(pid).toBeTruthy();
  expect(gates).toMatchObject([{ subject: "true" }]);
  expect(isRunning(pid())).toBe(true);

  await workspace.mutate("answerGate", { id: gates[0].id, approve: true });
  const { state, delivery } = await task.settled();

  expect(state).toBe("AWAITING_ACCEPTANCE");
  expect(isRunning(pid())).toBe(false);
  expect(repository.git("show", `${delivery.commit}:last-words.txt`)).toBe("late");
});
