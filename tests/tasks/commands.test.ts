import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { silence } from "../requests/scenes.ts";
import { isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const running = (command) => inTurn(write("sum.js", FIXED_SUM), call("run_command", { command }));

test("a command waits for approval in the room, then runs once", async () => {
  const workspace = await startWorkspace({ roles: { developer: running("echo ran >> ran.txt") } });
  const { project, task, view } = await workspace.settledTask();
  const { room } = await workspace.query(
    "query ($id: ID!) { room(id: $id) { attentionCount gates { edges { node { subject } } } } }",
    { id: project.roomId },
  );

  expect(view.state).toBe("NEEDS_APPROVAL");
  expect(room).toEqual({ attentionCount: 1, gates: { edges: [{ node: { subject: "echo ran >> ran.txt" } }] } });
  expect(existsSync(join(view.worktreePath, "ran.txt"))).toBe(false);

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });
  expect(await workspace.attempt("answerGate", { id: view.gates[0].id, approve: false })).toMatchObject({
    __typename: "InvalidStateError",
  });

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(readFileSync(join(view.worktreePath, "ran.txt"), "utf8")).toBe("ran\n");
});

test("a denied command does not run, and the model hears why", async () => {
  const workspace = await startWorkspace({ roles: { developer: running("touch ran.txt") } });
  const { task, view } = await workspace.settledTask();

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: false, answer: "Not on my machine." });
  const { activities } = await task.settled();

  expect(activities[1]).toMatchObject({
    toolName: "run_command",
    status: "FAILED",
    output: expect.stringContaining("Not on my machine."),
  });
  expect(existsSync(join(view.worktreePath, "ran.txt"))).toBe(false);
});

test("a command's output streams, and Cancel with the first revision ends its processes and keeps the work", async () => {
  const workspace = await startWorkspace({
    roles: { developer: running("sleep 600 & echo $! > pid.txt; echo started; wait") },
  });
  const task = await (await workspace.addProject()).startTask({ allowCommands: true });
  await expect.poll(async () => (await task.view()).runs.length).toBe(1);

  const output = workspace.subscribe("subscription ($id: ID!) { runOutput(runId: $id) { channel text } }", {
    id: (await task.view()).runs[0].id,
  });
  await expect.poll(() => output).toContainEqual({ runOutput: { channel: "COMMAND", text: "started\n" } });

  await workspace.mutate("cancelTask", { id: task.id, expectedRevision: 1 });
  const view = await task.settled();

  expect(view).toMatchObject({ state: "CANCELLED", pullRequest: null, runs: [{ status: "CANCELLED" }] });
  expect(isRunning(readFileSync(join(view.worktreePath, "pid.txt"), "utf8").trim())).toBe(false);
  expect(readFileSync(join(view.worktreePath, "sum.js"), "utf8")).toBe(FIXED_SUM);
});

test("cancelling at a gate withdraws it", async () => {
  const workspace = await startWorkspace({ roles: { developer: running("ls") } });
  const { task, view } = await workspace.settledTask();

  expect(await workspace.mutate("cancelTask", { id: task.id }, "... on Task { state }")).toMatchObject({
    state: "CANCELLED",
  });
  expect(await workspace.attempt("answerGate", { id: view.gates[0].id, approve: true })).toMatchObject({
    message: "This gate was already withdrawn.",
  });
});

test("a member works on one task at a time, and a cancelled one frees the slot", async () => {
  const workspace = await startWorkspace({ roles: { developer: silence } });
  const project = await workspace.addProject();
  const [first, second] = [await project.startTask(), await project.startTask()];
  await expect.poll(() => workspace.model.requests.length).toBe(1);
  expect((await second.view()).state).toBe("QUEUED");

  await workspace.mutate("cancelTask", { id: first.id });

  await expect.poll(second.view).toMatchObject({ state: "RUNNING", stage: "DEVELOP" });
});

test("a model that refuses the key is a visible failure, which names the key and does not repeat it", async () => {
  const workspace = await startWorkspace({
    roles: {
      developer: ({ headers }) => ({ status: 401, body: { error: { message: `${headers.authorization} is wrong` } } }),
    },
    env: { WARDROOM_API_KEY: "sk-wrong" },
  });
  const { view } = await workspace.settledTask();

  expect(view).toMatchObject({
    state: "FAILED",
    reasonCode: "MODEL_FAILED",
    reason: expect.stringContaining("WARDROOM_API_KEY"),
  });
  expect(JSON.stringify(view)).not.toContain("sk-wrong");
});
