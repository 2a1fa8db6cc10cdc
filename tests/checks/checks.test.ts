import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { syntaxBlockers } from "../../server/checks/blockers.ts";
import { nodes } from "../support/client.ts";
import { call, inTurn, sumProject, write } from "../support/replies.ts";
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
        call("run_command", { command: "ln -s ../view.js link.js; yes 'a();' | head -n 500000 > huge.js" }),
      ),
    },
  });
  const project = await workspace.addProject({ "old.js": "old(;\n" }, { checkCommands: [] });
  await workspace.mutate("setSyntaxExclusions", { id: project.id, patterns: ["fixtures/\r\n", ""] });
  const task = await project.startTask({ allowCommands: true });
  await workspace.mutate("setSyntaxExclusions", { id: project.id, patterns: ["*"] });

  expect(await task.settled()).toMatchObject({ state: "NEEDS_INPUT", reasonCode: "SYNTAX_ERROR" });
  expect((await evidenceOf(workspace, task)).syntax).toEqual({
    clean: false,
    parsedFiles: 5,
    excludedFiles: 1,
    unparsedPaths: ["huge.js"],
    errors: [{ path: "資料/読み me.ts", line: 3 }],
  });
  expect(lastPrompt(workspace)).toContain("資料/読み me.ts:3");
  expect(await blockersOf(task, { allowUnverified: true })).toEqual(["SYNTAX_ERROR"]);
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
