import type { Transaction } from "../store/transaction.ts";
import { type TaskChange, TaskChanges } from "../tables/task-changes.ts";
import type { Task } from "../tables/tasks.ts";
import { postTaskMessage } from "./messages.ts";

/** Keeps a change in the task's history, and tells its room. An amendment is told in the user's own message. */
export function recordChange(tx: Transaction, task: Task, kind: TaskChange["kind"], text: string): void {
  const { id: taskId, roomId, projectId } = task;

  TaskChanges.create(tx, { taskId, roomId, projectId, kind, text }, "taskChange.created");
  if (kind !== "AMENDED") postTaskMessage(tx, task, { body: `Task ${task.number}: ${text}` });
}
