import { existsSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { agentNamed, memberNamed } from "../support/agents.ts";
import { developerRequests } from "../support/developer.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a member narrows its agent and cannot widen it, and a withheld tool cannot be called", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(call("run_command", { command: "touch ran" }), write("sum.js", FIXED_SUM)) },
  });
  const project = await workspace.addProject();
  const agent = await workspace.mutate("createAgent", {
    name: "Careful",
    role: "DEVELOPER",
    instructions: "Prefer small steps.",
    tools: ["read_file", "write_file", "edit_file"],
  });
  const { id } = await memberNamed(workspace, project.roomId, "Developer");

  expect(await workspace.attempt("updateMember", { id, agentId: agent.id, tools: ["run_command"] })).toMatchObject({
    field: "tools",
  });
  await workspace.mutate("updateMember", { id, agentId: agent.id, tools: ["write_file", "edit_file"] });
  await workspace.mutate("updateAgent", { id: agent.id, tools: ["read_file", "write_file"] });
  const view = await (await project.startTask({ allowCommands: true })).settled();

  expect(developerRequests(workspace)[0]).toMatchObject({
    tools: ["write_file", "star_project"],
    system: expect.stringContaining("Prefer small steps."),
  });
  expect(view.activities[0]).toMatchObject({ toolName: "run_command", status: "FAILED" });
  expect(existsSync(join(view.worktreePath, "ran"))).toBe(false);
  expect(view.state).toBe("AWAITING_ACCEPTANCE");
});

test("an agent that is disabled, out of scope or without the capability gets no work, and its copy can", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const { id } = await agentNamed(workspace, "Developer");
  const copy = await workspace.mutate("copyAgent", { id });
  const refusal = async (changes) => {
    await workspace.mutate("updateAgent", { id, enabled: true, projectIds: null, capabilities: null, ...changes });
    return (await workspace.attempt("startTask", { projectId: project.id, goal: "Fix sum" })).message;
  };

  expect(await refusal({ projectIds: [] })).toContain("Developer may not work in this project.");
  expect(await refusal({ capabilities: ["DISCUSS"] })).toContain("Developer may not propose changes.");
  expect(await refusal({ enabled: false })).toContain("Developer is disabled.");

  await workspace.mutate("addMember", { roomId: project.roomId, agentId: copy.id });
  const { room } = await workspace.query(
    `{ room(id: "${project.roomId}") { members { edges { node { name active } } } } }`,
  );
  expect(room.members.edges.filter(({ node }) => !node.active)).toEqual([
    { node: { name: "Developer", active: false } },
  ]);

  const task = await workspace.mutate(
    "startTask",
    { projectId: project.id, goal: "Fix sum" },
    "... on Task { member { name } }",
  );
  expect(task.member.name).toBe("Developer copy");

  const memberId = (await memberNamed(workspace, project.roomId, "Developer")).id;
  expect(await workspace.attempt("startTask", { projectId: project.id, goal: "Fix sum", memberId })).toMatchObject({
    message: "Developer is disabled. Choose from Developer copy.",
  });
});

test("a task keeps its agent's settings, and its time limit counts across a gate", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(call("run_command", { command: "true" }), { chunks: [], end: "stall" }) },
  });
  const { id } = await agentNamed(workspace, "Developer");
  await workspace.mutate("updateAgent", { id, timeLimitMinutes: 1 });
  const { task, view } = await workspace.settledTask();

  await workspace.mutate("updateAgent", { id, timeLimitMinutes: null });
  await expect.poll(task.view).toMatchObject({ runs: [{ status: "WAITING" }] });

  // Makes a minute of the work that was counted before the gate.
  const { db } = workspace.server().services.store;
  expect(db.run(sql`update runs set active_ms = 60000 where active_ms > 0`).changes).toBe(1);
  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });

  expect(await task.settled()).toMatchObject({ state: "FAILED", reasonCode: "TIME_LIMIT" });
});

test("an ACP agent without a command is refused, and nothing is saved", async () => {
  const workspace = await startWorkspace();

  expect(await workspace.attempt("createAgent", { name: "Mine", role: "DEVELOPER", engine: "ACP" })).toMatchObject({
    field: "acpCommand",
  });
  expect(await agentNamed(workspace, "Mine")).toBeUndefined();
});
