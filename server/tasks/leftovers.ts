import { relative, resolve } from "node:path";
import { and, eq, inArray } from "drizzle-orm";
import type { Leftover } from "../../git-engine/worktrees.ts";
import { copiesIn } from "../projects/copied-files.ts";
import type { Reader } from "../store/transaction.ts";
import { activities } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";

const WRITING_TOOLS = ["write_file", "edit_file"];

/** What lies in a task's worktree that is nobody's work, and stays out of every commit. */
export function leftoversOf(reader: Reader, task: Task): Leftover[] {
  // Until set-up has passed, the user may be mending the very files that it made.
  return [...(task.prepared ? leftBySetup(reader, task) : []), ...copiesIn(task)];
}

/** Commands add to what set-up made without meaning it as work, as with a cache. A file tool means it. */
function leftBySetup(reader: Reader, task: Task): Leftover[] {
  const { setupLeftovers } = task;
  const written = setupLeftovers.length === 0 ? [] : writtenPaths(reader, task);
  const isWritten = new Set(written);
  const writtenIn = (folder: string) => written.filter((path) => path.startsWith(folder));

  return setupLeftovers
    .filter(({ path, blob }) => blob !== null || !isWritten.has(path))
    .map((leftover) => (leftover.path.endsWith("/") ? { ...leftover, except: writtenIn(leftover.path) } : leftover));
}

function writtenPaths({ db }: Reader, { id, worktreePath }: Task): string[] {
  const root = worktreePath ?? "/";
  const isWrite = and(inArray(activities.toolName, WRITING_TOOLS), eq(activities.status, "SUCCEEDED"));

  return db
    .selectDistinct({ path: activities.text })
    .from(activities)
    .where(and(eq(activities.taskId, id), isWrite))
    .all()
    .map(({ path }) => relative(root, resolve(root, path)));
}
