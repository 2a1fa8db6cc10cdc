import { setTimeout as delay } from "node:timers/promises";
import { RepositoryError } from "../../git-engine/errors.ts";
import { isAncestor } from "../../git-engine/history.ts";
import { landingLock } from "../../git-engine/land.ts";
import { branchTip, verifyRepository } from "../../git-engine/repository.ts";
import { limits } from "../limits.ts";
import type { StepContext } from "../runs/step-context.ts";
import { Tasks } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { subjectOf } from "../tasks/stages.ts";

/** The reason code of a task whose merge cannot settle until its repository is back and unlocked. */
export const MERGE_UNSEEN = "MERGE_UNSEEN";

/** Whether a commit is in the history of the task's target, or why that cannot be seen. */
export async function lookForCommit(context: StepContext, commit: string): Promise<boolean | RepositoryError> {
  const { task, project } = subjectOf(context);

  try {
    await verifyRepository(project);
    return await isAncestor(project.path, commit, await branchTip(project.path, task.targetBranch));
  } catch (error) {
    if (error instanceof RepositoryError) return error;
    throw error;
  }
}

/** Whether a merge that was cut short had landed. Either guess could be false, so it waits until Git can say. */
export async function awaitOutcome(context: StepContext, commit: string): Promise<boolean> {
  let seen = await lookAfterRestart(context, commit);

  while (seen instanceof RepositoryError) {
    explain(
      context,
      `A restart cut its merge short, and whether it landed cannot be seen yet. ${seen.message} To give it up, abandon the task.`,
    );
    await delay(limits.unseenMergePollMs, undefined, { signal: context.signal });
    seen = await lookAfterRestart(context, commit);
  }

  const { task } = subjectOf(context);
  if (task.reasonCode === MERGE_UNSEEN)
    context.commit((tx) => Tasks.update(tx, task.id, { reason: null, reasonCode: null }, "task.updated"));

  return seen;
}

/** The last server's Git may still be moving the branch. It holds a lock while it does, so that is looked at first. */
async function lookAfterRestart(context: StepContext, commit: string): Promise<boolean | RepositoryError> {
  const { task, project } = subjectOf(context);
  const lock = await landingLock(project.path, task.targetBranch).catch((error) => {
    if (error instanceof RepositoryError) return null;
    throw error;
  });

  return (await lookForCommit(context, commit)) || (lock ?? false);
}

function explain(context: StepContext, reason: string): void {
  const { task } = subjectOf(context);
  if (task.reason === reason) return;

  context.commit((tx) => {
    Tasks.update(tx, task.id, { reason, reasonCode: MERGE_UNSEEN }, { kind: "task.updated", detail: reason });
    if (task.reasonCode !== MERGE_UNSEEN) postTaskMessage(tx, task, { body: `Task ${task.number}: ${reason}` });
  });
}
