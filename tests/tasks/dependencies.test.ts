import { expect, test } from "vitest";
import { landingOf, mergeWhenReady } from "../landing/support.ts";
import { nodes } from "../support/client.ts";
import { openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { changesOf, promptsOf, reaches, scribe } from "./scenes.ts";

const READY = { state: "AWAITING_ACCEPTANCE" };

async function scene() {
  const workspace = await startWorkspace({ roles: { developer: scribe } });
  const project = await workspace.addProject(undefined, { checkCommands: ["true"] });
  const start = (goal, ...dependencies) => project.startTask({ goal, dependsOn: dependencies.map(({ id }) => id) });

  return { workspace, project, repository: project.repository, start };
}

test("a task starts from its dependency's delivery, and lands only after it", async () => {
  const { workspace, project, repository, start } = await scene();
  const base = await start("Write one to a.txt");
  const message = await workspace.mutate(
    "sendMessage",
    { roomId: project.roomId, body: "Write two to b.txt", intent: "EXECUTE", dependsOn: [base.id] },
    "... on Message { task { id state waitingFor } }",
  );
  expect(message.task).toMatchObject({
    state: "WAITING_FOR_DEPENDENCY",
    waitingFor: "It waits for task 1 to pass checks and review.",
  });

  const dependant = workspace.task(message.task.id);
  const view = await reaches(dependant, { ...READY, waitingFor: null });
  expect(view.baseCommit).toBe((await base.view()).delivery.commit);
  expect(view.pullRequest.actions.acceptAndMerge.reason).toBe("It builds on task 1, which must land first.");
  expect(view.pullRequest.nextMove).toBe("MERGE_WHEN_READY");
  expect((await dependant.merge()).blockers.map(({ kind }) => kind)).toContain("DEPENDENCY_NOT_LANDED");

  await base.merge();
  expect(await dependant.merge()).toMatchObject({ state: "MERGED" });
  expect(repository.head()).toBe(view.delivery.commit);
});

test("when a dependency changes after its dependant started, the queue lands it first and integrates the other", async () => {
  const { workspace, repository, start } = await scene();
  const base = await start("Write one to a.txt");
  const dependant = await start("Write two to b.txt", base);
  const { pullRequest, delivery } = await reaches(dependant, READY);
  await workspace.mutate("mergeWhenReady", { id: pullRequest.id, commit: delivery.commit });

  await workspace.mutate("amendTask", { id: base.id, amendment: "Write changed to a.txt" });
  await reaches(base, { ...READY, delivery: { number: 2 } });
  expect(repository.git("rev-list", "--count", "main")).toBe("1");

  await base.merge();
  const landed = await reaches(dependant, { state: "COMPLETED" });
  expect(landed.delivery).toMatchObject({ number: 2, commit: repository.head(), review: { verdict: "APPROVE" } });
  expect([repository.read("a.txt"), repository.read("b.txt")]).toEqual(["changed\n", "two\n"]);
  expect(repository.git("rev-list", "--count", "main")).toBe("3");
});

test("if a dependency's change diverges from its dependant's, the work is kept and goes to integration", async () => {
  const { workspace, repository, start } = await scene();
  const base = await start("Write one to a.txt");
  const dependant = await start("Write two to a.txt", base);
  const { pullRequest, delivery } = await reaches(dependant, READY);

  await workspace.mutate("amendTask", { id: base.id, amendment: "Write changed to a.txt" });
  await reaches(base, { ...READY, delivery: { number: 2 } });
  await base.merge();
  await workspace.mutate("integratePullRequest", { id: pullRequest.id });

  await reaches(dependant, { state: "NEEDS_INPUT", reasonCode: "CONFLICT" });
  expect(repository.git("show", `${delivery.ref}:a.txt`)).toBe("two");
  expect(repository.read("a.txt")).toBe("changed\n");
});

test("several deliveries are joined, and work on two that conflict is kept and goes to integration", async () => {
  const { workspace, repository, start } = await scene();
  const head = repository.head();
  const [one, rival, two] = [
    await start("Write one to a.txt"),
    await start("Write other to a.txt"),
    await start("Write two to b.txt"),
  ];
  const task = await start("Write three to c.txt", one, rival, two);

  const { delivery } = await reaches(task, READY);
  expect(repository.git("diff", "--name-only", head, delivery.commit)).toBe("a.txt\nb.txt\nc.txt");
  expect(repository.git("diff", "--name-only", delivery.baseCommit, delivery.commit)).toBe("c.txt");
  expect(repository.git("show", `${delivery.commit}:a.txt`)).toBe("one");
  expect(promptsOf(workspace, "write_file").at(-1)).toMatch(/is not in the files.*\+other/s);
  expect([repository.head(), repository.git("status", "--porcelain")]).toEqual([head, ""]);

  const { searchMessages } = await workspace.query(
    '{ searchMessages(query: "starts without") { edges { node { body } } } }',
  );
  expect(nodes(searchMessages)).toEqual([{ body: expect.stringMatching(/of task 2, which conflicts .* in a\.txt/) }]);

  for (const queued of [task, one, rival, two]) await mergeWhenReady(workspace, queued);
  await reaches(two, { state: "COMPLETED" });
  const { integration } = await landingOf(workspace, rival);
  openRepository(integration.worktreePath).write({ "a.txt": "both\n" });
  await workspace.mutate("freezeIntegration", { id: integration.id });
  await rival.settled();
  expect((await task.view()).landing).toBe("NOT_LANDED");

  await mergeWhenReady(workspace, rival);
  await reaches(task, { state: "COMPLETED" });
  expect(repository.git("log", "--format=", "--name-only", `${head}..main`)).toBe("c.txt\na.txt\nb.txt\na.txt");
  expect(repository.read("a.txt")).toBe("both\n");
});

test("across repositories the delivery is context, and the task lands on its own", async () => {
  const { workspace, start } = await scene();
  const client = await workspace.addProject(undefined, { name: "client", checkCommands: ["true"] });
  const api = await start("Write endpoint to api.txt");
  const task = await client.startTask({ goal: "Write call to client.txt", dependsOn: [api.id] });
  expect((await task.view()).waitingFor).toContain("task 1 of sample");

  expect((await reaches(task, READY)).baseCommit).toBe(client.repository.head());
  for (const role of ["write_file", "submit_review"]) {
    expect(promptsOf(workspace, role).at(-1)).toContain((await api.view()).delivery.commit);
    expect(promptsOf(workspace, role).at(-1)).toContain("+endpoint");
  }
  expect(await task.merge()).toMatchObject({ state: "MERGED" });
});

test("a waiting task tells of its dependency's setbacks, and can be amended, cancelled, retried and freed", async () => {
  const { workspace, project, repository, start } = await scene();
  workspace.model.roles.developer = () => ({ text: "No." });
  const base = await start("Write one to a.txt");
  const task = await start("Write two to b.txt", base);
  await reaches(task, { waitingFor: expect.stringContaining("Task 1 failed.") });

  await workspace.mutate("cancelTask", { id: task.id });
  expect(await task.view()).toMatchObject({ state: "CANCELLED", waitingFor: null });
  await workspace.mutate("cancelTask", { id: base.id });
  await workspace.mutate("retryTask", { id: task.id });
  await workspace.mutate("amendTask", { id: task.id, amendment: "Write three to b.txt" });
  expect(await task.view()).toMatchObject({
    state: "WAITING_FOR_DEPENDENCY",
    waitingFor: expect.stringContaining("Task 1 was cancelled."),
  });

  repository.git("branch", "next");
  expect(
    await workspace.attempt("startTask", {
      projectId: project.id,
      goal: "Go",
      targetBranch: "next",
      dependsOn: [base.id],
    }),
  ).toMatchObject({ field: "dependsOn" });

  await workspace.mutate("abandonTask", { id: base.id });
  expect((await task.view()).waitingFor).toContain("Task 1 was abandoned.");

  workspace.model.roles.developer = scribe;
  await workspace.mutate("dropDependency", { id: task.id, dependencyId: base.id });
  const { delivery } = await reaches(task, READY);
  expect(repository.git("show", `${delivery.commit}:b.txt`)).toBe("three");
  expect((await changesOf(workspace, task)).map(({ kind }) => kind)).toEqual(["AMENDED", "DEPENDENCY_DROPPED"]);
});
