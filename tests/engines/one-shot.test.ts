import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { FIXED_SUM, finding, sumProject } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";
import { answering, CHANGE, callsOf, configure, messagesOf, oneShotWorkspace } from "./fixtures.ts";

const PAD = "exports.pad = (text) => text.padStart(8);\r\n";

const cutOff = (content) => ({ chunks: [{ choices: [{ index: 0, delta: { content }, finish_reason: "length" }] }] });

async function starsOf(workspace, { id }) {
  const { project } = await workspace.query(
    "query ($id: ID!) { project(id: $id) { stars { edges { node { agent { name } } } } } }",
    { id },
  );

  return nodes(project.stars).map(({ agent }) => agent?.name ?? "user");
}

test("one call writes, explains, stars and copies, and one more reviews the numbered source", async () => {
  const { workspace, replies, general } = await oneShotWorkspace();
  const project = await workspace.addProject();
  const library = await workspace.addProject({ "lib/pad.js": PAD }, { name: "Library" });
  const copies = [{ project: "library", source_path: "lib/pad.js", path: "vendor/pad.js" }];
  replies.developer = answering({ ...CHANGE, stars: ["library", "library"], copies });

  await workspace.mutate("sendMessage", { roomId: project.roomId, body: "We prefer arrows.", intent: "NOTE" });
  const task = await project.startTask({ roomId: general });
  const view = await task.settled();
  expect(view).toMatchObject({ state: "AWAITING_ACCEPTANCE", summary: CHANGE.explanation });

  const [development, review, ...others] = workspace.model.requests;
  expect(others).toEqual([]);
  expect([development, review]).toMatchObject(
    Array(2).fill({ tools: [], body: { response_format: { type: "json_schema" } } }),
  );
  expect(development.prompt).toMatch(/path: sum\.js\n.*a - b.*lib\/pad\.js.*We prefer arrows.*Fix sum/s);
  expect(review.prompt).toMatch(/<before>\npath: sum\.js\n1\| .*a - b.*<after>\npath: sum\.js\n1\| .*a \+ b/s);
  expect(await messagesOf(workspace, project.roomId)).toContain(CHANGE.explanation);
  expect(await messagesOf(workspace, general)).toContain(CHANGE.general);

  for (const _again of [1, 2]) await workspace.mutate("starProject", { id: library.id });
  expect(await starsOf(workspace, library)).toEqual(["Developer", "user"]);
  for (const _again of [1, 2]) await workspace.mutate("unstarProject", { id: library.id });
  expect(await starsOf(workspace, library)).toEqual(["Developer"]);

  const { node } = await workspace.query(
    "query ($id: ID!) { node(id: $id) { ... on PullRequest { copies { edges { node { path sourcePath sourceCommit sha256 } } } } } }",
    { id: view.pullRequest.id },
  );
  const sha256 = createHash("sha256").update(PAD).digest("hex");
  expect(nodes(node.copies)).toEqual([
    { path: "vendor/pad.js", sourcePath: "lib/pad.js", sourceCommit: library.repository.head(), sha256 },
  ]);

  expect(project.repository.git("ls-files", "vendor")).toBe("");
  await task.merge();
  expect(["sum.js", "vendor/pad.js"].map(project.repository.read)).toEqual([FIXED_SUM, PAD]);
});

test("a reply with any fault writes nothing, and its call is recorded as rejected or incomplete", async () => {
  const { workspace, replies } = await oneShotWorkspace();
  await workspace.addProject({ "pad.js": PAD }, { name: "Elsewhere" });
  const project = await workspace.addProject({ ...sumProject, "large.txt": "line\n".repeat(12_000) });
  const withFile = (path, content = "x") => answering({ ...CHANGE, files: [...CHANGE.files, { path, content }] });
  const faults = [
    [withFile("../outside.js"), "must be a plain path"],
    [withFile(".git/config"), "cannot be written"],
    [withFile("big.js", "é".repeat(40_000)), "at most 65536 bytes"],
    [withFile("large.txt"), "only a file that the model was shown"],
    [withFile("SUM.js"), "clashes with another path"],
    [
      answering({ ...CHANGE, copies: [{ project: "elsewhere", source_path: "pad.js", path: "pad.js" }] }),
      "may copy from",
    ],
    [() => ({ text: "Sure! Here is the fix." }), "not valid JSON"],
    [() => cutOff(JSON.stringify(CHANGE)), "cut the reply off"],
  ];

  replies.developer = (request) => faults[workspace.model.requests.length - 1][0](request);
  const task = await project.startTask();

  for (const [index, [, cause]] of faults.entries()) {
    if (index > 0) await workspace.mutate("retryTask", { id: task.id });
    const { state, reason, worktreePath } = await task.settled();

    expect([state, reason]).toEqual(["FAILED", expect.stringContaining(cause)]);
    expect(openRepository(worktreePath).git("status", "--porcelain")).toBe("");
  }

  const outcomes = (await callsOf(workspace, task)).map(({ outcome }) => outcome);
  expect(outcomes).toEqual([...Array(7).fill("REJECTED"), "INCOMPLETE"]);
});

test("a review is held to the usual rules, sees a long file around its change, and a star needs the capability", async () => {
  const { workspace, replies } = await oneShotWorkspace();
  await configure(workspace, "Developer", { capabilities: ["PROPOSE_CHANGES"] });
  const padding = "// a line that stays\n".repeat(1200);
  const project = await workspace.addProject({ ...sumProject, "sum.js": padding + sumProject["sum.js"] });

  const approval = { verdict: "approve", summary: "Fine." };
  const reviews = [
    answering({ verdict: "request_changes", summary: "No.", findings: [finding({ line: 5000 })] }),
    () => cutOff(JSON.stringify(approval)),
    answering({ ...approval, findings: [finding()] }),
  ];
  replies.reviewer = () => reviews.shift()();
  replies.developer = answering({
    ...CHANGE,
    files: [
      { path: "./sum.js", content: padding + FIXED_SUM },
      // It must not hide the change from the reviewer.
      { path: ".gitattributes", content: "* -diff\n" },
    ],
    stars: ["sample"],
  });

  const task = await project.startTask();
  expect(await task.settled()).toMatchObject({ state: "FAILED", reasonCode: "REVIEW_INVALID" });

  const outcomes = (await callsOf(workspace, task)).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(["COMPLETE", "REJECTED", "INCOMPLETE", "REJECTED"]);
  expect(workspace.model.requests[2].prompt).toMatch(
    /around its changes\)\n1193\|.*1201\| .*line 5000 does not exist/s,
  );
  expect(await starsOf(workspace, project)).toEqual([]);
});

test("in a discussion it answers in plain text", async () => {
  const { workspace, general } = await oneShotWorkspace();
  await workspace.mutate("sendMessage", { roomId: general, body: "Hello", intent: "DISCUSS" });

  await expect.poll(() => messagesOf(workspace, general)).toEqual(["Hello", "Hello to you."]);
  expect(workspace.model.requests[0].body.response_format).toBeUndefined();
});
