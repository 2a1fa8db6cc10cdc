import { expect } from "vitest";
import { nodes } from "../support/client.ts";
import { inTurn, write } from "../support/replies.ts";

/** A reply that does not come until the test lets it. */
export function held(reply) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });

  return { release, reply: (request) => released.then(() => reply(request)) };
}

/** A developer who obeys the last “Write TEXT to PATH” in its prompt that is not quoted from a dependency. */
export function scribe(request) {
  const own = request.prompt.replace(/<dependency>.*?<\/dependency>/gs, "");
  const [, text, path] = [...own.matchAll(/Write (\w+) to (\S+)/g)].at(-1);

  return inTurn(write(path, `${text}\n`))(request);
}

export async function reaches(task, expected) {
  await expect.poll(() => task.view()).toMatchObject(expected);

  return task.view();
}

export async function changesOf(workspace, { id }) {
  const { task } = await workspace.query(
    "query ($id: ID!) { task(id: $id) { changes { edges { node { kind text } } } } }",
    { id },
  );

  return nodes(task.changes);
}

export const promptsOf = (workspace, tool) =>
  workspace.model.requests.filter(({ tools, step }) => tools.includes(tool) && step === 0).map(({ prompt }) => prompt);
