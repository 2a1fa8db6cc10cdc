import { expect } from "vitest";
import { nodes } from "../support/client.ts";
import { plan } from "../support/replies.ts";

const REQUEST = `query ($id: ID!) {
  request(id: $id) {
    id revision state reason choices outcome taskCount mergedCount needsUser running
    needs { kind task { number } }
    summary { body }
    actions { continue { open } retry { open } stop { open reason } }
    tasks { edges { node { id number title goal state member { name } project { name } } } }
    additions { edges { node { question choice body attachments { edges { node { name } } } } } }
  }
}`;

/** Sends a message, and gives a handle on its request. */
export async function ask(workspace, input) {
  const message = await workspace.mutate("sendMessage", input, "... on Message { id request { id } }");
  const { id } = message.request;

  async function view() {
    const { request } = await workspace.query(REQUEST, { id });

    return { ...request, tasks: nodes(request.tasks), additions: nodes(request.additions) };
  }

  return {
    id,
    messageId: message.id,
    view,
    async planned() {
      await expect.poll(async () => (await view()).state).not.toBe("PLANNING");

      return view();
    },
  };
}

/** The members and projects that a planner was told of. */
export function rosterOf({ body }) {
  const text = body.messages.map(({ content }) => (Array.isArray(content) ? content[0].text : content)).join("\n");

  return JSON.parse(/<room>\n(.*)\n<\/room>/.exec(text)[1]);
}

/** A planner that gives each task to the first developer of the first project, unless the task says otherwise. */
export function planOf(...tasks) {
  return (request) => {
    const [project] = rosterOf(request).projects;
    const filled = tasks.map((task) => ({
      goal: task.title,
      project: project.id,
      member: project.developers[0],
      ...task,
    }));

    return plan({ kind: "tasks", text: "Here is the plan.", tasks: filled });
  };
}

/** A model that never answers, which keeps a task running at no cost. */
export const silence = () => new Promise(() => {});

export async function counts(workspace) {
  return (await workspace.query("{ workspace { attentionCount runningCount } }")).workspace;
}

export async function said(workspace, roomId) {
  const query = "query ($id: ID!) { room(id: $id) { messages { edges { node { id body } } } } }";

  return nodes((await workspace.query(query, { id: roomId })).room.messages);
}

export async function upload(workspace, name, text) {
  const { url, token } = workspace.server();
  const options = { method: "POST", body: text, headers: { authorization: `Bearer ${token}` } };

  return (await (await fetch(`${url}/uploads?name=${name}`, options)).json()).id;
}
