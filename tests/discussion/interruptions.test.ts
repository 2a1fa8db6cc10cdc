import { expect, test } from "vitest";
import { scriptAgent } from "../engines/fixtures.ts";
import { counts } from "../requests/scenes.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { draftsOf, openRoom } from "./room.ts";

/** A topic whose first speaker has been asked, and answers once it is released. */
async function midSpeech() {
  const speech = held(() => ({ text: "Tabs." }));
  const workspace = await startWorkspace({ roles: { speaker: speech.reply } });
  const room = await openRoom(workspace);
  const topic = await room.ask("Tabs or spaces?");
  await expect.poll(() => draftsOf(workspace)).toHaveLength(1);

  return { workspace, room, topic, release: speech.release };
}

test("archiving lets an answer finish and pauses its topic, which goes on when the room is restored", async () => {
  const { workspace, room, topic, release } = await midSpeech();

  await workspace.mutate("archiveRoom", { id: room.id });
  release();
  expect(await topic.settled()).toMatchObject({ state: "PAUSED", said: ["Tabs or spaces?", "Coordinator: Tabs."] });

  await workspace.mutate("restoreRoom", { id: room.id });
  expect(await topic.settled()).toMatchObject({ state: "IDLE", responses: { used: 1 }, checks: { used: 2 } });
  expect(await counts(workspace)).toEqual({ attentionCount: 0, runningCount: 0 });
});

test("a member that is removed while it speaks publishes nothing, and its turn cannot be retried", async () => {
  const { workspace, room, topic, release } = await midSpeech();

  await workspace.mutate("removeMember", { id: room.ids.Coordinator });
  release();
  const { said, turns } = await topic.settled();

  expect(said).toEqual(["Tabs or spaces?", "Coordinator could not answer. Coordinator was removed from its room."]);
  expect(await workspace.attempt("retryTurn", { id: turns[0].id })).toMatchObject({
    message: "Coordinator was removed from its room.",
  });
});

test("a speaker's program that outlives the server needs the user, who stops and continues the topic", async () => {
  const workspace = await startWorkspace({ child: true });
  const room = await openRoom(workspace, { mode: "DIRECTED" });
  const noted = await scriptAgent(workspace, "Coordinator", [[["hang"]], [["say", "Tabs."]]]);
  const topic = await room.ask("Tabs or spaces?");
  await expect.poll(() => noted("child")).toHaveLength(1);

  await workspace.server().stop("SIGKILL");
  await workspace.start();
  const afterRestart = await counts(workspace);
  await workspace.mutate("stopTopic", { id: topic.id });
  await workspace.mutate("continueTopic", { id: topic.id });

  expect((await topic.settled()).said.at(-1)).toBe("Coordinator: Tabs.");
  expect(afterRestart).toEqual({ attentionCount: 1, runningCount: 0 });
  expect(await counts(workspace)).toEqual({ attentionCount: 0, runningCount: 0 });
});
