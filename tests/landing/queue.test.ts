import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { landingOf, mergeWhenReady, needsOf, untilEntry, writesAsTold } from "./support.ts";

const LONG = { timeout: 240_000 };

/** A project with a settled task for each goal. Its check fails when it has both a left and a right file. */
async function tasksFor(...goals) {
  const workspace = await startWorkspace({ roles: { developer: writesAsTold } });
  const project = await workspace.addProject(
    { "shared.txt": "start\n" },
    { checkCommands: ["! (test -f left.txt && test -f right.txt)"] },
  );

  const tasks = [];
  for (const goal of goals) tasks.push(await project.startTask({ goal }));
  for (const task of tasks) await task.settled();

  return { workspace, project, repository: project.repository, tasks };
}

test("of five queued pull requests three land in order, and the two that cannot are explained", LONG, async () => {
  const { workspace, project, repository, tasks } = await tasksFor(
    "Write shared.txt: first",
    "Write shared.txt: second",
    "Write left.txt: left",
    "Write right.txt: right",
    "Write last.txt: last",
  );
  const [, conflicting, , breaking, last] = tasks;

  for (const task of tasks) expect((await mergeWhenReady(workspace, task)).__typename).toBe("QueueEntry");
  const { version } = await untilEntry(workspace, last, "LANDED");

  const added = repository.git("log", "--reverse", "--format=", "--name-only", "main~3..main");
  expect(added.split(/\n+/)).toEqual(["shared.txt", "left.txt", "last.txt"]);
  expect(version).toMatchObject({ number: 3, receipt: { mergedBy: "the user, through the merge queue" } });

  const { room } = await workspace.query(
    "query ($id: ID!) { room(id: $id) { messages(last: 200) { edges { node { body } } } } }",
    { id: project.roomId },
  );
  const explained = nodes(room.messages).filter(({ body }) => body.includes("left the merge queue"));
  expect(explained.map(({ body }) => body)).toEqual([
    expect.stringContaining("conflicts with main in shared.txt"),
    expect.stringContaining("test -f right.txt)” failed"),
  ]);
  expect((await landingOf(workspace, breaking)).queueEntry.state).toBe("TAKEN_OUT");

  const { integration } = await landingOf(workspace, conflicting);
  openRepository(integration.worktreePath).write({ "shared.txt": "both\n" });
  await workspace.mutate("freezeIntegration", { id: integration.id });
  await conflicting.settled();
  expect(await landingOf(workspace, conflicting)).toMatchObject({ state: "OPEN", queueEntry: { state: "TAKEN_OUT" } });

  await mergeWhenReady(workspace, conflicting);
  await untilEntry(workspace, conflicting, "LANDED");
  expect(repository.read("shared.txt")).toBe("both\n");
});

test("a dirty target pauses the queue across a restart, and only what is still authorized lands", LONG, async () => {
  const { workspace, project, repository, tasks } = await tasksFor(
    "Write a.txt: a",
    "Write b.txt: b",
    "Write c.txt: c",
  );
  const [kept, closed, changed] = tasks;
  const base = repository.head();

  repository.write({ "shared.txt": "unsaved\n" });
  expect((await mergeWhenReady(workspace, kept, { commit: base })).message).toContain("is not the latest delivery");
  for (const task of [closed, changed, kept]) await mergeWhenReady(workspace, task);
  const paused = await untilEntry(workspace, kept, "PAUSED");
  expect(paused.queueEntry.reason).toContain("uncommitted changes in shared.txt");

  await workspace.mutate("leaveMergeQueue", { id: paused.queueEntry.id });
  expect((await landingOf(workspace, kept)).queueEntry.state).toBe("TAKEN_OUT");
  await mergeWhenReady(workspace, kept);
  await workspace.mutate("requestReview", { id: paused.id });
  await kept.settled();
  expect((await landingOf(workspace, kept)).queueEntry.reason).toBe("You asked for another review.");
  await mergeWhenReady(workspace, kept);
  await untilEntry(workspace, kept, "PAUSED");

  await workspace.mutate("closePullRequest", { id: (await closed.view()).pullRequest.id });
  const { worktreePath } = await changed.view();
  openRepository(worktreePath).write({ "d.txt": "d\n" });
  await workspace.mutate("deliverEdits", { id: changed.id });
  await changed.settled();
  expect((await landingOf(workspace, closed)).queueEntry).toMatchObject({ reason: "It was closed." });
  expect((await landingOf(workspace, changed)).queueEntry.reason).toContain("your word again");

  await workspace.server().stop();
  await workspace.start();
  expect([repository.head(), repository.read("shared.txt")]).toEqual([base, "unsaved\n"]);

  repository.git("checkout", "shared.txt");
  await workspace.mutate("resumeMergeQueue", { projectId: project.id });
  await untilEntry(workspace, kept, "LANDED");
  expect(repository.git("diff", "--name-only", base, "main")).toBe("a.txt");
});

test("an entry waits for the task that it builds on, without holding up the rest", LONG, async () => {
  const { workspace, project, repository, tasks } = await tasksFor("Write a.txt: a", "Write b.txt: b");
  const [dependency, other] = tasks;

  const dependant = await project.startTask({ goal: "Write c.txt: c", dependsOn: [dependency.id] });
  await dependant.settled();

  await mergeWhenReady(workspace, dependant);
  await mergeWhenReady(workspace, other);
  await untilEntry(workspace, other, "LANDED");
  expect((await landingOf(workspace, dependant)).queueEntry.state).toBe("QUEUED");

  await mergeWhenReady(workspace, dependency);
  await untilEntry(workspace, dependant, "LANDED");
  const added = repository.git("log", "--reverse", "--format=", "--name-only", "main~3..main");
  expect(added.split(/\n+/)).toEqual(["b.txt", "a.txt", "c.txt"]);
});

test("an entry needs the user while the task that it builds on is closed, and is taken out when that is abandoned", async () => {
  const { workspace, project, tasks } = await tasksFor("Write a.txt: a");
  const dependant = await project.startTask({ goal: "Write c.txt: c", dependsOn: [tasks[0].id] });
  await dependant.settled();

  await mergeWhenReady(workspace, dependant);
  const { pullRequest } = await tasks[0].view();
  await workspace.mutate("closePullRequest", { id: pullRequest.id });
  expect(await needsOf(workspace)).toEqual([{ kind: "DEPENDENCY", message: expect.stringContaining("task 1") }]);
  await workspace.mutate("reopenPullRequest", { id: pullRequest.id });
  expect(await needsOf(workspace)).toMatchObject([{ kind: "MERGE" }]);

  await workspace.mutate("abandonTask", { id: tasks[0].id });
  expect((await landingOf(workspace, dependant)).queueEntry).toMatchObject({
    state: "TAKEN_OUT",
    reason: "It builds on task 1, which was abandoned.",
  });
});
