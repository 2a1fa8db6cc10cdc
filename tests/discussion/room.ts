import { expect } from "vitest";
import { Topics } from "../../server/tables/topics.ts";
import { nodes } from "../support/client.ts";
import { call, isParticipationCheck } from "../support/replies.ts";

const TOPIC = `query ($id: ID!) {
  topic(id: $id) {
    id revision mode state reason
    responses { used limit } checks: participationChecks { used limit } rounds { used limit }
    actions { stop { open } continue { open reason } }
    messages(first: 200) { edges { node { id body member { name } } } }
    turns(first: 200) { edges { node {
      id kind status reason attempts member { name } message { id status }
      run { id status modelName activities { edges { node { toolName text output } } } }
    } } }
  }
}`;

export const say = (body: string, invite = []) => call("send_message", { body, invite });
export const pass = (reason = "Nothing to add.") => call("skip_turn", { reason });

/** Who a request to the model is for. */
export function nameIn({ body }) {
  const text = body.messages.map(({ content }) => content).join("\n");

  return (/You are ([\w ]+), and it is your turn/.exec(text) ?? /<member>\n{"name":"([\w ]+)"/.exec(text))[1];
}

export const checksOf = ({ model }) => model.requests.filter(isParticipationCheck);
export const draftsOf = ({ model }) =>
  model.requests.filter(({ system, step }) => system.includes("`send_message`") && step === 0);

/** Sets how many checks the workspace's first topic has used, to spare a test a hundred of them. */
export function spendChecks(workspace, checks: number) {
  const { commit } = workspace.server().services.store.writer({ kind: "SERVER" });

  commit((tx) => Topics.update(tx, 1, { checks }, "topic.updated"));
}

/** A room with its members' ids by name. Without `roomId`, a new one. */
export async function openRoom(workspace, { roomId = undefined, ...settings } = {}) {
  const id = roomId ?? (await workspace.mutate("createRoom", { name: "Talk", ...settings })).id;
  const read = async (selection) =>
    (await workspace.query(`query ($id: ID!) { room(id: $id) { ${selection} } }`, { id })).room;
  const { members } = await read("members { edges { node { id name } } }");

  async function ask(body: string, options = {}) {
    const input = { roomId: id, body, intent: "DISCUSS", ...options };
    const message = await workspace.mutate("sendMessage", input, "... on Message { id topic { id } }");

    return topicHandle(workspace, message, (text, more) => ask(text, { replyToId: message.id, ...more }));
  }

  return {
    id,
    ask,
    ids: Object.fromEntries(nodes(members).map((member) => [member.name, member.id])),
    timeline: async () => nodes((await read("messages(last: 50) { edges { node { id status body } } }")).messages),
  };
}

function topicHandle(workspace, message, reply) {
  const { id } = message.topic;

  async function view() {
    const { topic } = await workspace.query(TOPIC, { id });
    const turns = nodes(topic.turns);

    return {
      ...topic,
      turns,
      said: nodes(topic.messages).map(({ member, body }) => (member ? `${member.name}: ${body}` : body)),
      log: turns.map(({ member, kind, status }) => `${member.name} ${kind} ${status}`),
    };
  }

  /** Waits until nobody is speaking or about to. */
  async function settled() {
    const state = async () =>
      (await workspace.query("query ($id: ID!) { topic(id: $id) { state } }", { id })).topic.state;
    await expect.poll(state, { interval: 25 }).not.toBe("ACTIVE");

    return view();
  }

  return { id, messageId: message.id, reply, view, settled };
}
