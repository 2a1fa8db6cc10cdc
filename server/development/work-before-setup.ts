import { join } from "node:path";
import { and, eq } from "drizzle-orm";
import { entryAt } from "../../git-engine/disk.ts";
import { leftovers } from "../../git-engine/worktrees.ts";
import type { Reader } from "../store/transaction.ts";
import { Runs, runs } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { isPrepared } from "../tasks/refusals.ts";

/** A file's time can lag behind the clock by one of the kernel's ticks. */
const TICK_MS = 10;

/** The paths in a task's worktree that hold somebody's work, and must not pass for what its next set-up leaves. */
export async function workBeforeSetup(reader: Reader, task: Task, root: string): Promise<Set<string>> {
  const { worktreePath: folder } = task;
  if (folder === null) return new Set();

  const changed = (await leftovers({ root, path: folder })).map(({ path }) => path);
  if (isPrepared(task)) return new Set(changed);

  // A set-up that failed or was cut short has no record of its files, and the user may have edited there since.
  const attempts = Runs.where(reader, and(eq(runs.taskId, task.id), eq(runs.kind, "SETUP")));
  const isDuringSetup = (time: number) =>
    attempts.some(({ createdAt, endedAt }) => time >= createdAt - TICK_MS && time < (endedAt ?? Date.now()) + 1);

  const work = new Set<string>();
  for (const path of changed) {
    const entry = await entryAt(join(folder, path));
    if (entry ? !isDuringSetup(entry.ctimeMs) : attempts.length === 0) work.add(path);
  }

  return work;
}
