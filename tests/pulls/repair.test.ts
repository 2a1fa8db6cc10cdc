import { expect, test } from "vitest";
import { upload } from "../requests/scenes.ts";
import { nodes } from "../support/client.ts";
import { approve, FIXED_SUM, finding, inTurn, reject, WRONG_SUM, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";

const HISTORY = `query ($id: ID!) {
  pullRequest(id: $id) {
    repairRounds
    comments { edges { node { body sent } } }
    possibleReviewers { edges { node { id name } } }
    task { member { id } }
    deliveries { edges { node { id reviews { edges { node { verdict outdated instructions reviewer { name } } } } } } }
  }
}`;

const history = async (workspace, id) => (await workspace.query(HISTORY, { id })).pullRequest;
const turns = (workspace, tool) =>
  workspace.model.requests.filter(({ tools, step }) => tools.includes(tool) && step === 0);
const told = (workspace, tool) => JSON.stringify(turns(workspace, tool).at(-1).body.messages);

test("a request for changes hands over everything, and the new delivery is judged afresh and alone lands", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", WRONG_SUM)), reviewer: () => reject() },
  });
  const project = await workspace.addProject();
  const task = await project.startTask({ attachmentIds: [await upload(workspace, "spec.txt", "Sums are exact.")] });
  const { pullRequest, delivery } = await task.settled();
  const { id } = pullRequest;
  const comment = (input) =>
    workspace.attempt("commentOnPullRequest", { pullRequestId: id, ...input }, "... on Comment { id }");

  const kept = await comment({ body: "Why a minus?", path: "sum.js", side: "BEFORE", line: 1 });
  await comment({ body: "Keep this test.", path: "test.js", line: 2 });
  await comment({ body: "Stay small." });
  await workspace.mutate("deleteComment", { id: (await comment({ body: "Never mind." })).id });

  for (const [input, message] of [
    [{ path: "sum.js", line: 2 }, "line 2 does not exist"],
    [{ path: "sum.js", line: 0 }, "line 0 does not exist"],
    [{ path: "../sum.js", line: 1 }, "There is no file"],
    [{ path: "sum.js" }, "needs both a path and a line"],
    [{ commit: delivery.baseCommit }, "is not a delivery"],
    [{ body: " " }, "is empty"],
  ])
    expect((await comment({ body: "Here.", ...input })).message).toContain(message);

  // The first attempt changes nothing, which must not use the comments up.
  const attachmentIds = [await upload(workspace, "trace.txt", "It printed two.")];
  await workspace.mutate("requestChanges", { id, instructions: "Use a plus.", attachmentIds });
  expect(await task.settled()).toMatchObject({
    reasonCode: "NO_CHANGES",
    reason: expect.stringContaining("delivery 1"),
    pullRequest: { nextMove: "RETRY" },
  });

  Object.assign(workspace.model.roles, { developer: inTurn(write("sum.js", FIXED_SUM)), reviewer: () => approve });
  await workspace.mutate("requestChanges", { id });
  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE", pullRequest: { accepted: false } });

  const requirements = ["Fix sum", "Sums are exact.", "It printed two.", "Use a plus.", "Stay small.", "test.js:2"];
  const evidence = [delivery.commit, "sum.js:1", "Totals are off.", "AssertionError", "a - b;\\nWhy a minus?"];
  for (const part of [...requirements, ...evidence]) expect(told(workspace, "write_file")).toContain(part);
  for (const part of requirements) expect(told(workspace, "submit_review")).toContain(part);
  expect(told(workspace, "write_file")).not.toContain("Never mind.");

  const { comments, deliveries } = await history(workspace, id);
  expect(nodes(comments).map(({ sent }) => sent)).toEqual([true, true, true, true]);
  expect(nodes(deliveries).flatMap(({ reviews }) => nodes(reviews))).toMatchObject([
    { verdict: "REQUEST_CHANGES", outdated: true },
    { verdict: "APPROVE", outdated: false },
  ]);
  expect((await workspace.attempt("deleteComment", { id: kept.id })).message).toContain("has had this comment");

  const { version } = await task.merge();
  expect(project.repository.git("rev-list", `${delivery.baseCommit}..main`)).toBe(version.commit);
  expect(project.repository.read("sum.js")).toBe(FIXED_SUM);
  expect(project.repository.git("rev-parse", delivery.ref)).toBe(delivery.commit);
});

test("automatic repair is frozen with its task, stops after two rounds and says so", async () => {
  let attempt = 0;
  const developer = ({ step }) => (step === 0 ? write("sum.js", `${WRONG_SUM}// ${++attempt}\n`) : { text: "Done" });
  const workspace = await startWorkspace({ roles: { developer } });
  const project = await workspace.addProject();

  await workspace.mutate("updateProject", { id: project.id, automaticRepair: true });
  const task = await project.startTask();
  await workspace.mutate("updateProject", { id: project.id, automaticRepair: false });
  const { pullRequest, ...stopped } = await task.settled();

  expect(stopped).toMatchObject({ state: "NEEDS_INPUT", reasonCode: "CHECK_FAILED", delivery: { number: 3 } });
  expect(stopped.reason).toMatch(/^Automatic repair stopped after 2 rounds\. The check/);
  expect(told(workspace, "write_file")).toContain("AssertionError");

  // The user's word gives it new rounds, of which this needs one.
  workspace.model.roles.developer = (request) =>
    attempt < 4 ? developer(request) : inTurn(write("sum.js", FIXED_SUM))(request);
  workspace.model.roles.reviewer = ({ prompt }) => (prompt.includes("`: failed") ? reject() : approve);
  await workspace.mutate("requestChanges", { id: pullRequest.id });

  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { number: 5 } });
  expect((await history(workspace, pullRequest.id)).repairRounds).toBe(1);
});

