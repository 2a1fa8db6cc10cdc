import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nodes } from "../support/client.ts";
import { isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const UNSETTLED = `{ unsettledRuns { edges { node {
  id kind recovery { state processes { pid alive } actions { reattach { open } retry { open } abandon { open } } }
} } } }`;

const unsettled = async (workspace) => nodes((await workspace.query(UNSETTLED)).unsettledRuns);

/** A command that runs until the test lets it go, then exits with 0. */
function heldCommand(prefix = "") {
  const folder = scratchFolder();
  const [pidFile, releaseFile] = [join(folder, "pid"), join(folder, "release")];
  const release = () => writeFileSync(releaseFile, "");
  onTestFinished(release);

  return {
    command: `${prefix} echo $$ >> ${pidFile}; while [ -d ${folder} ] && [ ! -e ${releaseFile} ]; do sleep 0.05; done`,
    release,
    pids: () => readFileSync(pidFile, "utf8").trim().split("\n"),
    started: () => expect.poll(() => existsSync(pidFile) && readFileSync(pidFile, "utf8")).toMatch(/\d\n/),
  };
}

async function crash(workspace) {
  await workspace.server().stop("SIGKILL");
  await workspace.start();
}

test("a reattached developer goes on from its conversation once its command ends, without running it again", async () => {
  const held = heldCommand();
  const workspace = await startWorkspace({
    child: true,
    roles: { developer: inTurn(call("run_command", { command: held.command })) },
  });
  const task = await (await workspace.addProject()).startTask({ allowCommands: true });
  await held.started();
  await crash(workspace);

  const [run] = await unsettled(workspace);
  expect(run.recovery).toEqual({
    state: "SURVIVING",
    processes: [{ pid: Number(held.pids()[0]), alive: true }],
    actions: { reattach: { open: true }, retry: { open: false }, abandon: { open: false } },
  });
  for (const action of ["retryTask", "abandonTask"])
    expect((await workspace.attempt(action, { id: task.id })).__typename).toBe("InvalidStateError");

  workspace.model.roles.developer = inTurn(write("sum.js", FIXED_SUM));
  await workspace.mutate("reattachRun", { id: run.id });
  await crash(workspace);
  expect((await unsettled(workspace))[0].recovery.state).toBe("WATCHED");
  expect(workspace.model.requests).toHaveLength(1);

  held.release();
  await expect.poll(async () => (await task.view()).state).toBe("AWAITING_ACCEPTANCE");
  expect(workspace.model.requests[1].body.messages.map(({ role }) => role)).toContain("tool");
  expect([held.pids().length, await unsettled(workspace)]).toEqual([1, []]);
});

test("a reattached check that exits with 0 unseen is interrupted, never passed", async () => {
  const held = heldCommand();
  const workspace = await startWorkspace({ child: true });
  const task = await (await workspace.addProject(undefined, { checkCommands: [held.command] })).startTask();
  await held.started();
  await crash(workspace);

  await workspace.mutate("reattachRun", { id: (await unsettled(workspace))[0].id });
  held.release();

  await expect.poll(task.view).toMatchObject({ state: "FAILED", delivery: { checks: [{ status: "INTERRUPTED" }] } });
  expect((await unsettled(workspace))[0].recovery).toMatchObject({
    state: "STOPPED",
    actions: { reattach: { open: false }, retry: { open: true }, abandon: { open: true } },
  });

  await workspace.mutate("abandonTask", { id: task.id });
  expect(await unsettled(workspace)).toEqual([]);
});

test("an intent to stop outlasts a crash, and holds until the command is gone", async () => {
  const held = heldCommand("exec >/dev/null 2>&1; trap '' TERM;");
  const workspace = await startWorkspace({ child: true });
  const task = await (await workspace.addProject(undefined, { checkCommands: [held.command] })).startTask();
  await held.started();

  await workspace.mutate("cancelTask", { id: task.id });
  await crash(workspace);

  expect((await task.settled()).state).toBe("CANCELLED");
  expect(isRunning(held.pids()[0])).toBe(false);
});
