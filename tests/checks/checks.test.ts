import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { syntaxBlockers } from "../../server/pulls/check-blockers.ts";
import { nodes } from "../support/client.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const EVIDENCE = `query ($id: ID!) {
  task(id: $id) {
    project { checkCommands }
    pullRequest { delivery {
      verification
      syntax { clean parsedFiles excludedFiles unparsedPaths errors { path line } }
      flags { kind message }
      checks { edges { node { id command origin status baseResult } } }
      earlierChecks { edges { node { command status } } }
    } }
  }
}`;

async function evidenceOf(workspace, { id }) {
  const { project, pullRequest } = (await workspace.query(EVIDENCE, { id })).task;
  const { delivery } = pullRequest;

  return { ...delivery, project, checks: nodes(delivery.checks), earlier: nodes(delivery.earlierChecks) };
}

/** A command that writes so many mebibytes of comments, and then a syntax error. */
const padded = (path, mebibytes) => `(yes //${"-".repeat(1021)} | head -n ${mebibytes * 1024}; echo '((') > ${path}`;
const lastPrompt = (workspace) => JSON.stringify(workspace.model.requests.at(-1).body.messages);
const blockersOf = async (task, input = {}) => (await task.merge(input)).blockers?.map(({ kind }) => kind);

test("only a new syntax error outside the frozen exclusions blocks the merge, and the reviewer is told", async () => {
  const workspace = await startWorkspace({
    roles: {
      developer: inTurn(
        write("資料/読み me.ts", "\nexport function broken( {\n"),
        write("old.js", "// Still broken\nold(;\n"),
        write("view.js", "\uFEFF#!/usr/bin/env node\r\nexport const view = <p>é</p>;\r\n"),
        write("twin-a.js", "same();\n"),
        write("twin-b.js", "same();\n"),
        write("fixtures/bad.js", "(("),
        call("run_command", { command: `ln -s ../view.js link.js; ${padded("big.js", 3)}; ${padded("huge.js", 17)}` }),
      ),
    },
  });
  const project = await workspace.addProject({ "old.js": "old(;\n" }, { checkCommands: [] });
  await workspace.mutate("updateProject", { id: project.id, syntaxExclusions: ["fixtures/\r\n", ""] });
  const task = await project.startTask({ allowCommands: true });
  await workspace.mutate("updateProject", { id: project.id, syntaxExclusions: ["*"] });

  expect(await task.settled()).toMatchObject({ state: "NEEDS_INPUT", reasonCode: "SYNTAX_ERROR" });
  expect((await evidenceOf(workspace, task)).syntax).toEqual({
    clean: false,
    parsedFiles: 6,
    excludedFiles: 1,
    unparsedPaths: ["huge.js"],
    errors: [
      { path: "資料/読み me.ts", line: 3 },
      { path: "big.js", line: 3074 },
    ],
  });
  expect(lastPrompt(workspace)).toContain("資料/読み me.ts:3");
  expect((await task.merge({ allowUnverified: true })).blockers).toMatchObject([
    { kind: "SYNTAX_ERROR", message: expect.stringContaining("me.ts:3 has a new syntax error") },
    { kind: "SYNTAX_ERROR", message: expect.stringContaining("huge.js could not be parsed, being over 16 MiB") },
  ]);

  await workspace.mutate("useCurrentSettings", { id: task.id });
  await task.settled();
  expect(await task.merge({ allowUnverified: true })).toMatchObject({ state: "MERGED" });
});

test("a commit that was never parsed cannot merge", () => {
  expect(syntaxBlockers({ inspection: null })).toMatchObject([{ kind: "SYNTAX_ERROR" }]);
});

test("a failure is compared with the base, and a rerun supersedes it and keeps it", async () => {
  const service = join(scratchFolder(), "service");
  const workspace = await startWorkspace();
  const checkCommands = [`test -e ${service}`, `test -e ${service} || grep -q 'a - b' sum.js`, "node test.js"];
  const { task, view } = await workspace.settledTask(sumProject, { checkCommands });

  expect((await evidenceOf(workspace, task)).checks.map(({ baseResult }) => baseResult)).toEqual([
    "FAILED",
    "PASSED",
    null,
  ]);
  expect(view.reason).toContain("It fails on the base too.");
  expect(lastPrompt(workspace)).toContain("It passes on the base.");

  writeFileSync(service, "");
  await workspace.mutate("rerunChecks", { id: view.pullRequest.id });
  expect((await workspace.attempt("rerunChecks", { id: view.pullRequest.id })).message).toContain(
    "Let the task finish",
  );

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect((await evidenceOf(workspace, task)).earlier.map(({ status }) => status)).toEqual([
    "FAILED",
    "FAILED",
    "PASSED",
  ]);
});

test("a declared check needs a command's approval, can block, and verifies nothing until it is adopted", async () => {
  const commands = ["node test.js", "exit 3", "echo denied"];
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", FIXED_SUM), call("declare_checks", { commands })) },
  });
  const { task } = await workspace.settledTask(sumProject, { checkCommands: [] });

  for (const command of commands) {
    const [gate] = (await task.settled()).gates;
    expect(gate.subject).toBe(command);
    await workspace.mutate("answerGate", { id: gate.id, approve: command !== "echo denied" });
  }

  const { reasonCode, pullRequest } = await task.settled();
  const { checks } = await evidenceOf(workspace, task);
  expect([reasonCode, ...checks.map(({ origin }) => origin)]).toEqual(["CHECK_FAILED", "DECLARED", "DECLARED"]);

  await workspace.mutate("dropCheck", { id: checks[1].id });
  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(await blockersOf(task)).toEqual(["UNVERIFIED"]);
  expect((await workspace.attempt("adoptCheck", { id: checks[0].id })).message).toContain("outdated");

  const [{ id }] = (await evidenceOf(workspace, task)).checks;
  await workspace.mutate("adoptCheck", { id });
  expect(await evidenceOf(workspace, task)).toMatchObject({
    verification: "PASSED",
    project: { checkCommands: ["node test.js"] },
  });
  expect((await workspace.attempt("dropCheck", { id })).message).toContain("one of your own");

  workspace.model.roles.developer = inTurn(write("a.txt", "a"), call("declare_checks", { commands: ["exit 3"] }));
  await workspace.mutate("requestChanges", { id: pullRequest.id, instructions: "More" });
  const { activities, delivery } = await task.settled();
  expect(activities.some(({ output }) => output?.includes("The user dropped the check"))).toBe(true);
  expect([delivery.verification, delivery.checks.length]).toEqual(["PASSED", 1]);
});

test("editing a check's script and deleting tests are flagged to the reviewer and the user", async () => {
  const workspace = await startWorkspace({
    roles: {
      developer: inTurn(
        write("test.js", "// Nothing to see\n"),
        write("a.spec.js", 'it("one", f);\nit.skip("two", f);\n'),
        write("b.spec.js", 'it("renamed", f);\n'),
        call("run_command", { command: "rm tests/test_sum.py contest.py" }),
      ),
    },
  });
  const project = await workspace.addProject({
    ...sumProject,
    "a.spec.js": 'it("one", f);\nit("two", f);\n',
    "b.spec.js": 'it("one", f);\n',
    "tests/test_sum.py": "def test_sum(): pass\n",
    "contest.py": "pass\n",
  });
  const task = await project.startTask({ allowCommands: true });
  await task.settled();

  const messages = (await evidenceOf(workspace, task)).flags.map(({ message }) => message);
  expect(messages).toEqual([
    "It edits what set-up or the checks run: test.js.",
    "It deletes tests: tests/test_sum.py.",
    "It leaves fewer tests in a.spec.js.",
  ]);
  for (const message of messages) expect(lastPrompt(workspace)).toContain(message);
});
