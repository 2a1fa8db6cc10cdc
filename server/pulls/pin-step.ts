import { eq } from "drizzle-orm";
import { snapshotWorktree } from "../../git-engine/pin.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import { Deliveries, deliveries, PullRequests, pullRequests } from "../tables/pulls.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { worktreeOf } from "../tasks/prepare-step.ts";
import { pinStage, subjectOf } from "../tasks/stages.ts";
import { commitMessage } from "./commit-message.ts";
import { pinDelivery, recordDelivery } from "./deliver.ts";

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

  const pinned = await pinDelivery(context.store, task, { tree, baseCommit, message: commitMessage(task) });

  return (tx) => {
    const summary = task.summary ?? "";
    recordDelivery(tx, task, { ...pinned, origin: "DEVELOPER", summary });

    if (summary.trim() !== "")
      postTaskMessage(tx, task, { author: { kind: "MEMBER", id: task.memberId }, body: summary });
  };
}
