import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { taskRefusals } from "../../server/tasks/refusals.ts";
import { approve, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { changesOf, held, promptsOf, reaches, scribe } from "./scenes.ts";

const READY = { state: "AWAITING_ACCEPTANCE" };
const kindsOf = ({ runs }) => runs.map(({ kind }) => kind);

test("an amendment interrupts a turn or reopens a finished task, and both agents read it", async () => {
  const stuck = held(scribe);
  const developer = (request) => (request.prompt.includes("Amendment") ? scribe(request) : stuck.reply(request));
  const workspace = await startWorkspace({ roles: { developer } });
  const project = await workspace.addProject(undefined, { checkCommands: ["true"] });
  const task = await project.startTask({ goal: "Write one to a.txt" });
  await expect.poll(() => promptsOf(workspace, "write_file")).toHaveLength(1);

  await workspace.mutate("amendTask", { id: task.id, amendment: "Write two to a.txt" });
  const first = await reaches(task, READY);
  expect(first.runs[0].status).toBe("CANCELLED");
  expect(project.repository.git("show", `${first.delivery.commit}:a.txt`)).toBe("two");

  await workspace.mutate("acceptDelivery", { id: first.pullRequest.id, commit: first.delivery.commit });
  await workspace.mutate("amendTask", { id: task.id, amendment: "Write three to b.txt" });
  const second = await reaches(task, { ...READY, delivery: { number: 2 } });
  expect(second.pullRequest.accepted).toBe(false);
  expect(promptsOf(workspace, "submit_review").at(-1)).toMatch(/Write one.*Write two.*Write three/s);
  expect(await changesOf(workspace, task)).toEqual([
    { kind: "AMENDED", text: "Write two to a.txt" },
    { kind: "AMENDED", text: "Write three to b.txt" },
  ]);

  await task.merge();
  expect(await workspace.attempt("amendTask", { id: task.id, amendment: "More" })).toMatchObject({
    message: "It has landed.",
  });
});

test("a task cannot be changed while its merge is unsettled", () => {
  for (const landing of ["QUEUED", "MERGING"]) {
    const task = { state: "AWAITING_ACCEPTANCE", landing, worktreePath: "task-1", prepared: true };
    const refusal = expect.stringContaining("A merge is under way.");

    expect(taskRefusals(task, { state: "OPEN" }, { archivedAt: null })).toMatchObject({
      amend: refusal,
      deliverEdits: refusal,
      useCurrentSettings: refusal,
    });
  }
});

test("an amendment ends a check that is running, and the next delivery is checked afresh", async () => {
  const workspace = await startWorkspace({ roles: { developer: scribe } });
  const project = await workspace.addProject(undefined, { checkCommands: ["grep two a.txt || sleep 600"] });
  const task = await project.startTask({ goal: "Write one to a.txt" });
  await reaches(task, { delivery: { checks: [{ status: "RUNNING" }] } });

  await workspace.mutate("amendTask", { id: task.id, amendment: "Write two to a.txt" });
  const { runs } = await reaches(task, { ...READY, delivery: { number: 2, verification: "PASSED" } });

  expect(runs[1]).toMatchObject({ kind: "CHECK", status: "CANCELLED" });
});

test("checks that a cancel cut short are stopped rather than failed, and still block the merge", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject(undefined, { checkCommands: ["sleep 600", "true"] });
  const task = await project.startTask();
  await reaches(task, { delivery: { checks: [{ status: "RUNNING" }, {}] } });

  await workspace.mutate("cancelTask", { id: task.id });

  await reaches(task, {
    state: "CANCELLED",
    verification: "STOPPED",
    pullRequest: { nextMove: "RETRY", actions: { acceptAndMerge: { open: false } } },
  });
});

test("a delivery whose check has failed cannot be queued while its review goes on", async () => {
  const review = held(() => approve);
  const workspace = await startWorkspace({ roles: { reviewer: review.reply } });
  const task = await (await workspace.addProject(undefined, { checkCommands: ["false"] })).startTask();
  const { pullRequest, delivery } = await reaches(task, { state: "RUNNING", stage: "REVIEW", verification: "FAILED" });

  const answer = await workspace.attempt("mergeWhenReady", { id: pullRequest.id, commit: delivery.commit });

  expect(answer).toEqual({ __typename: "InvalidStateError", message: "Task 1 has not finished." });
});

