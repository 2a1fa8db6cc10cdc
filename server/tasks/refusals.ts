import { archivedRefusal } from "../projects/archive.ts";
import type { Project } from "../tables/projects.ts";
import type { PullRequest } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { taskMachine } from "./states.ts";

/** For each action, why it is closed, or null. */
export type TaskRefusals = Record<
  "cancel" | "retry" | "amend" | "deliverEdits" | "useCurrentSettings" | "dropDependency",
  string | null
>;

export function taskRefusals(task: Task, pull: PullRequest | null, project: Project): TaskRefusals {
  const held =
    archivedRefusal(project) ??
    (pull?.state === "CLOSED" ? "Its pull request is closed. Reopen that first." : mergeRefusal(task));
  const whenStopped = held ?? taskMachine.refusal(task.state, "resume");

  return {
    cancel: taskMachine.refusal(task.state, "cancel"),
    retry:
      held ??
      (task.reasonCode === "CONFLICT" ? "Its conflicts must be resolved first." : null) ??
      taskMachine.refusal(task.state, "retry"),
    amend: held ?? taskMachine.refusal(task.state, "amend"),
    deliverEdits: whenStopped ?? (isPrepared(task) ? null : "Its worktree is not set up yet."),
    useCurrentSettings: whenStopped,
    dropDependency: mergeRefusal(task),
  };
}

export function mergeRefusal({ landing }: Task): string | null {
  if (landing === "NOT_LANDED") return null;

  return landing === "LANDED" ? "It has landed." : "A merge is under way. Let it finish, or take it out of the queue.";
}

/** Its worktree exists, and set-up has passed there. */
export function isPrepared({ worktreePath, prepared }: Task): boolean {
  return worktreePath !== null && prepared;
}
