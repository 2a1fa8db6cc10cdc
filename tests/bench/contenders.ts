import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { offlineOpencode, opencode } from "../peers/opencode.ts";
import { call } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild } from "../support/servers.ts";

// Wardroom and opencode behind one face. Each is given a model's address, and keeps its data between starts.

const GOAL = "Work through the notes";

/** Both are reached alike, over a connection that is kept open. */
async function exchange(url: string, body?: object, headers = {}) {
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

export function opencodeWith(baseUrl: string, folder: string) {
  const env = offlineOpencode(baseUrl, "allow");

  async function start() {
    const child = execa(opencode.path, ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
      env,
      cwd: folder,
      reject: false,
      stdin: "ignore",
    });
    const stop = async () => child.kill("SIGKILL") && (await child);
    onTestFinished(stop);

    const url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk) => /http:\S+/.test(chunk) && resolve(/http:\S+/.exec(chunk)[0]));
      child.then(({ stderr }) => reject(new Error(stderr)));
    });
    const newSession = async (title) => `${url}/session/${(await exchange(`${url}/session`, { title })).id}/message`;

    async function work() {
      const { info } = await exchange(await newSession(GOAL), { parts: [{ type: "text", text: GOAL }] });
      expect(info.error).toBeUndefined();
    }

    async function conversation(name: string) {
      const messages = await newSession(name);

      return {
        post: async (text: string) =>
          (await exchange(messages, { parts: [{ type: "text", text }], noReply: true })).parts[0].text,
        newest: async () => (await exchange(`${messages}?limit=50`)).map(({ parts }) => parts[0].text),
      };
    }

    return { pid: child.pid, stop, firstAnswer: () => exchange(`${url}/global/health`), work, conversation };
  }

  return { start };
}

export const opencodeCalls = {
  read: (filePath) => call("read", { filePath }),
  write: (filePath, content) => call("write", { filePath, content }),
  edit: (filePath, oldString, newString) => call("edit", { filePath, oldString, newString }),
  shell: (command) => call("bash", { command, description: "Count lines" }),
};
