import { nodes } from "../../support/client.ts";
import { approve, call, FIXED_SUM, inTurn, reject, write } from "../../support/replies.ts";
import { openRepository } from "../../support/repository.ts";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";

/** One pull request, from its checks and review to its merge and revert. */
export async function pulls() {
  const workspace = await startWorkspace();
  const { roles } = workspace.model;
  const { id: projectId, roomId } = await workspace.addProject(undefined, { checkCommands: [] });
  const scene = await openScene(workspace.server());
  const { check, newest, read } = scene;

  await check("updateProject", { id: projectId, reviewRequired: false });
  const issue = await check("createIssue", { projectId, title: "The sum is wrong" });
  roles.developer = inTurn(write("sum.js", FIXED_SUM), call("declare_checks", { commands: ["true", "false"] }));
  const task = await check("startTask", { projectId, goal: "Fix sum", issueId: issue.id, allowCommands: true });
  const [{ id }, pull] = [task, { id: newest("PullRequest") }];

  async function latest() {
    const selection = "delivery { commit baseCommit checks { edges { node { id } } } }";
    const { delivery } = await read("PullRequest", pull.id, selection);

    return { ...delivery, checks: nodes(delivery.checks) };
  }

  await check("dropCheck", (await latest()).checks[1]);
  await check("adoptCheck", (await latest()).checks[0]);
  await check("rerunChecks", pull);
  await check("updateProject", { id: projectId, name: "Adder", syntaxExclusions: ["vendor/**"] });
  await check("useCurrentSettings", { id });

  const reviewer = await check("copyMember", { id: newest("Member") });
  roles.reviewer = () => reject();
  await check("requestReview", { ...pull, memberId: reviewer.id, instructions: "Look harder." });
  const place = { pullRequestId: pull.id, path: "sum.js", side: "AFTER", line: 1 };
  const comment = await check("commentOnPullRequest", { ...place, body: "Why?" });
  await check("deleteComment", { id: comment.id }, { select: "" });
  await check("commentOnPullRequest", { ...place, body: "Say what it does." });
  roles.reviewer = () => approve;
  roles.developer = inTurn(write("sum.js", `// Adds.\n${FIXED_SUM}`));
  await check("requestChanges", pull);

  openRepository((await read("Task", id, "worktreePath")).worktreePath).write({ "notes.md": "By hand.\n" });
  await check("deliverEdits", { id });

  await check("closePullRequest", pull);
  await check("reopenPullRequest", pull);
  await check("archiveRoom", { id: roomId });
  await check("restoreRoom", { id: roomId });
  await check("archiveProject", { id: projectId });
  await check("restoreProject", { id: projectId });

  const { commit, baseCommit } = await latest();
  await check("acceptDelivery", { ...pull, commit });
  await check("mergePullRequest", { ...pull, commit, expectedTargetCommit: baseCommit });
  await check("archiveProject", { id: projectId });
  await check("restoreProject", { id: projectId });
  await check("revertVersion", { id: newest("Version") });

  return scene;
}
