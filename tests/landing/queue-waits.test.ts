import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";
import { landingOf, mergeWhenReady, untilEntry, writesAsTold } from "./support.ts";

test("an entry behind one that waits at a gate says so, until that is taken out", async () => {
  const workspace = await startWorkspace({ roles: { developer: writesAsTold } });
  const project = await workspace.addProject({ "a.txt": "" }, { checkCommands: ["true"], scriptApproval: "ASK" });
  const ahead = await project.startTask({ goal: "Write a.txt: one" });
  expect((await ahead.settled()).state).toBe("NEEDS_APPROVAL");
  const behind = await project.startTask({ goal: "Write b.txt: two", allowCommands: true });
  await behind.settled();

  for (const task of [ahead, behind]) await mergeWhenReady(workspace, task);
  expect((await landingOf(workspace, behind)).queueEntry).toMatchObject({
    state: "QUEUED",
    reason: "It is behind pull request 1, which waits for your approval. Answer it, or take that one out.",
  });
  expect((await behind.view()).pullRequest.nextMove).toBe("AWAIT_QUEUE");

  const standing = "edges { node { number needKind queueState } }";
  const listed = async (filter) => nodes((await workspace.query(`{ tasks(${filter}) { ${standing} } }`)).tasks);
  expect((await listed("inMergeQueue: true")).map(({ number }) => number)).toEqual([1, 2]);
  expect(await listed("inMergeQueue: false")).toEqual([]);
  expect(await listed("needsUser: true")).toEqual([{ number: 1, needKind: "APPROVAL", queueState: "QUEUED" }]);
  expect(await listed("needsUser: false")).toEqual([{ number: 2, needKind: null, queueState: "QUEUED" }]);

  await workspace.mutate("leaveMergeQueue", { id: (await landingOf(workspace, ahead)).queueEntry.id });
  expect((await untilEntry(workspace, behind, "LANDED")).queueEntry.reason).toBeNull();
  expect((await listed("inMergeQueue: false")).map(({ number }) => number)).toEqual([1, 2]);
  expect(await listed("dependable: true")).toEqual([{ number: 1, needKind: "APPROVAL", queueState: null }]);
});
