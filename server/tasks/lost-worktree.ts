import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { and, eq } from "drizzle-orm";
import { addWorktree, removeWorktree } from "../../git-engine/worktrees.ts";
import type { StepContext } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import { Deliveries, deliveries } from "../tables/pulls.ts";
import { postTaskMessage } from "./messages.ts";
import { revisedDelivery } from "./revisions.ts";
import { subjectOf } from "./stages.ts";

export const WORKTREE_GONE = "WORKTREE_GONE";

/** It lies beside a worktree that is being made again, so that after a crash half of one cannot pass for work. */
const markOf = (path: string): string => `${path}.unfinished`;

const isLost = (path: string): boolean => !existsSync(path) || existsSync(markOf(path));

export function requireWorktree(path: string): void {
  if (!isLost(path)) return;

  throw new StepError(
    WORKTREE_GONE,
    `The worktree ${path} is gone. Retry makes it again, with all that was delivered. To keep undelivered changes too, put it back first.`,
  );
}

/** Makes a task's deleted worktree again, as it was at its last delivery. */
export async function remakeLostWorktree(context: StepContext): Promise<void> {
  const { task, project } = subjectOf(context);
  const { id, worktreePath: path, baseCommit } = task;
  if (path === null || baseCommit === null || !isLost(path)) return;

  const own = Deliveries.last(context.store, and(eq(deliveries.taskId, id), eq(deliveries.baseCommit, baseCommit)));
  const delivery = own ?? revisedDelivery(context.store, id);
  const place = { root: project.path, path };

  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(markOf(path), "");
  await removeWorktree(place);
  await addWorktree({ ...place, commit: delivery?.commit ?? baseCommit, signal: context.signal });
  rmSync(markOf(path));

  const body = `Task ${task.number}: Its worktree was gone, and was made again from ${own ? `delivery ${own.number}` : "where it started"}.`;
  context.commit((tx) => postTaskMessage(tx, task, { body }));
}
