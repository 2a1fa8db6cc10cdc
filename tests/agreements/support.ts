import { expect } from "vitest";
import { nodes } from "../support/client.ts";

const SNAPSHOT = `id budgetBytes usedBytes text needsCompression
  compression { id state error batchesDone rules { agreementNumbers text } }
  excerpts { section label text omittedBytes message { id } }
  cuts { section description }
  agreements { edges { node { number body } } }`;

const AGREEMENT = "... on Agreement { id number revision enabled latest { id body } }";

export const pin = (workspace, roomId, body) => workspace.mutate("pinAgreement", { roomId, body }, AGREEMENT);

export const change = (workspace, name, input) => workspace.mutate(`${name}Agreement`, input, AGREEMENT);

export const note = (workspace, roomId, body, input = {}) =>
  workspace.mutate("sendMessage", { roomId, body, intent: "NOTE", ...input });

export async function read(workspace, type, id, selection) {
  return (await workspace.query(`query ($id: ID!) { node(id: $id) { ... on ${type} { ${selection} } } }`, { id })).node;
}

export const contextOf = async (workspace, { id }) =>
  (await read(workspace, "Message", id, `context { ${SNAPSHOT} }`)).context;

export const contextsOf = async (workspace, { id }) =>
  nodes((await read(workspace, "Task", id, `contexts { edges { node { ${SNAPSHOT} } } }`)).contexts);

/** Sends a message for the planner, and waits until the planner's run has ended. */
export async function ask(workspace, roomId, body, input = {}) {
  const message = await workspace.mutate("sendMessage", { roomId, body, ...input });
  await planned(workspace, message);

  return message;
}

export const requestOf = async (workspace, { id }) =>
  (await read(workspace, "Message", id, "request { id state reason }")).request;

export async function planned(workspace, message) {
  await expect.poll(async () => (await requestOf(workspace, message)).state).not.toMatch(/QUEUED|PLANNING|STOPPING/);

  return requestOf(workspace, message);
}

export async function setWindow(workspace, contextTokens) {
  const { models } = await workspace.query("{ models { edges { node { id } } } }");
  await workspace.mutate("updateModel", { id: nodes(models)[0].id, contextTokens });
}

export const isCompression = ({ prompt }) => prompt.startsWith("<sources>");

export const sourcesOf = ({ prompt }) => JSON.parse(prompt.split("\n")[1]);

/** Keeps the first sentence of each source. */
export function compressor(request) {
  const rules = sourcesOf(request).map(({ source, text }) => ({ sources: [source], text: text.split(".")[0] }));

  return { text: JSON.stringify({ rules }) };
}

/** A room in which nobody but the planner calls the model. */
export async function quietRoom(workspace, id = undefined) {
  const room = id ? { id } : await workspace.mutate("createRoom", { name: "Parser" });

  return (await workspace.mutate("updateRoom", { id: room.id, mode: "DIRECTED" })).id;
}
