import { applyChange, messageOfCommit, showAsMerge } from "../../git-engine/apply.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { addWorktree, removeWorktree } from "../../git-engine/worktrees.ts";
import { copyIgnoredFiles } from "../projects/copied-files.ts";
import { pinDelivery } from "../pulls/deliver.ts";
import { factsOf, isUnfrozen } from "../pulls/facts.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler, undoIfCancelled } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Transaction } from "../store/transaction.ts";
import { Integrations } from "../tables/integrations.ts";
import { Deliveries } from "../tables/pulls.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { checkStage, enqueueStage, integrateStage, subjectOf } from "../tasks/stages.ts";
import { moveTask } from "../tasks/states.ts";
import { targetTip } from "../tasks/target-tip.ts";
import { worktreePathFor } from "../tasks/worktree-path.ts";
import { recordCandidate } from "./freeze.ts";
import { moveIntegration } from "./states.ts";

/** Applies a delivery's own change to the target's HEAD, in a worktree of the integration's own. */
export const integrateHandler: StepHandler = handleStep(integrateStage, integrate, { repeatable: true });

async function integrate(context: StepContext, { integrationId: id }: { integrationId: number }): Promise<Outcome> {
  const { store, folders } = context;
  const { task, project } = subjectOf(context);
  const root = project.path;
  const integration = Integrations.get(store, id);

  // A retry must not start afresh in a worktree where someone may have been resolving.
  if (integration.state !== "PREPARING") return afterwards(context, id);

  await verifyRepository(project);
  const source = Deliveries.get(store, integration.deliveryId);
  const targetCommit = await targetTip(store, task);
  const [{ tree, conflicts, stages }, message] = await Promise.all([
    applyChange({ root, base: source.baseCommit, changed: source.commit, onto: targetCommit }),
    messageOfCommit(root, source.commit),
  ]);

  const draft = await pinDelivery(store, task, { tree, baseCommit: targetCommit, message });
  if (draft.fileCount === 0 && conflicts.length === 0) {
    throw new StepError(
      "ALREADY_APPLIED",
      `${task.targetBranch} already holds this change, so there is nothing to merge. Close the pull request.`,
    );
  }

  // Nobody is told the path before this step ends, so what an interrupted attempt left there is nobody's work.
  const path = worktreePathFor(folders, project, task, integration);
  await removeWorktree({ root, path });
  undoIfCancelled(context, () => removeWorktree({ root, path }));
  await addWorktree({ root, path, commit: draft.commit, signal: context.signal });
  await showAsMerge({ root, path, target: targetCommit, stages });
  await copyIgnoredFiles(root, path, task.configuration.copiedFiles);

  return (tx) => {
    const prepared = { targetCommit, draftCommit: draft.commit, worktreePath: path, conflicts };
    Integrations.update(tx, id, prepared, "integration.updated");

    if (conflicts.length === 0) {
      recordCandidate(tx, id, draft, null);
    } else {
      const reason = handOverConflicts(tx, id);
      postTaskMessage(tx, task, { body: `Task ${task.number}: ${reason}` });
    }
  };
}

/** Where a repeated step leads once its integration has moved on: back to the conflicts, or to the current checks. */
export function afterwards(context: StepContext, id: number): Outcome {
  return (tx) => {
    const integration = Integrations.get(tx, id);
    const { delivery } = factsOf(tx, integration.pullRequestId);

    if (isUnfrozen(integration)) handOverConflicts(tx, id);
    else enqueueStage(tx, subjectOf(context).task, checkStage, { deliveryId: delivery.id });
  };
}

/** Stops the task for the user, and returns what they are told. */
export function handOverConflicts(tx: Transaction, id: number, problem?: string): string {
  const { pullRequestId, taskId, conflicts } = moveIntegration(tx, id, "conflict");
  const { targetBranch } = factsOf(tx, pullRequestId).pull;
  const paths = namePaths(conflicts.map(({ path }) => path));
  const reason =
    problem ?? `It conflicts with ${targetBranch} in ${paths}. Resolve that in your editor, or ask the developer to.`;

  moveTask(tx, taskId, "reject", { reason, reasonCode: "CONFLICT" });
  return reason;
}
