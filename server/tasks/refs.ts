import type { Store } from "../store/store.ts";
import type { Task } from "../tables/tasks.ts";

/** A ref that holds some of a task's work. Two workspaces on one repository have none in common. */
export function taskRef({ lease }: Store, task: Task, name: string): string {
  return `refs/wardroom/${lease.workspaceKey}/task-${task.number}/${name}`;
}
