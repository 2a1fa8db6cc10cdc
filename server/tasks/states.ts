import { count, inArray, type SQL } from "drizzle-orm";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Task, type TaskState, Tasks, tasks } from "../tables/tasks.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const IDLE = ["NEEDS_INPUT", "AWAITING_ACCEPTANCE", "FAILED", "CANCELLED"] as const;
const NOT_RUNNING = "It is not running.";

const table = {
  queue: { from: ["QUEUED", "RUNNING", "NEEDS_APPROVAL", "RECOVERY_REQUIRED"], to: "QUEUED", refusal: NOT_RUNNING },
  start: { from: ["QUEUED"], to: "RUNNING", refusal: "It is not queued." },
  ask: { from: ["RUNNING"], to: "NEEDS_APPROVAL", refusal: NOT_RUNNING },
  pass: { from: ["RUNNING"], to: "AWAITING_ACCEPTANCE", refusal: NOT_RUNNING },
  reject: { from: ["RUNNING"], to: "NEEDS_INPUT", refusal: NOT_RUNNING },
  fail: { from: ["RUNNING", "RECOVERY_REQUIRED"], to: "FAILED", refusal: NOT_RUNNING },
  lose: { from: ["RUNNING"], to: "RECOVERY_REQUIRED", refusal: NOT_RUNNING },
  cancel: {
    from: ["QUEUED", "RUNNING", "NEEDS_APPROVAL", "RECOVERY_REQUIRED", "NEEDS_INPUT", "FAILED"],
    to: "STOPPING",
    refusal: "There is nothing to cancel.",
  },
  stop: { from: ["STOPPING"], to: "CANCELLED", refusal: "It is not stopping." },
  retry: {
    from: ["FAILED", "CANCELLED", "NEEDS_INPUT"],
    to: "QUEUED",
    refusal: "Only a task that stopped short can be retried.",
  },
  rework: { from: IDLE, to: "QUEUED", refusal: "Changes can be requested once the task has stopped." },
  shelve: { from: IDLE, to: "CANCELLED", refusal: "Let the task finish, or cancel it, first." },
  land: { from: IDLE, to: "COMPLETED", refusal: "The task is still at work." },
} as const;

export type TaskTrigger = keyof typeof table;

export const taskMachine: StateMachine<TaskState, TaskTrigger> = stateMachine<TaskState, TaskTrigger>("task", table);

export const attentionStates: readonly TaskState[] = [
  "NEEDS_APPROVAL",
  "NEEDS_INPUT",
  "AWAITING_ACCEPTANCE",
  "FAILED",
  "RECOVERY_REQUIRED",
];
export const workingStates: readonly TaskState[] = ["QUEUED", "RUNNING", "STOPPING"];

/** The scheduler's moves are progress: if they raised the revision, a user's Cancel could lose a race with them. */
const PROGRESS: readonly TaskTrigger[] = ["queue", "start", "ask"];

const EVENT_KINDS: Record<TaskState, string> = {
  QUEUED: "task.queued",
  RUNNING: "task.running",
  NEEDS_APPROVAL: "task.needsApproval",
  NEEDS_INPUT: "task.needsInput",
  STOPPING: "task.stopping",
  AWAITING_ACCEPTANCE: "task.awaitingAcceptance",
  COMPLETED: "task.completed",
  FAILED: "task.failed",
  CANCELLED: "task.cancelled",
  RECOVERY_REQUIRED: "task.recoveryRequired",
};

export function moveTask(tx: Transaction, id: number, trigger: TaskTrigger, changes: Partial<Task> = {}): Task {
  const state = taskMachine.next(Tasks.get(tx, id).state, trigger);
  const save = PROGRESS.includes(trigger) ? Tasks.update : Tasks.revise;

  return save(
    tx,
    id,
    { reason: null, reasonCode: null, ...changes, state },
    { kind: EVENT_KINDS[state], detail: changes.reason },
  );
}

export function tasksIn(states: readonly TaskState[]): SQL {
  return inArray(tasks.state, states);
}

export function countTasks({ db }: Reader, condition: SQL | undefined): number {
  return db.select({ total: count() }).from(tasks).where(condition).get()?.total ?? 0;
}

export function countTasksByRoom({ db }: Reader, condition: SQL | undefined): Map<number, number> {
  const rows = db
    .select({ roomId: tasks.roomId, total: count() })
    .from(tasks)
    .where(condition)
    .groupBy(tasks.roomId)
    .all();

  return new Map(rows.map(({ roomId, total }) => [roomId, total]));
}
