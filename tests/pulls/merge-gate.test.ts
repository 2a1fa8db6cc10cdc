import { expect, test } from "vitest";
import { approve, call, FIXED_SUM, inTurn, reject, sumProject, WRONG_SUM, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

async function expectBlocked({ task, repository, base }, kind, input = {}) {
  const result = await task.merge(input);

  expect(result.blockers?.map((blocker) => blocker.kind)).toContain(kind);
  expect(repository.head()).toBe(base);
  expect((await task.view()).pullRequest.state).toBe("OPEN");

  return result;
}

test("a failed check holds the branch, even with review turned off", async () => {
  const workspace = await startWorkspace({ roles: { developer: inTurn(write("sum.js", WRONG_SUM)) } });
  const project = await workspace.addProject();
  await workspace.mutate("updateProject", { id: project.id, reviewRequired: false });
  const task = await project.startTask();

  const { heldStage, pullRequest } = await task.settled();
  expect([heldStage, pullRequest.nextMove]).toEqual(["CHECK", "REQUEST_CHANGES"]);
  expect(pullRequest.actions.acceptAndMerge).toEqual({
    open: false,
    reason: "The check “node test.js” failed: it exited with code 1. It fails on the base too.",
  });
  await expectBlocked({ task, repository: project.repository, base: project.repository.head() }, "CHECK_FAILED", {
    allowUnverified: true,
  });

  project.repository.commit({ "notes.md": "Mine\n" });
  expect((await task.merge()).message).toMatch(/The work is kept: integrate it\.$/);
});

test("a review that is never submitted, malformed, out of reach or rejecting holds the branch", async () => {
  const workspace = await startWorkspace({ roles: { reviewer: () => ({ text: "Looks good to me, approved." }) } });
  const pull = await workspace.settledTask();
  await expectBlocked(pull, "REVIEW_MISSING");

  for (const [reply, reasonCode, blocker] of [
    [call("submit_review", { verdict: "approve" }), "REVIEW_INVALID", "REVIEW_MISSING"],
    [{ status: 401, body: {} }, "MODEL_FAILED", "REVIEW_MISSING"],
    [reject(), "REVIEW_REJECTED", "REVIEW_REJECTED"],
  ]) {
    workspace.model.roles.reviewer = () => reply;
    await workspace.mutate("retryTask", { id: pull.task.id });

    expect((await pull.task.settled()).reasonCode).toBe(reasonCode);
    await expectBlocked(pull, blocker);
  }
  expect((await pull.task.view()).heldStage).toBe("REVIEW");

  // Each Retry ran the review alone.
  expect((await pull.task.view()).runs.map(({ kind }) => kind)).toEqual([
    "DEVELOPMENT",
    "CHECK",
    ...Array(4).fill("REVIEW"),
  ]);
});

test("neither an approval nor an acceptance carries over to a newer delivery", async () => {
  const workspace = await startWorkspace();
  const pull = await workspace.settledTask();
  const approved = pull.view.delivery.commit;
  await workspace.mutate("acceptDelivery", { id: pull.view.pullRequest.id, commit: approved });

  workspace.model.roles.developer = inTurn(write("extra.js", "// more\n"));
  workspace.model.roles.reviewer = () => ({ status: 401, body: {} });
  await workspace.mutate("requestChanges", { id: pull.view.pullRequest.id });
  await pull.task.settled();

  await expectBlocked(pull, "REVIEW_MISSING");
  await expectBlocked(pull, "COMMIT_OUTDATED", { commit: approved });

  workspace.model.roles.reviewer = () => approve;
  await workspace.mutate("retryTask", { id: pull.task.id });
  await pull.task.settled();
  await expectBlocked(pull, "NOT_ACCEPTED", { accept: false });
});

test("accepting and merging are two actions, and a stale revision does neither", async () => {
  const workspace = await startWorkspace();
  const pull = await workspace.settledTask();
  const { id, revision } = pull.view.pullRequest;
  await expectBlocked(pull, "NOT_ACCEPTED", { accept: false });

  await workspace.mutate("acceptDelivery", { id, expectedRevision: revision, commit: pull.view.delivery.commit });
  expect(await pull.task.merge({ expectedRevision: revision })).toMatchObject({
    __typename: "RevisionConflictError",
    currentRevision: revision + 1,
  });
  expect(pull.repository.head()).toBe(pull.base);

  expect(await pull.task.merge({ accept: false })).toMatchObject({ state: "MERGED" });
});

test("uncommitted changes and an untracked file in the way hold the branch, and one elsewhere does not", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", FIXED_SUM), write("new.txt", "Theirs\n")) },
  });
  const pull = await workspace.settledTask();
  pull.repository.write({ "README.md": "Mine\n", "notes.txt": "Also mine\n" });

  expect((await expectBlocked(pull, "TARGET_DIRTY")).message).toContain("main has uncommitted changes in README.md");
  expect(pull.repository.read("README.md")).toBe("Mine\n");

  pull.repository.git("checkout", "README.md");
  pull.repository.write({ "new.txt": "Mine\n" });
  expect((await expectBlocked(pull, "TARGET_DIRTY")).message).toContain("new.txt");
  expect(pull.repository.read("new.txt")).toBe("Mine\n");

  pull.repository.git("clean", "--force", "new.txt");
  expect(await pull.task.merge()).toMatchObject({ state: "MERGED" });
  expect(pull.repository.read("notes.txt")).toBe("Also mine\n");
});