test("another review settles a mistaken finding, only the latest counts, and nothing merges meanwhile", async () => {
  const workspace = await startWorkspace({
    roles: { reviewer: () => reject([finding({ problem: "It overflows." })]) },
  });
  const { project, task, view } = await workspace.settledTask();
  const { id } = view.pullRequest;

  const agent = await workspace.mutate("createAgent", { name: "Arbiter", role: "REVIEWER" });
  const arbiter = await workspace.mutate("addMember", { roomId: project.roomId, agentId: agent.id });
  const before = await history(workspace, id);
  const refused = await workspace.attempt("requestReview", { id, memberId: before.task.member.id });

  expect(refused.message).toContain("Developer wrote this work");
  expect(nodes(before.possibleReviewers).map(({ name }) => name)).toSatisfy(
    (names) => names.includes("Arbiter") && !names.includes("Developer"),
  );

  workspace.model.roles.reviewer = () => approve;
  const attachmentIds = [await upload(workspace, "bounds.txt", "Never above ten.")];
  await workspace.mutate("requestReview", { id, memberId: arbiter.id, instructions: "It cannot.", attachmentIds });

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  for (const part of ["It overflows.", "It cannot.", "Never above ten."])
    expect(told(workspace, "submit_review")).toContain(part);

  const rejection = held(() => reject());
  workspace.model.roles.reviewer = rejection.reply;
  await workspace.mutate("requestReview", { id });
  expect(await task.merge()).toMatchObject({ blockers: [{ kind: "TASK_UNFINISHED" }] });

  rejection.release();
  const { runs } = await task.settled();

  expect(await task.merge()).toMatchObject({ blockers: [{ kind: "REVIEW_REJECTED" }] });
  expect(runs.map(({ kind }) => kind)).toEqual(["DEVELOPMENT", "CHECK", "REVIEW", "REVIEW", "REVIEW"]);
  expect(nodes(nodes((await history(workspace, id)).deliveries)[0].reviews)).toMatchObject([
    { reviewer: { name: "Reviewer" }, verdict: "REQUEST_CHANGES" },
    { reviewer: { name: "Arbiter" }, verdict: "APPROVE", instructions: "It cannot." },
    { reviewer: { name: "Reviewer" }, verdict: "REQUEST_CHANGES" },
  ]);
});

test("with review turned off, a review that the user asked for counts until the settings are taken anew", async () => {
  const workspace = await startWorkspace({ roles: { reviewer: () => reject() } });
  const project = await workspace.addProject();
  await workspace.mutate("updateProject", { id: project.id, reviewRequired: false });
  const task = await project.startTask();

  await workspace.mutate("requestReview", { id: (await task.settled()).pullRequest.id });
  await task.settled();

  expect(await task.merge()).toMatchObject({ blockers: [{ kind: "REVIEW_REJECTED" }] });

  await workspace.mutate("useCurrentSettings", { id: task.id });
  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE" });
});

test("a revision starts from an unmerged pull request's work, and cannot deliver it unchanged", async () => {
  const workspace = await startWorkspace({ roles: { reviewer: () => reject([finding({ problem: "No notes." })]) } });
  const { project, repository, view } = await workspace.settledTask();

  Object.assign(workspace.model.roles, { developer: inTurn(), reviewer: () => approve });
  const revision = await project.startTask({ goal: "Add notes", revises: view.pullRequest.id });
  expect((await revision.settled()).reason).toContain("the same as in delivery 1 of pull request 1");

  workspace.model.roles.developer = inTurn(write("NOTES.md", "Adds.\n"));
  await workspace.mutate("retryTask", { id: revision.id });
  const { pullRequest } = await revision.settled();
  await revision.merge();

  expect([repository.read("sum.js"), repository.read("NOTES.md")]).toEqual([FIXED_SUM, "Adds.\n"]);
  for (const tool of ["write_file", "submit_review"]) expect(told(workspace, tool)).toMatch(/Fix sum.*No notes\./);
  await expect(project.startTask({ revises: pullRequest.id })).rejects.toThrow("Pull request 2 has landed");
});

test("an approved delivery can be kept when its developer is sent back and changes nothing", async () => {
  const workspace = await startWorkspace();
  const { task, view, repository } = await workspace.settledTask();
  const { id } = view.pullRequest;

  await workspace.mutate("requestChanges", { id, instructions: "Is a plus right?" });
  expect(await task.settled()).toMatchObject({ state: "FAILED", pullRequest: { nextMove: "KEEP_DELIVERY" } });

  await workspace.mutate("rerunChecks", { id });
  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE", pullRequest: { nextMove: "MERGE" } });
  await task.merge();
  expect(repository.head()).toBe(view.delivery.commit);
});
