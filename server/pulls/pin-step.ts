import { eq } from "drizzle-orm";
import { changedFiles } from "../../git-engine/diff.ts";
import { pinCommit, snapshotWorktree } from "../../git-engine/pin.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import { nextNumber } from "../store/numbering.ts";
import type { Transaction } from "../store/transaction.ts";
import { Deliveries, deliveries, type PullRequest, PullRequests, pullRequests } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { worktreeOf } from "../tasks/prepare-step.ts";
import { checkStage, enqueueStage, pinStage, subjectOf } from "../tasks/stages.ts";
import { commitMessage } from "./commit-message.ts";

/** Turns the worktree's files into a delivery: one commit on the task's base, held by a ref. */
export const pinHandler: StepHandler = handleStep(pinStage, pin, { repeatable: true });

async function pin(context: StepContext): Promise<Outcome> {
  const { task, project } = subjectOf(context);
  const { path, baseCommit } = worktreeOf(task);
  const root = project.path;
  await verifyRepository(project);

  const { tree, changed } = await snapshotWorktree({ root, path, baseCommit, leftovers: task.setupLeftovers ?? [] });
  if (!changed)
    throw new StepError("NO_CHANGES", "The turn ended with no file changed, so there is nothing to deliver.");

  const pull = PullRequests.last(context.store, eq(pullRequests.taskId, task.id));
  const earlier = pull ? Deliveries.where(context.store, eq(deliveries.pullRequestId, pull.id)) : [];
  const same = earlier.find((delivery) => delivery.tree === tree);
  if (same)
    throw new StepError(
      "NO_CHANGES",
      `The files are the same as in delivery ${same.number}, so there is nothing new to deliver.`,
    );

  // Named by its tree, so that pinning again after a crash finds its own ref and never another's.
  const ref = `refs/wardroom/${context.store.lease.workspaceKey}/task-${task.number}/${tree.slice(0, 12)}`;
  const commit = await pinCommit({ root, tree, parent: baseCommit, message: commitMessage(task), ref });
  const files = await changedFiles(root, baseCommit, commit);

  return (tx) => {
    const { id: taskId, roomId, projectId, memberId } = task;
    const summary = task.summary ?? "";
    const delivery = Deliveries.create(
      tx,
      {
        ...{ roomId, projectId, taskId, commit, tree, baseCommit, ref, summary },
        pullRequestId: (pull
          ? PullRequests.revise(tx, pull.id, { acceptedCommit: null }, "pullRequest.delivered")
          : openPull(tx, task)
        ).id,
        number: earlier.length + 1,
        fileCount: files.length,
        additions: files.reduce((sum, { additions }) => sum + additions, 0),
        deletions: files.reduce((sum, { deletions }) => sum + deletions, 0),
      },
      "delivery.created",
    );

    if (summary.trim() !== "") postTaskMessage(tx, task, { author: { kind: "MEMBER", id: memberId }, body: summary });
    enqueueStage(tx, task, checkStage, { deliveryId: delivery.id });
  };
}

function openPull(tx: Transaction, { id: taskId, roomId, projectId, title, targetBranch }: Task): PullRequest {
  const number = nextNumber(tx, pullRequests, projectId);

  return PullRequests.create(
    tx,
    { roomId, projectId, taskId, number, title, targetBranch, state: "OPEN" },
    "pullRequest.created",
  );
}
