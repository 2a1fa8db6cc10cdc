import { expect, test } from "vitest";
import { configure } from "../engines/fixtures.ts";
import { useLimits } from "../support/limits.ts";
import { approve, call, FIXED_SUM, finding, inTurn, reject, WRONG_SUM, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const reviewRequests = (workspace) => workspace.model.requests.filter(({ tools }) => tools.includes("submit_review"));

test("the reviewer has its own conversation, read-only tools on the commit, and the goal, diff and checks", async () => {
  const workspace = await startWorkspace({
    roles: { reviewer: inTurn(call("read_file", { path: "sum.js" }), approve) },
  });
  const { view } = await workspace.settledTask();
  const [first, second] = reviewRequests(workspace);

  expect(first.body.messages.map(({ role }) => role)).toEqual(["system", "user"]);
  expect(first.tools.toSorted()).toEqual(["list_files", "read_file", "search_files", "submit_review"]);
  for (const part of [view.delivery.commit, "Fix sum", `+${FIXED_SUM}`, "`node test.js`: passed"])
    expect(first.prompt).toContain(part);
  expect(second.results[0]).toContain("a + b");
});

const INVALID_REVIEWS = [
  [reject([finding({ path: "nowhere.js" })]), "There is no file nowhere.js on the after side."],
  [reject([finding({ path: "../sum.js" })]), "There is no file ../sum.js"],
  [reject([finding({ side: "before", line: 2 })]), "sum.js has 1 lines on the before side"],
  [reject([finding({ line: 0 })]), "findings.0.line"],
  [reject([finding({ evidence: " " })]), "findings.0.evidence"],
  [reject(Array(6).fill(finding())), "findings:"],
  // Some models send each list as JSON text.
  [reject("[]", "[]"), "needs a finding or a limitation"],
  [call("submit_review", { verdict: "approve", summary: "Fine.", findings: [finding()] }), "cannot come with findings"],
  [call("submit_review", '{"verdict": "appr'), "JSON"],
];

test("each kind of invalid review is sent back for repair, with its problem", async () => {
  useLimits({ reviewRepairs: INVALID_REVIEWS.length });
  const reviewer = inTurn(...INVALID_REVIEWS.map(([review]) => review), approve);
  const workspace = await startWorkspace({ roles: { reviewer } });
  const { view } = await workspace.settledTask();
  const problems = INVALID_REVIEWS.map(([, problem]) => expect.stringContaining(problem));

  expect(view.delivery.review).toMatchObject({
    verdict: "APPROVE",
    rejectedSubmissions: problems.map((problem) => ({ problems: [problem] })),
  });
  expect(reviewRequests(workspace).at(-1).results).toEqual(problems);
});

test("approving a failed check is invalid, and after two repairs the review fails and is kept", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", WRONG_SUM)), reviewer: () => approve },
  });
  const { view } = await workspace.settledTask();

  expect(view).toMatchObject({
    state: "FAILED",
    reasonCode: "REVIEW_INVALID",
    reason: expect.stringContaining("node test.js"),
  });
  expect(view.delivery.review.verdict).toBeNull();
  expect(view.delivery.review.rejectedSubmissions).toHaveLength(3);
  expect(reviewRequests(workspace)).toHaveLength(3);
});

test("a finding names a file in any script", async () => {
  const path = "資料/読み me.md";
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write(path, "一\n二\n")), reviewer: () => reject([finding({ path, line: 2 })]) },
  });
  const { view } = await workspace.settledTask();
  const { node } = await workspace.query(
    "query ($id: ID!, $path: String!) { node(id: $id) { ... on Delivery { files { edges { node { path } } } patch(path: $path) { text } } } }",
    { id: view.delivery.id, path },
  );

  expect(view.delivery.review.findings).toEqual([{ path, side: "AFTER", line: 2 }]);
  expect(node).toMatchObject({
    files: { edges: [{ node: { path } }] },
    patch: { text: expect.stringContaining("+二") },
  });
});

test("a review that pauses for its budget keeps its count of attempts, and a silent reviewer is explained", async () => {
  const workspace = await startWorkspace({ roles: { reviewer: () => ({ text: "Looks fine to me." }) } });
  await configure(workspace, "Reviewer", { dailyTokenBudget: 1 });
  const { task } = await workspace.settledTask();

  for (const calls of [1, 2]) {
    const { state, gates } = await task.settled();
    expect([state, reviewRequests(workspace).length]).toEqual(["NEEDS_APPROVAL", calls]);
    await workspace.mutate("answerGate", { id: gates.at(-1).id, approve: true });
  }
  const { reason, delivery } = await task.settled();
  const { messages } = reviewRequests(workspace).at(-1).body;

  expect(reason).toMatch(/^Reviewer replied 3 times but never submitted a review\./);
  expect(delivery.review.rejectedSubmissions).toHaveLength(3);
  expect(messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user", "assistant", "user"]);
});
