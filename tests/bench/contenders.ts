import { join } from "node:path";
import { expect } from "vitest";
import { TimelinePageDocument } from "../../web/generated/graphql.ts";
import { call } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild } from "../support/servers.ts";

// The face that Wardroom shares with opencode-contender.ts. Each is given a model's address and keeps its data.

export const GOAL = "Work through the notes";

/** Both are reached alike, over a connection that is kept open. */
export async function exchange(url: string, body?: object, headers = {}) {
  const method = body ? "POST" : "GET";
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json", ...headers },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${url}: ${response.status} ${await response.text()}`);

  return response.json();
}

export function wardroomWith(
  baseUrl: string,
  { data = join(scratchFolder(), "data"), sandbox = "off", settings = {} } = {},
) {
  const env = { WARDROOM_BASE_URL: baseUrl, WARDROOM_MODEL: "scripted", WARDROOM_SANDBOX: sandbox, ...settings };

  async function start() {
    const { url, token, pid, stop } = await serveInChild(data, { env });

    async function ask(query: string, variables = {}) {
      const result = await exchange(`${url}/graphql`, { query, variables }, { authorization: `Bearer ${token}` });
      if (result.errors) throw new Error(JSON.stringify(result.errors));

      return Object.values(result.data)[0];
    }

    async function work(path: string) {
      expect(await ask("{ workspace { sandbox { active } } }")).toEqual({ sandbox: { active: sandbox !== "off" } });

      const project = await ask(
        `mutation ($path: String!) { addProject(input: { path: $path }) { ... on Node { id } } }`,
        { path },
      );
      await ask(
        `mutation ($id: ID!, $goal: String!) { startTask(input: { projectId: $id, goal: $goal, allowCommands: true }) { __typename } }`,
        { id: project.id, goal: GOAL },
      );
    }

    async function conversation(name: string) {
      const { id } = (await ask("{ rooms { edges { node { id name } } } }")).edges.find(
        ({ node }) => node.name === name,
      ).node;
      const POST = `mutation ($id: ID!, $body: String!) { sendMessage(input: { roomId: $id, body: $body, intent: NOTE }) { ... on Message { id body } } }`;
      const READ = `query ($id: ID!) { room(id: $id) { messages(last: 50) { edges { node { id body authorKind createdAt } } } } }`;

      return {
        post: async (body: string) => (await ask(POST, { id, body })).body,
        timeline: () => ask(String(TimelinePageDocument), { id, last: 50 }),
        newest: async () => (await ask(READ, { id })).messages.edges.map(({ node }) => node.body),
      };
    }

    return {
      url,
      token,
      pid,
      stop,
      ask,
      firstAnswer: () => ask("{ rooms { edges { node { id name } } } }"),
      work,
      conversation,
    };
  }

  return { start };
}

export const wardroomCalls = {
  read: (path) => call("read_file", { path }),
  write: (path, content) => call("write_file", { path, content }),
  edit: (path, old_text, new_text) => call("edit_file", { path, old_text, new_text }),
  shell: (command) => call("run_command", { command }),
};
