import { join } from "node:path";
import { and, eq } from "drizzle-orm";
import { entryAt } from "../../git-engine/disk.ts";
import { type Leftover, leftoverMatcher, leftovers } from "../../git-engine/worktrees.ts";
import { getStep } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import { type Run, Runs, runs } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";

/** A step that ends with this has recorded what its set-up left. */
export const SETUP_FAILED = "SETUP_FAILED";

/** A file's time can lag behind the clock by one of the kernel's ticks. */
const TICK_MS = 10;

/** The paths in a task's worktree that hold somebody's work, and must not pass for what its next set-up leaves. */
export async function workBeforeSetup(reader: Reader, task: Task, root: string): Promise<Set<string>> {
  const { worktreePath: folder } = task;
  if (folder === null) return new Set();

  const changes = await leftovers({ root, path: folder });
  const isRecorded = leftoverMatcher(task.setupLeftovers);
  if (task.prepared) return new Set(changes.filter((change) => !isRecorded(change)).map(({ path }) => path));

  const attempts = Runs.where(reader, and(eq(runs.taskId, task.id), eq(runs.kind, "SETUP")));
  const lastRecorded = attempts.findLastIndex(({ stepId }) => getStep(reader, stepId).errorCode === SETUP_FAILED);
  const cutShort = attempts.slice(lastRecorded + 1);

  const isSetups = async (change: Leftover): Promise<boolean> => {
    const path = join(folder, change.path);

    // A crash, a cancel or a wait for a host leaves no record, and then only a file's time tells who wrote it.
    if (!isRecorded(change)) return changedDuring(cutShort, path);

    // The record holds no content for an untracked path, and the user may have mended it since.
    return change.blob !== null || changedDuring(attempts, path);
  };

  const work = new Set<string>();
  for (const change of changes) {
    if (!(await isSetups(change))) work.add(change.path);
  }

  return work;
}

/** A deleted file has no time, and counts as changed during any attempt. */
async function changedDuring(attempts: Run[], path: string): Promise<boolean> {
  const entry = await entryAt(path);

  return attempts.some(
    ({ createdAt, endedAt }) =>
      !entry || (entry.ctimeMs >= createdAt - TICK_MS && entry.ctimeMs < (endedAt ?? Date.now()) + 1),
  );
}
