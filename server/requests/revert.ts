import { and, eq, notInArray } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { short } from "../../git-engine/naming.ts";
import { resolveObject } from "../../git-engine/trees.ts";
import { archivedRefusal } from "../projects/archive.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { PullRequests } from "../tables/pulls.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { type Version, Versions } from "../tables/versions.ts";
import { requireOpen } from "../transitions.ts";
import { assignGoal } from "./start-task.ts";

export function revertRefusal(reader: Reader, { id, number, projectId, pullRequestId }: Version): string | null {
  if (pullRequestId === null) return "v0 is where the project started, so there is nothing to undo.";

  const earlier = Tasks.last(
    reader,
    and(eq(tasks.revertsVersionId, id), notInArray(tasks.state, ["CANCELLED", "ABANDONED"])),
  );
  if (!earlier) return archivedRefusal(Projects.get(reader, projectId));

  return `Task ${earlier.number} ${earlier.state === "COMPLETED" ? "has reverted" : "is reverting"} v${number} already.`;
}

/** Starts a task whose delivery undoes a version. It passes the same checks, review and gate as any other. */
export function revertVersion(store: Store, writer: Writer, input: { id: number }): Promise<Task> {
  return writer.commitAfter(
    () => lossOf(store, Versions.get(store, input.id)),
    (loss) => (tx) => startRevert(tx, input, loss),
  );
}

/** Why Git can no longer undo a version, or null. Any other fault is the task's to report, and can be retried. */
async function lossOf(store: Store, { projectId, number, commit }: Version): Promise<string | null> {
  const { path } = Projects.get(store, projectId);

  try {
    await resolveObject(path, `${commit}^`, "tree");
    return null;
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;

    return error.code === "OBJECT_MISSING"
      ? `v${number} cannot be reverted, because ${path} no longer has its commit, ${short(commit)}. If its history was rewritten or pruned, fetch that commit from another copy, or ask for the change in a new task.`
      : null;
  }
}

function startRevert(tx: Transaction, input: { id: number }, loss: string | null): Task {
  const version = Versions.get(tx, input.id);
  const { id, projectId, number, commit, branch, pullRequestId } = version;
  requireOpen(revertRefusal(tx, version) ?? loss);

  const { title } = PullRequests.get(tx, pullRequestId as number);
  const goal = `Revert v${number}: ${title}\n\nUndo what commit ${commit} changed, and keep all that came after it.`;
  const task = assignGoal(tx, { projectId, goal, targetBranch: branch });

  return Tasks.update(tx, task.id, { revertsVersionId: id }, "task.updated");
}

/** Whether a version can be reverted derives from the task that reverts it. */
export const revertReactions: Reaction[] = [
  {
    on: ["task."],
    react(tx, taskId) {
      const { revertsVersionId: id } = Tasks.get(tx, taskId);
      if (id !== null) Versions.announce(tx, Versions.get(tx, id), "version.updated");
    },
  },
];
