import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a task is found by its number, and a timeline's entry by its id", async () => {
  const workspace = await startWorkspace({ roles: { developer: () => ({ text: "Nothing to do." }) } });
  const project = await workspace.addProject();
  const first = await project.startTask();
  await project.startTask();

  const { tasks } = await workspace.query(
    "{ tasks(number: 1) { edges { node { id timeline(first: 1) { edges { node { id title } } } } } } }",
  );
  expect(nodes(tasks)).toMatchObject([{ id: first.id }]);

  const [entry] = nodes(nodes(tasks)[0].timeline);
  const find = async (id) =>
    (await workspace.query(`{ node(id: "${id}") { id ... on TimelineEntry { title } } }`)).node;
  expect(await find(entry.id)).toEqual(entry);

  // The first event made the workspace, and is on no timeline.
  expect(await find(Buffer.from("TimelineEntry:1").toString("base64url"))).toBeNull();
});
