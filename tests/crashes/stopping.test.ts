import { expect, test } from "vitest";
import { limits } from "../../server/limits.ts";
import { note, quietRoom } from "../agreements/support.ts";
import { integrate } from "../landing/support.ts";
import { ask, counts, said, silence } from "../requests/scenes.ts";
import { noticesOf } from "../support/developer.ts";
import { useLimits } from "../support/limits.ts";
import { heldCommand, isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, sumProject, WRONG_SUM, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const NO_CHECKS = { checkCommands: [] };

test("SIGTERM ends runs and their processes, and each goes on afterwards", async () => {
  const [setup, command, background, mcp] = [heldCommand(), heldCommand(), heldCommand(), heldCommand()];
  const workspace = await startWorkspace({ child: true });
  const { roles } = workspace.model;
  const usual = { ...roles };
  const waiting = new Set();
  const hang = (name) => () => silence(waiting.add(name));
  const hung = (name) => expect.poll(() => waiting.has(name)).toBe(true);
  await workspace.mutate("updateWorkspace", { maxRunningTasks: 8, maxMemberTasks: 8 });

  Object.assign(roles, { reviewer: hang("reviewer"), planner: hang("planner"), speaker: hang("speaker") });
  const [project, other] = [
    await workspace.addProject(sumProject, NO_CHECKS),
    await workspace.addProject(sumProject, { ...NO_CHECKS, setupCommand: setup.command }),
  ];
  await workspace.mutate("updateRoom", { id: project.roomId, maxRunningTasks: 8 });
  const tasks = [await project.startTask(), await other.startTask()];
  const request = await ask(workspace, { roomId: project.roomId, body: "What is sum for?" });
  await ask(workspace, { roomId: other.roomId, body: "Is it right?", intent: "DISCUSS" });
  await Promise.all([setup.started(), ...["reviewer", "planner", "speaker"].map(hung)]);

  roles.developer = inTurn(
    call("run_command", { command: background.command, background: true }),
    call("run_command", { command: command.command }),
  );
  tasks.push(await project.startTask({ allowCommands: true }));
  await Promise.all([command.started(), background.started()]);

  const server = await workspace.mutate("addMcpServer", { name: "mute", transport: "STDIO", address: mcp.command });
  tasks.push(await project.startTask());
  await mcp.started();

  expect(await workspace.server().stop("SIGTERM")).toMatchObject({ exitCode: 0, stderr: "" });
  expect([setup, command, background, mcp].flatMap(({ pids }) => pids()).filter(isRunning)).toEqual([]);

  Object.assign(roles, usual);
  await workspace.start();
  await workspace.mutate("removeMcpServer", { id: server.id }, "");
  setup.release();

  for (const task of tasks) {
    expect(await task.view()).toMatchObject({ state: "FAILED", reasonCode: "INTERRUPTED" });
    await workspace.mutate("retryTask", { id: task.id });
  }
  expect(await request.view()).toMatchObject({ state: "FAILED", reason: expect.stringContaining("server stopped") });
  await workspace.mutate("retryRequest", { id: request.id });

  await expect.poll(() => counts(workspace)).toEqual({ attentionCount: tasks.length, runningCount: 0 });
  for (const task of tasks) expect((await task.view()).state).toBe("AWAITING_ACCEPTANCE");
  for (const { roomId } of [project, other])
    expect((await said(workspace, roomId)).filter(({ body }) => body === "OK")).toHaveLength(1);
  expect(command.pids()).toHaveLength(1);
});

test("a stop keeps a half-made resolution for Retry, and the next request renews a summary that it cut off", async () => {
  const workspace = await startWorkspace();
  const { roles, requests } = workspace.model;
  const { repository, task } = await workspace.settledTask();
  const summaryCount = () => requests.filter(({ prompt }) => prompt.includes("Write the new summary")).length;

  repository.commit({ "sum.js": WRONG_SUM });
  const { integration } = await integrate(workspace, task);
  roles.developer = ({ step }) => (step === 0 ? write("half.txt", "Half\n") : silence());
  await workspace.mutate("resolveIntegration", { id: integration.id });
  await expect.poll(() => requests.at(-1).results).toEqual([expect.stringContaining("half.txt")]);

  const roomId = await quietRoom(workspace);
  for (let count = 0; count < 6; count += 1) await note(workspace, roomId, "A long note. ".repeat(300));
  roles.coordinator = () => silence();
  await ask(workspace, { roomId, body: "What was said?" });
  await expect.poll(summaryCount).toBe(1);

  await workspace.server().stop();
  Object.assign(roles, { developer: inTurn(write("sum.js", FIXED_SUM)), coordinator: () => ({ text: "Notes" }) });
  await workspace.start();

  expect(await task.view()).toMatchObject({ state: "FAILED", reasonCode: "INTERRUPTED" });
  await workspace.mutate("retryTask", { id: task.id });
  await task.settled();
  expect(await task.merge()).toMatchObject({ state: "MERGED" });
  expect([repository.read("half.txt"), repository.read("sum.js")]).toEqual(["Half\n", FIXED_SUM]);

  await ask(workspace, { roomId, body: "And since?" });
  await expect.poll(summaryCount).toBeGreaterThan(1);
});

test("a provider and an MCP server that hang are named, and Retry goes on", async () => {
  const workspace = await startWorkspace();
  const mcp = heldCommand();
  const { roles } = workspace.model;
  const { developer } = roles;
  const project = await workspace.addProject(sumProject, NO_CHECKS);
  await workspace.mutate("addMcpServer", { name: "mute", transport: "STDIO", address: mcp.command });

  const { modelStallMs } = limits;
  useLimits({ mcpConnectMs: 100, modelStallMs: 100, modelRetries: 0 });
  roles.developer = () => ({ chunks: [{ choices: [{ index: 0, delta: { content: "I will" } }] }], end: "stall" });
  const task = await project.startTask();
  const view = await task.settled();

  expect(view).toMatchObject({
    state: "FAILED",
    reasonCode: "MODEL_FAILED",
    reason: expect.stringContaining("stalled for 0.1 seconds"),
  });
  expect(noticesOf(view)).toContainEqual(expect.stringContaining("mute did not answer within 0.1 seconds"));

  limits.modelStallMs = modelStallMs;
  roles.developer = developer;
  await workspace.mutate("retryTask", { id: task.id });
  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
});
