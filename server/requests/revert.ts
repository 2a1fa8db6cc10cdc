import { and, eq, notInArray } from "drizzle-orm";
import { archivedRefusal } from "../projects/archive.ts";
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
export function revertVersion(tx: Transaction, input: { id: number }): Task {
  const version = Versions.get(tx, input.id);
  const { id, projectId, number, commit, branch, pullRequestId } = version;
  requireOpen(revertRefusal(tx, version));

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
