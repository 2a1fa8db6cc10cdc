import { join } from "node:path";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";

const MCP_SERVER = `"${process.execPath}" "${join(import.meta.dirname, "../../mcp/sample-server.mjs")}"`;

/** Models, tokens, MCP servers, agents, rooms and their members. */
export async function settings() {
  const workspace = await startWorkspace({ connected: false });
  const scene = await openScene(workspace.server());
  const { check, newest } = scene;
  const { baseUrl } = workspace.model;

  await check("discoverModels", { baseUrl }, { select: "", showsNothing: "It only asks the provider." });
  const model = await check("connectModel", { baseUrl, model: "scripted" });
  const other = await check("connectModel", { baseUrl, model: "other", scripted: true });
  await check("updateProvider", { id: newest("Provider"), name: "Local", apiKey: "a-key" });
  await check("checkProvider", { id: newest("Provider") });
  await check("updateModel", { id: model.id, contextTokens: 64_000, inputPrice: 2 });
  await check("updateWorkspace", { defaultModelId: other.id, maxRunningTasks: 7 });
  await check("updateWorkspace", { participationModelId: model.id, taskTokenBudget: 50_000 });
  await check("updateNotificationSettings", { notifyWhenEnded: true });
  await check("allowHosts", { hosts: ["example.com", "example.org"] });
  await check("disallowHost", { host: "example.com" });

  await check("createToken", { name: "Script", scopes: ["READ"] }, { select: "" });
  await check("revokeToken", { id: newest("Token") });

  const server = await check("addMcpServer", { name: "sample", transport: "STDIO", address: MCP_SERVER });
  await check("checkMcpServer", { id: server.id }, { select: "", showsNothing: "Its findings are not saved." });
  await check("updateMcpServer", { id: server.id, enabled: false });
  await check("removeMcpServer", { id: server.id });

  const agent = await check("createAgent", { name: "Tester", role: "DEVELOPER" });
  await check("copyAgent", { id: agent.id });

  const room = await check("createRoom", { name: "Parser" });
  const member = await check("addMember", { roomId: room.id, agentId: agent.id });
  await check("updateAgent", { id: agent.id, name: "Prover", modelId: model.id });
  await check("updateMember", { id: member.id, name: "Quinn", modelId: other.id, timeLimitMinutes: 5 });
  await check("copyMember", { id: member.id });
  await check("updateRoom", { id: room.id, name: "Lexer", mode: "DIRECTED", defaultResponderId: member.id });
  await check("updateRoom", { id: room.id, maxRunningTasks: 5 });
  await check("updateAgent", { id: agent.id, enabled: false });
  await check("removeMember", { id: member.id });
  await check("archiveRoom", { id: room.id });
  await check("restoreRoom", { id: room.id });

  await check("removeMember", { id: newest("Member") });
  await check("removeAgent", { id: agent.id });
  await check("removeModel", { id: model.id });
  await check("removeProvider", { id: newest("Provider") });
  await check("connectModel", { baseUrl, model: "scripted" });

  return scene;
}