test("the user's edits become a delivery with its own checks and review, and no edits change nothing", async () => {
  const workspace = await startWorkspace();
  const { task, view, repository } = await workspace.settledTask();

  expect(await workspace.attempt("deliverEdits", { id: task.id })).toMatchObject({
    message: "The files are the same as in delivery 1, so there is nothing new to deliver.",
  });
  expect(await task.view()).toMatchObject(READY);

  writeFileSync(join(view.worktreePath, "notes.md"), "Mine\n");
  await workspace.mutate("deliverEdits", { id: task.id, summary: "Fix sum and add notes" });
  const after = await task.settled();

  expect(after).toMatchObject({
    ...READY,
    delivery: { number: 2, verification: "PASSED", review: { verdict: "APPROVE" } },
  });
  expect(kindsOf(after)).toEqual(["DEVELOPMENT", "CHECK", "REVIEW", "CHECK", "REVIEW"]);
  expect(repository.git("show", "--format=%s", "--name-only", after.delivery.commit)).toBe(
    "Fix sum and add notes\n\nnotes.md\nsum.js",
  );
});

test("current settings free a task from a mistyped set-up and mistyped checks, which Retry does not", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject(undefined, {
    setupCommand: "touch junk.txt; instal",
    checkCommands: ["node tset.js"],
  });
  const task = await project.startTask({ checkCommands: ["ture"] });
  expect((await task.settled()).reasonCode).toBe("SETUP_FAILED");

  await workspace.mutate("updateProject", { id: project.id, setupCommand: null });
  await workspace.mutate("retryTask", { id: task.id });
  expect((await task.settled()).reasonCode).toBe("SETUP_FAILED");

  await workspace.mutate("useCurrentSettings", { id: task.id });
  expect(await task.settled()).toMatchObject({
    state: "NEEDS_INPUT",
    stage: "LAND",
    verification: "FAILED",
    landing: "NOT_LANDED",
    reasonCode: "CHECK_FAILED",
  });

  await workspace.mutate("updateProject", { id: project.id, setupCommand: "touch more-junk.txt; biuld" });
  await workspace.mutate("useCurrentSettings", { id: task.id });
  expect((await task.settled()).reasonCode).toBe("SETUP_FAILED");

  await workspace.mutate("updateProject", {
    id: project.id,
    setupCommand: "touch built.txt",
    checkCommands: ["node test.js"],
  });
  await workspace.mutate("useCurrentSettings", { id: task.id, checkCommands: ["true"] });
  const view = await task.settled();

  expect(view).toMatchObject({
    ...READY,
    delivery: { number: 1, checks: [{ command: "node test.js" }, { command: "true" }] },
  });
  expect(kindsOf(view).filter((kind) => kind === "DEVELOPMENT" || kind === "REVIEW")).toEqual([
    "DEVELOPMENT",
    "REVIEW",
    "REVIEW",
  ]);
  expect((await changesOf(workspace, task)).at(-1).text).toContain(
    "Checks: added “node test.js”, “true”; removed “node tset.js”, “ture”.",
  );

  // Set-up ran again among the developer's work: that work is still delivered, and no set-up's files are.
  writeFileSync(join(view.worktreePath, "notes.md"), "Mine\n");
  await workspace.mutate("deliverEdits", { id: task.id });
  const { delivery } = await task.settled();
  expect(project.repository.git("diff", "--name-only", "main", delivery.commit)).toBe("notes.md\nsum.js");
});

test("current settings replace a dead model, and a failed review never reruns development", async () => {
  const alive = (reply) => (request) =>
    request.body.model === "spare" ? reply(request) : { status: 404, body: { error: { message: "No such model." } } };
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", FIXED_SUM)), reviewer: alive(() => approve) },
  });
  const { task, view } = await workspace.settledTask();
  expect(view).toMatchObject({ state: "FAILED", stage: "REVIEW" });

  await workspace.mutate("connectModel", { baseUrl: workspace.model.baseUrl, model: "spare", makeDefault: true });
  await workspace.mutate("retryTask", { id: task.id });
  expect(kindsOf(await task.settled())).toEqual(["DEVELOPMENT", "CHECK", "REVIEW", "REVIEW"]);

  await workspace.mutate("useCurrentSettings", { id: task.id });
  const after = await task.settled();
  expect(after).toMatchObject(READY);
  expect(kindsOf(after).slice(4)).toEqual(["CHECK", "REVIEW"]);
});
