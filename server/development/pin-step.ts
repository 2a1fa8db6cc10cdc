import { snapshotWorktree } from "../../git-engine/pin.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { pinDelivery, recordDelivery } from "../pulls/deliver.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";
import { leftoversOf } from "../tasks/leftovers.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { requireNewTree } from "../tasks/revisions.ts";
import { type PinInput, pinStage, subjectOf } from "../tasks/stages.ts";
import { catchUpWithCandidate, worktreeOf } from "../tasks/worktree.ts";
import { commitMessage } from "./commit-message.ts";

/** Turns the worktree's files into a delivery: one commit on the task's base, held by a ref. */
export const pinHandler: StepHandler = handleStep(pinStage, pin, { repeatable: true });

/** The tree of a task's worktree. It is refused if it holds nothing that was not delivered before. */
export async function undeliveredTree(reader: Reader, task: Task): Promise<string> {
  const project = Projects.get(reader, task.projectId);
  const { path, baseCommit } = worktreeOf(task);
  await verifyRepository(project);

  const { tree, changed } = await snapshotWorktree({
    root: project.path,
    path,
    baseCommit,
    leftovers: leftoversOf(reader, task),
  });
  if (!changed) throw new StepError("NO_CHANGES", "No file was changed, so there is nothing to deliver.");

  requireNewTree(reader, task, tree);

  return tree;
}

async function pin(context: StepContext, { userSummary }: PinInput): Promise<Outcome> {
  if (userSummary !== undefined) await catchUpWithCandidate(context).catch(allowConflict);

  const { task } = subjectOf(context);
  const { baseCommit } = worktreeOf(task);
  const tree = await undeliveredTree(context.store, task);

  const summary = userSummary ?? task.summary ?? "";
  const pinned = await pinDelivery(context.store, task, {
    tree,
    baseCommit,
    message: commitMessage({ ...task, summary }),
  });

  return (tx) => {
    const isUsers = userSummary !== undefined;
    recordDelivery(tx, task, { ...pinned, origin: isUsers ? "USER" : "DEVELOPER", summary });

    if (isUsers) postTaskMessage(tx, task, { body: `Task ${task.number}: Your edits were delivered.` });
    else if (summary.trim() !== "")
      postTaskMessage(tx, task, { author: { kind: "MEMBER", id: task.memberId }, body: summary });
  };
}

/** Edits that conflict with a candidate are delivered on their own base, where an integration can settle that. */
function allowConflict(error: unknown): void {
  if (!(error instanceof StepError && error.code === "WORKTREE_EDITED")) throw error;
}
