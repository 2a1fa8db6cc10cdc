import { planOf } from "../../requests/scenes.ts";
import { FIXED_SUM, inTurn, WRONG_SUM, write } from "../../support/replies.ts";
import { openRepository } from "../../support/repository.ts";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";

/** A planned task whose target moves: integrations, a revision and the merge queue. */
export async function landing() {
  const workspace = await startWorkspace({ roles: { planner: planOf({ title: "Fix sum" }) } });
  const { roles } = workspace.model;
  const { id: projectId, roomId, repository } = await workspace.addProject(undefined, { checkCommands: [] });
  const scene = await openScene(workspace.server());
  const { check, newest, read } = scene;

  await check("updateProject", { id: projectId, reviewRequired: false });
  await check("sendMessage", { roomId, body: "Fix sum" });
  const pull = { id: newest("PullRequest") };

  repository.commit({ "sum.js": WRONG_SUM });
  await check("integratePullRequest", pull);
  await check("cancelIntegration", { id: newest("Integration") });
  await check("integratePullRequest", pull);
  const integration = { id: newest("Integration") };
  await check("resolveIntegration", integration);

  const { worktreePath } = await read("Integration", integration.id, "worktreePath");
  openRepository(worktreePath).write({ "sum.js": `// Adds.\n${FIXED_SUM}` });
  await check("freezeIntegration", integration);

  roles.developer = inTurn(write("notes.md", "Fixed.\n"));
  await check("startTask", { projectId, goal: "Add a note", revises: pull.id });
  const id = newest("PullRequest");
  const { commit } = (await read("PullRequest", id, "delivery { commit }")).delivery;
  const entry = { id, commit, allowUnverified: true };

  // The user's unsaved work pauses the queue.
  repository.write({ "sum.js": "unsaved\n" });
  await check("mergeWhenReady", entry);
  await check("leaveMergeQueue", { id: newest("QueueEntry") });
  await check("mergeWhenReady", entry);
  repository.git("checkout", "sum.js");
  await check("resumeMergeQueue", { projectId });

  return scene;
}
