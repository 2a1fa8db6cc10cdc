import { and, eq } from "drizzle-orm";
import { applyChange, switchFiles } from "../../git-engine/apply.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { snapshotWorktree } from "../../git-engine/pin.ts";
import type { StepContext } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import { Deliveries, type Delivery, deliveries, standingDeliveries } from "../tables/pulls.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { leftoversOf } from "./leftovers.ts";
import { requireWorktree } from "./lost-worktree.ts";
import { revertStage, subjectOf } from "./stages.ts";

/** Work that follows an integration starts from its candidate, since that is what the checks and review speak of. */
export async function catchUpWithCandidate(context: StepContext): Promise<void> {
  const { task } = subjectOf(context);
  const current = Deliveries.last(context.store, standingDeliveries(task.id));
  if (current?.origin !== "INTEGRATION" || current.baseCommit === task.baseCommit) return;

  const { baseCommit } = worktreeOf(task);
  const held = Deliveries.last(
    context.store,
    and(eq(deliveries.taskId, task.id), eq(deliveries.baseCommit, baseCommit)),
  );
  await moveWorktree(context, held?.commit ?? baseCommit, current);
}

/** Takes the task's worktree from one commit to a delivery and its base. Edits made there since come along. */
export async function moveWorktree(
  context: StepContext,
  from: string,
  to: Pick<Delivery, "commit" | "baseCommit">,
): Promise<void> {
  const { task, project } = subjectOf(context);
  const { path, baseCommit } = worktreeOf(task);
  const root = project.path;

  const files = await snapshotWorktree({ root, path, baseCommit, leftovers: leftoversOf(context.store, task) });
  const { tree, conflicts } = await applyChange({ root, base: from, changed: files.tree, onto: to.commit });

  if (conflicts.length > 0) {
    const paths = namePaths(conflicts.map((conflict) => conflict.path));
    throw new StepError(
      "WORKTREE_EDITED",
      `Undelivered edits to ${paths} in ${path} conflict with what was integrated. Deliver or undo them, then retry.`,
    );
  }

  // A revert's worktree is still as it was made. A candidate's content came with its integration's checkout.
  const mayDownload = context.step.kind === revertStage.name;
  await switchFiles({
    root,
    path,
    from: files.tree,
    to: tree,
    base: to.baseCommit,
    mayDownload,
    signal: context.signal,
  });
  context.commit((tx) => Tasks.update(tx, task.id, { baseCommit: to.baseCommit }, "task.updated"));
}

/** Where a prepared task works. There is no falling back to the user's folder. */
export function worktreeOf(task: Task): { path: string; baseCommit: string } {
  const { worktreePath: path, baseCommit } = task;
  if (path === null || baseCommit === null) throw new Error(`Task ${task.id} was never prepared.`);
  requireWorktree(path);

  return { path, baseCommit };
}
