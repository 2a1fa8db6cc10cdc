import { and, eq, notInArray } from "drizzle-orm";
import { branchTip, verifyRepository } from "../../git-engine/repository.ts";
import { resolveObject } from "../../git-engine/trees.ts";
import { archivedRefusal } from "../projects/archive.ts";
import { addDelivery, pinDelivery, recordDelivery } from "../pulls/deliver.ts";
import { startTask } from "../requests/start-task.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler } from "../runs/step-context.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { PullRequests } from "../tables/pulls.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { type Version, Versions } from "../tables/versions.ts";
import { worktreeOf } from "../tasks/prepare-step.ts";
import { revertStage, subjectOf } from "../tasks/stages.ts";
import { requireOpen } from "../transitions.ts";
import { moveWorktree } from "./catch-up.ts";
import { startIntegration } from "./commands.ts";

export function revertRefusal(reader: Reader, { id, number, projectId, pullRequestId }: Version): string | null {
  if (pullRequestId === null) return "v0 is where the project started, so there is nothing to undo.";

  const earlier = Tasks.last(
    reader,
    and(eq(tasks.revertsVersionId, id), notInArray(tasks.state, ["CANCELLED", "ABANDONED"])),
  );
  if (!earlier) return archivedRefusal(Projects.get(reader, projectId));

  return `Task ${earlier.number} ${earlier.state === "COMPLETED" ? "has reverted" : "is reverting"} v${number} already.`;
}

/** Starts a task whose delivery undoes a version. It passes the same checks, review and gate as any other. */
export function revertVersion(tx: Transaction, input: { id: number }): Task {
  const version = Versions.get(tx, input.id);
  const { id, projectId, number, commit, branch, pullRequestId } = version;
  requireOpen(revertRefusal(tx, version));

  const { title } = PullRequests.get(tx, pullRequestId as number);
  const goal = `Revert v${number}: ${title}\n\nUndo what commit ${commit} changed, and keep all that came after it.`;
  const task = startTask(tx, { projectId, goal, targetBranch: branch });

  return Tasks.update(tx, task.id, { revertsVersionId: id }, "task.updated");
}

/** Whether a version can be reverted derives from the task that reverts it. */
export const revertReactions: Reaction[] = [
  {
    on: ["task."],
    react(tx, taskId) {
      const { revertsVersionId: id } = Tasks.get(tx, taskId);
      if (id !== null) Versions.announce(tx, Versions.get(tx, id), "version.updated");
    },
  },
];

export const revertHandler: StepHandler = handleStep(revertStage, revert, { repeatable: true });

/** The delivery is the version's exact opposite, built on the version. What came later is a matter for integration. */
async function revert(context: StepContext, { versionId }: { versionId: number }): Promise<Outcome> {
  const { task, project } = subjectOf(context);
  const { number, commit } = Versions.get(context.store, versionId);
  await verifyRepository(project);

  const summary = `This reverts v${number}, commit ${commit}.`;
  const pinned = await pinDelivery(context.store, task, {
    tree: await resolveObject(project.path, `${commit}^`, "tree"),
    baseCommit: commit,
    message: `${task.title}\n\n${summary}\n\nWardroom-Task: ${task.number}`,
  });

  // The developer goes on from there if changes are requested.
  await moveWorktree(context, worktreeOf(task).baseCommit, pinned);
  const hasMoved = (await branchTip(project.path, task.targetBranch)) !== commit;

  return (tx) => {
    const values = { ...pinned, origin: "REVERT", summary } as const;

    if (hasMoved) startIntegration(tx, addDelivery(tx, task, values));
    else recordDelivery(tx, task, values);
  };
}
