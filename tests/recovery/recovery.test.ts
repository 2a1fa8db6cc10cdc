import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { cleanupBlockersOf, landingOf, mergeWhenReady, untilEntry } from "../landing/support.ts";
import { nodes } from "../support/client.ts";
import { heldCommand, isListed, isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { SANDBOX, sandboxTest } from "../support/sandbox.ts";
import { startWorkspace } from "../support/workspace.ts";

const UNSETTLED = `{ unsettledRuns { edges { node {
  id kind recovery { state processes { pid alive } actions { reattach { open } retry { open } abandon { open } } }
} } } }`;

const unsettled = async (workspace) => nodes((await workspace.query(UNSETTLED)).unsettledRuns);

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

test("a surviving run blocks cleanup, and cancelling it ends its command and its task", async () => {
  const held = heldCommand();
  const workspace = await startWorkspace({ child: true });
  const task = await (await workspace.addProject(undefined, { checkCommands: [held.command] })).startTask();
  await held.started();
  await crash(workspace);
  expect(await cleanupBlockersOf(workspace, task)).toEqual(["UNFINISHED", "LIVE_RUN"]);

  const [{ id }] = await unsettled(workspace);
  await workspace.mutate("cancelRun", { id });
  expect((await task.settled()).state).toBe("CANCELLED");
  expect([isRunning(held.pids()[0]), await unsettled(workspace)]).toEqual([false, []]);
  expect((await workspace.attempt("cancelRun", { id })).__typename).toBe("InvalidStateError");
  expect(await cleanupBlockersOf(workspace, task)).toEqual(["UNFINISHED"]);
});

test("a queued candidate outlasts a stop and a crash during its check, and a stop during its review", async () => {
  const held = heldCommand();
  const workspace = await startWorkspace({ child: true });
  const checkCommands = [`if [ -e later.md ]; then ${held.command}; fi`];
  const { repository, task } = await workspace.settledTask(undefined, { checkCommands });
  const { roles } = workspace.model;
  const { reviewer } = roles;
  const moved = repository.commit({ "later.md": "Later\n" });

  await mergeWhenReady(workspace, task);
  await held.started();
  await workspace.server().stop();
  await workspace.start();
  await expect.poll(held.pids).toHaveLength(2);

  await crash(workspace);
  expect((await unsettled(workspace))[0].recovery.state).toBe("WATCHED");
  expect([held.pids().length, (await landingOf(workspace, task)).queueEntry.state]).toEqual([2, "QUEUED"]);

  await new Promise((reviewing) => {
    roles.reviewer = () => new Promise(() => reviewing());
    held.release();
  });
  await workspace.server().stop();
  roles.reviewer = reviewer;
  await workspace.start();

  const { delivery } = await untilEntry(workspace, task, "LANDED");
  expect(delivery).toMatchObject({ commit: repository.head(), baseCommit: moved, verification: "PASSED" });
  expect(held.pids()).toHaveLength(3);
});

sandboxTest(
  "nothing of a sandboxed command is left after a crash and a cancel, and a retry finds its work",
  async () => {
    const mark = basename(scratchFolder());
    const command = `echo kept > notes.txt; while :; do sleep 0.05; done # ${mark}`;
    const survivors = () => isListed(mark);
    const workspace = await startWorkspace({
      child: true,
      env: SANDBOX,
      roles: { developer: inTurn(call("run_command", { command })) },
    });
    const task = await (await workspace.addProject()).startTask();
    await expect.poll(async () => existsSync(join((await task.view()).worktreePath, "notes.txt"))).toBe(true);
    expect(survivors()).toBe(true);
    await workspace.server().stop("SIGKILL");

    // Bubblewrap ends a command soon after its server. Other sandboxes leave it running.
    const survives = process.platform !== "linux";
    await expect.poll(survivors).toBe(survives);
    await workspace.start();

    const [run] = await unsettled(workspace);
    expect(run.recovery.state).toBe(survives ? "SURVIVING" : "STOPPED");
    await workspace.mutate("cancelTask", { id: task.id });
    expect([(await task.settled()).state, survivors()]).toEqual(["CANCELLED", false]);

    workspace.model.roles.developer = inTurn(write("sum.js", FIXED_SUM));
    await workspace.mutate("retryTask", { id: task.id });
    const { state, worktreePath } = await task.settled();
    expect([state, readFileSync(join(worktreePath, "notes.txt"), "utf8")]).toEqual(["AWAITING_ACCEPTANCE", "kept\n"]);
  },
);