test("a target that has moved holds the merge, whichever commit the caller expects", async () => {
  const workspace = await startWorkspace();
  const pull = await workspace.settledTask();
  const base = pull.repository.commit({ "other.txt": "Other work\n" });

  await expectBlocked({ ...pull, base }, "TARGET_MOVED");
  await expectBlocked({ ...pull, base }, "TARGET_MOVED", { expectedTargetCommit: base });
});

test("with no checks, merging needs its own consent", async () => {
  const workspace = await startWorkspace();
  const pull = await workspace.settledTask(sumProject, { checkCommands: [] });

  await expectBlocked(pull, "UNVERIFIED");
  expect(await pull.task.merge({ allowUnverified: true })).toMatchObject({ state: "MERGED" });
});

test("a check that changes tracked files is void", async () => {
  const workspace = await startWorkspace({ roles: { reviewer: () => reject([], ["A check is void."]) } });
  const pull = await workspace.settledTask(sumProject, { checkCommands: ["echo more >> README.md", "node test.js"] });

  expect(pull.view.delivery.checks).toMatchObject([
    { status: "VOID", note: "changed tracked files (README.md)" },
    { status: "SKIPPED" },
  ]);
  await expectBlocked(pull, "CHECK_VOID");
});

test("a closed pull request does not land, and reopens as it was", async () => {
  const workspace = await startWorkspace();
  const { task, view, repository, base } = await workspace.settledTask();

  await workspace.mutate("closePullRequest", { id: view.pullRequest.id });
  expect(await task.merge()).toMatchObject({ blockers: [{ kind: "NOT_OPEN" }] });
  expect((await task.view()).pullRequest.nextMove).toBeNull();
  expect(repository.head()).toBe(base);

  await workspace.mutate("reopenPullRequest", { id: view.pullRequest.id });
  expect(await task.view()).toMatchObject({
    state: "AWAITING_ACCEPTANCE",
    heldStage: null,
    pullRequest: { nextMove: "MERGE" },
  });
  expect(await task.merge()).toMatchObject({ state: "MERGED" });
});

test("a merge that is sent twice lands once", async () => {
  const workspace = await startWorkspace();
  const { task, view } = await workspace.settledTask();
  const input = { idempotencyKey: "merge-1", expectedRevision: view.pullRequest.revision };

  const results = [...(await Promise.all([task.merge(input), task.merge(input)])), await task.merge(input)];

  expect(results.map(({ version }) => version?.number)).toEqual([1, 1, 1]);
});
