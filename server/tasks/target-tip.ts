import { and, eq, isNotNull } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { shellWord, short } from "../../git-engine/naming.ts";
import { readRef } from "../../git-engine/refs.ts";
import { branchTip } from "../../git-engine/repository.ts";
import type { Store } from "../store/store.ts";
import { Integrations, integrations } from "../tables/integrations.ts";
import { Projects } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";
import { Versions, versions } from "../tables/versions.ts";
import { taskRef } from "./refs.ts";
import { lineageOf } from "./revisions.ts";

/** The commit at the tip of a task's target. */
export function targetTip(store: Store, task: Task): Promise<string> {
  return onTarget(store, task, branchTip(Projects.get(store, task.projectId).path, task.targetBranch));
}

/** Waits for a look at a task's target. A task cannot change its target, so a missing one must be made again. */
export async function onTarget<Value>(store: Store, task: Task, look: Promise<Value>): Promise<Value> {
  try {
    return await look;
  } catch (error) {
    if (!(error instanceof RepositoryError) || error.code !== "BRANCH_MISSING") throw error;

    const root = Projects.get(store, task.projectId).path;
    const commit = await lastSeenAt(store, task, root);
    const command = `git -C ${shellWord(root)} branch ${shellWord(task.targetBranch)} ${commit?.slice(0, 12) ?? "COMMIT"}`;
    const where = commit ? `Wardroom knew it at ${short(commit)}. Make it again there or at a later commit` : "Make it";

    throw new RepositoryError(
      error.code,
      `${root} has no branch named "${task.targetBranch}", which is this task's target. ${where}, then try again:\n\`${command}\``,
    );
  }
}

/** Only a commit that was on the branch. One that holds another task's work would land that unchecked. */
async function lastSeenAt(store: Store, task: Task, root: string): Promise<string | null> {
  const [first = task] = lineageOf(store, task);
  const startedOnTip =
    first.targetBranch === task.targetBranch &&
    first.revertsVersionId === null &&
    (await readRef(root, taskRef(store, first, "base"))) === null;

  const version = Versions.last(
    store,
    and(eq(versions.projectId, task.projectId), eq(versions.branch, task.targetBranch)),
  );
  const integration = Integrations.last(
    store,
    and(eq(integrations.taskId, task.id), isNotNull(integrations.targetCommit)),
  );

  const sightings = [
    { at: version?.createdAt ?? 0, commit: version?.commit },
    { at: first.createdAt, commit: startedOnTip ? first.baseCommit : null },
    { at: integration?.createdAt ?? 0, commit: integration?.targetCommit },
  ];

  return sightings.toSorted((one, other) => one.at - other.at).findLast(({ commit }) => commit)?.commit ?? null;
}
