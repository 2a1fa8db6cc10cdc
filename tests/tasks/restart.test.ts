import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { heldCommand, isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a gate survives a crash, and its answer goes to the run that asked", async () => {
  const workspace = await startWorkspace({
    child: true,
    roles: { developer: inTurn(call("run_command", { command: "echo once >> ran.txt" }), write("sum.js", FIXED_SUM)) },
  });
  const { task, view } = await workspace.settledTask();

  await workspace.server().stop("SIGKILL");
  await workspace.start();
  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });
  const { state, runs } = await task.settled();

  expect(state).toBe("AWAITING_ACCEPTANCE");
  expect(runs[0]).toMatchObject({ id: view.runs[0].id, status: "SUCCEEDED" });
  expect(readFileSync(join(view.worktreePath, "ran.txt"), "utf8")).toBe("once\n");
});

async function hangingCheck(workspace) {
  const check = heldCommand();
  const task = await (await workspace.addProject(undefined, { checkCommands: [check.command] })).startTask();
  await check.started();

  return { task, pid: check.pids()[0] };
}

test("a check under a stopping server is interrupted, never passed", async () => {
  const workspace = await startWorkspace({ child: true });
  const { task, pid } = await hangingCheck(workspace);

  expect((await workspace.server().stop("SIGTERM")).exitCode).toBe(0);
  expect(isRunning(pid)).toBe(false);
  await workspace.start();

  expect(await task.view()).toMatchObject({
    state: "FAILED",
    reasonCode: "INTERRUPTED",
    delivery: { checks: [{ status: "INTERRUPTED" }] },
  });
  expect((await task.merge()).blockers).toContainEqual({
    kind: "CHECK_MISSING",
    message: expect.stringMatching(/was interrupted\.$/),
  });
});

test("a command that outlives a crash is reported and not replayed, and Cancel ends it", async () => {
  const workspace = await startWorkspace({ child: true });
  const { task, pid } = await hangingCheck(workspace);

  await workspace.server().stop("SIGKILL");
  await workspace.start();
  expect(await task.view()).toMatchObject({ state: "RECOVERY_REQUIRED", actions: { retry: { open: false } } });
  expect(isRunning(pid)).toBe(true);

  await workspace.mutate("cancelTask", { id: task.id });
  expect(await task.settled()).toMatchObject({ state: "CANCELLED", delivery: { checks: [{ status: "INTERRUPTED" }] } });
  expect(isRunning(pid)).toBe(false);
});

test("a developer's turn that a crash cut short goes on from its saved conversation", async () => {
  const workspace = await startWorkspace({
    child: true,
    roles: { developer: inTurn(write("sum.js", FIXED_SUM), { chunks: [], end: "stall" }) },
  });
  const task = await (await workspace.addProject()).startTask();
  await expect.poll(() => workspace.model.requests.length).toBe(2);

  await workspace.server().stop("SIGKILL");
  await workspace.start();
  expect((await task.view()).reasonCode).toBe("INTERRUPTED");

  workspace.model.roles.developer = inTurn();
  await workspace.mutate("retryTask", { id: task.id });

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(workspace.model.requests[2].body.messages.map(({ role }) => role)).toEqual([
    "system",
    "user",
    "assistant",
    "tool",
    "user",
  ]);
});
