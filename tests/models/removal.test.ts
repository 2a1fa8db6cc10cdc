import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agentNamed, memberNamed } from "../support/agents.ts";
import { nodes } from "../support/client.ts";
import { call } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const CONNECTED = "... on Model { id provider { id } }";
const KEY = "sk-only-in-the-key-file";

const savedKeys = ({ data }) => readFileSync(join(data, "keys.json"), "utf8");

test("a removed model is called no more, its key is forgotten, and its tasks and history stay as they were", async () => {
  const roles = { developer: () => call("ask_user", { question: "Round it?" }) };
  const workspace = await startWorkspace({ connected: false, roles });
  const connect = (model) =>
    workspace.mutate("connectModel", { baseUrl: workspace.model.baseUrl, model, apiKey: KEY }, CONNECTED);
  const refusal = async (name, input) => (await workspace.attempt(name, input)).message;
  const listed = async () => nodes((await workspace.query("{ models { edges { node { name } } } }")).models);

  const small = await connect("small");
  const large = await connect("large");
  const developer = await agentNamed(workspace, "Developer");
  await workspace.mutate("updateAgent", { id: developer.id, modelId: large.id });
  await workspace.mutate("updateWorkspace", { participationModelId: large.id });
  const { task } = await workspace.settledTask();

  expect(await refusal("removeProvider", { id: large.provider.id })).toContain("is at work on task 1");
  await workspace.mutate("cancelTask", { id: task.id });
  await task.settled();
  expect(await refusal("removeModel", { id: small.id })).toContain("small is the default model");
  expect(await listed()).toHaveLength(2);

  await workspace.mutate("removeModel", { id: large.id });
  expect(await listed()).toEqual([{ name: "small" }]);
  expect(await refusal("updateAgent", { id: developer.id, modelId: large.id })).toContain("large was removed");
  expect(
    await workspace.query(`{
      workspace { participationModel { id } }
      agent(id: "${developer.id}") { model { id } }
      task(id: "${task.id}") { usage { calls } configuration { developer { modelName } } }
    }`),
  ).toEqual({
    workspace: { participationModel: null },
    agent: { model: null },
    task: { usage: { calls: 1 }, configuration: { developer: { modelName: "large" } } },
  });

  const calls = workspace.model.requests.length;
  await workspace.mutate("retryTask", { id: task.id });
  expect(await task.settled()).toMatchObject({ state: "FAILED", reason: expect.stringContaining("large was removed") });
  expect(workspace.model.requests).toHaveLength(calls);

  expect(savedKeys(workspace)).toContain(KEY);
  await workspace.mutate("removeModel", { id: small.id });
  expect(savedKeys(workspace)).not.toContain(KEY);
  expect(await refusal("checkProvider", { id: small.provider.id })).toContain("was removed");

  expect(await connect("large")).toEqual(large);
  expect(await listed()).toEqual([{ name: "large" }]);
  await workspace.mutate("retryTask", { id: task.id });
  expect((await task.settled()).state).toBe("NEEDS_ANSWER");
});

test("an agent is removed only when no room and no unfinished task has it", async () => {
  const workspace = await startWorkspace({ roles: { developer: () => ({ text: "Nothing to do." }) } });
  const refusal = async (name, input) => (await workspace.attempt(name, input)).message;
  const project = await workspace.addProject();
  const preset = await agentNamed(workspace, "Developer");
  const environment = [{ name: "API_KEY", value: KEY }];
  const { id } = await workspace.mutate("createAgent", { name: "Careful", role: "DEVELOPER", environment });
  const member = await memberNamed(workspace, project.roomId, "Developer");

  await workspace.mutate("updateMember", { id: member.id, agentId: id });
  const task = await project.startTask();
  await task.settled();

  expect(await refusal("removeAgent", { id: preset.id })).toContain("is a preset");
  expect(await refusal("removeAgent", { id })).toContain("Careful has a seat in");
  await workspace.mutate("updateMember", { id: member.id, agentId: preset.id });
  expect(await refusal("removeAgent", { id })).toContain("is needed by task 1");

  await workspace.mutate("abandonTask", { id: task.id });
  expect(savedKeys(workspace)).toContain(KEY);
  await workspace.mutate("removeAgent", { id });

  expect(savedKeys(workspace)).not.toContain(KEY);
  expect(await agentNamed(workspace, "Careful")).toBeUndefined();
  expect(await refusal("addMember", { roomId: project.roomId, agentId: id })).toBe("The agent Careful was removed.");
  expect(await refusal("updateAgent", { id, enabled: true })).toBe("The agent Careful was removed.");
});
