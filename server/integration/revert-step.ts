import { verifyRepository } from "../../git-engine/repository.ts";
import { resolveObject } from "../../git-engine/trees.ts";
import { addDelivery, pinDelivery, recordDelivery } from "../pulls/deliver.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { Versions } from "../tables/versions.ts";
import { revertStage, subjectOf } from "../tasks/stages.ts";
import { targetTip } from "../tasks/target-tip.ts";
import { moveWorktree, worktreeOf } from "../tasks/worktree.ts";
import { startIntegration } from "./commands.ts";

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
  const hasMoved = (await targetTip(context.store, task)) !== commit;

  return (tx) => {
    const values = { ...pinned, origin: "REVERT", summary } as const;

    if (hasMoved) startIntegration(tx, addDelivery(tx, task, values));
    else recordDelivery(tx, task, values);
  };
}
