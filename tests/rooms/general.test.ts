import { expect, test } from "vitest";
import { openRoom } from "../discussion/room.ts";
import { silence } from "../requests/scenes.ts";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a reply to General's line about another room's task is discussed in General", async () => {
  const workspace = await startWorkspace({ roles: { developer: silence, speaker: () => ({ text: "It began." }) } });
  const project = await workspace.addProject();
  const [{ id: roomId }] = nodes((await workspace.query("{ rooms { edges { node { id } } } }")).rooms);
  const general = await openRoom(workspace, { roomId });
  const other = await openRoom(workspace, { projectIds: [project.id] });

  await other.ask("Fix sum", { intent: "EXECUTE" });
  const [line] = await general.timeline();
  await (await general.ask("How is it going?", { replyToId: line.id })).settled();

  expect((await general.timeline()).map(({ body }) => body)).toEqual([
    expect.stringContaining("Task 1 was started"),
    "How is it going?",
    "It began.",
  ]);
});
