import { existsSync } from "node:fs";
import { join } from "node:path";
import { verifyRepository } from "../../git-engine/repository.ts";
import { addWorktree, removeWorktree } from "../../git-engine/worktrees.ts";
import { copyIgnoredFiles } from "../projects/copied-files.ts";
import type { StepContext } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import { reviewStage, subjectOf } from "../tasks/stages.ts";

/** Lends a fresh checkout of a commit, which no agent has written to, and removes it afterwards. */
export async function withCheckout<Result>(
  context: StepContext,
  commit: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const { task, project } = subjectOf(context);
  const place = checkoutOf(context);
  await verifyRepository(project);

  // A crash may have left the last one behind.
  await removeWorktree(place);
  await addWorktree({ ...place, commit, signal: context.signal });

  try {
    // A reviewer runs nothing, so it has no need of the user's secrets.
    if (context.step.kind !== reviewStage.name)
      await copyIgnoredFiles(place.root, place.path, task.configuration.copiedFiles);

    return await use(place.path).finally(() => requireIntact(place.path));
  } finally {
    await removeWorktree(place).catch((error) => context.log.warn({ err: error }, "A checkout could not be removed"));
  }
}

/** A verdict that was reached without the commit's files says nothing about it. */
function requireIntact(path: string): void {
  if (existsSync(path)) return;

  throw new StepError(
    "WORKTREE_DAMAGED",
    `The checkout ${path} was deleted while it was in use. The delivery is kept. Retry to make a new one.`,
  );
}

/** Where a task's checks and reviews take their turns. */
export function checkoutOf(context: StepContext): { root: string; path: string } {
  const { task, project } = subjectOf(context);

  return { root: project.path, path: join(context.folders.checkouts, project.address, `task-${task.number}`) };
}
