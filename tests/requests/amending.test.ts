import { expect, test } from "vitest";
import { startWorkspace } from "../support/workspace.ts";
import { said } from "./scenes.ts";

test("an amendment shows once in the room, whether it is sent there or from the task", async () => {
  const workspace = await startWorkspace();
  const { project, task } = await workspace.settledTask();
  const { roomId } = project;
  const replyToId = (await said(workspace, roomId)).at(-1).id;

  await workspace.mutate("sendMessage", { roomId, body: "And document it", intent: "EXECUTE", replyToId });
  await workspace.mutate("amendTask", { id: task.id, amendment: "And test it" });

  const bodies = (await said(workspace, roomId)).map(({ body }) => body);
  expect(bodies.filter((body) => body.startsWith("And "))).toEqual(["And document it", "And test it"]);
});
