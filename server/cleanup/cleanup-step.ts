import { and, eq } from "drizzle-orm";
import { discardWorktree } from "../../git-engine/retire.ts";
import { removeWorktree } from "../../git-engine/worktrees.ts";
import { checkoutOf } from "../pulls/checkout.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { getStep, inputOf, STEP_CHANGED, StepError, type StepKind } from "../runs/steps.ts";
import { among } from "../store/entity.ts";
import type { Reaction, Reader } from "../store/transaction.ts";
import { Integrations } from "../tables/integrations.ts";
import { type Step, steps } from "../tables/steps.ts";
import { Tasks } from "../tables/tasks.ts";
import { subjectOf } from "../tasks/stages.ts";
import { diskBlockers } from "./survey.ts";
import { removeUnrecorded } from "./unrecorded.ts";
import { integrationsOnDisk, worktreesOf } from "./worktrees.ts";

export const cleanupStep: StepKind<{ bytes: number }> = { name: "cleanup", pool: null };

/** Removes a task's worktrees. It looks at each again first, because a restart may lie between the intent and now. */
export const cleanupHandler: StepHandler = handleStep(
  cleanupStep,
  async (context) => {
    const { task } = subjectOf(context);

    for (const worktree of worktreesOf(context.store, task)) {
      const [blocker] = await diskBlockers(context, task, worktree);
      if (blocker) throw new StepError(blocker.kind, blocker.message);

      context.signal.throwIfAborted();
      await discardWorktree(worktree);
    }

    // A crash during a check leaves its checkout behind.
    await removeWorktree(checkoutOf(context));
    await removeUnrecorded(context, task);

    return (tx) => {
      for (const { id } of integrationsOnDisk(tx, task))
        Integrations.update(tx, id, { worktreePath: null }, "integration.updated");

      Tasks.revise(tx, task.id, { worktreePath: null }, "task.cleanedUp");
    };
  },
  { repeatable: true },
);

/** A task shows how its cleanup stands. */
export const cleanupReactions: Reaction[] = [
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const step = getStep(tx, stepId);
      if (!inputOf(cleanupStep, step) || step.taskId === null) return;

      Tasks.announce(tx, Tasks.get(tx, step.taskId), "task.updated");
    },
  },
];

export interface Cleanup {
  state: "REMOVING" | "REMOVED" | "FAILED";
  bytes: number;
  error: string | null;
  createdAt: number;
}

/** The latest cleanup of each of these tasks that has had one. */
export function cleanupsOf({ db }: Reader, taskIds: number[]): Map<number | null, Cleanup> {
  const rows = db
    .select()
    .from(steps)
    .where(and(among(steps.taskId, taskIds), eq(steps.kind, cleanupStep.name)))
    .orderBy(steps.id)
    .all();

  return new Map(
    rows.map((step) => [
      step.taskId,
      {
        state: stateOf(step),
        bytes: inputOf(cleanupStep, step)?.bytes ?? 0,
        error: step.error,
        createdAt: step.createdAt,
      },
    ]),
  );
}

function stateOf({ status, endedAt }: Step): Cleanup["state"] {
  if (endedAt === null) return "REMOVING";

  return status === "SUCCEEDED" ? "REMOVED" : "FAILED";
}
