import { inArray, type SQL } from "drizzle-orm";
import type { Transaction } from "../store/transaction.ts";
import { finishedStates, type Task, type TaskState, Tasks, taskStates, tasks } from "../tables/tasks.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const IDLE = ["NEEDS_INPUT", "AWAITING_ACCEPTANCE", "FAILED", "CANCELLED"] as const;
const NOT_RUNNING = "It is not running.";

const AT_GATE = ["NEEDS_APPROVAL", "NEEDS_ANSWER"] as const;
const UNDER_WAY = ["RUNNING", ...AT_GATE] as const;

const table = {
  defer: { from: ["QUEUED"], to: "WAITING_FOR_DEPENDENCY", refusal: "It has started already." },
  release: { from: ["WAITING_FOR_DEPENDENCY"], to: "QUEUED", refusal: "It waits for no other task." },
  queue: { from: ["QUEUED", ...UNDER_WAY, "RECOVERY_REQUIRED"], to: "QUEUED", refusal: NOT_RUNNING },
  start: { from: ["QUEUED", ...AT_GATE], to: "RUNNING", refusal: "It is not queued." },
  askApproval: { from: UNDER_WAY, to: "NEEDS_APPROVAL", refusal: NOT_RUNNING },
  askQuestion: { from: UNDER_WAY, to: "NEEDS_ANSWER", refusal: NOT_RUNNING },
  pass: { from: UNDER_WAY, to: "AWAITING_ACCEPTANCE", refusal: NOT_RUNNING },
  reject: { from: UNDER_WAY, to: "NEEDS_INPUT", refusal: NOT_RUNNING },
  fail: { from: [...UNDER_WAY, "RECOVERY_REQUIRED"], to: "FAILED", refusal: NOT_RUNNING },
  lose: { from: UNDER_WAY, to: "RECOVERY_REQUIRED", refusal: NOT_RUNNING },
  cancel: {
    from: ["WAITING_FOR_DEPENDENCY", "QUEUED", ...UNDER_WAY, "RECOVERY_REQUIRED", "NEEDS_INPUT", "FAILED"],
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
  resume: { from: IDLE, to: "QUEUED", refusal: "This needs a task that has stopped without landing." },
  amend: {
    from: ["WAITING_FOR_DEPENDENCY", "QUEUED", ...UNDER_WAY, ...IDLE],
    to: "QUEUED",
    refusal: "It cannot be amended now.",
  },
  shelve: { from: IDLE, to: "CANCELLED", refusal: "Let the task finish, or cancel it, first." },
  abandon: {
    from: ["WAITING_FOR_DEPENDENCY", ...IDLE],
    to: "ABANDONED",
    refusal: "Only a task that has stopped without landing can be abandoned.",
  },
  land: { from: IDLE, to: "COMPLETED", refusal: "The task is still at work." },
} as const;

export type TaskTrigger = keyof typeof table;

export const taskMachine: StateMachine<TaskState, TaskTrigger> = stateMachine<TaskState, TaskTrigger>("task", table);

/** Only a task in one of these can need the user. */
export const attentionStates: readonly TaskState[] = [
  "WAITING_FOR_DEPENDENCY",
  ...AT_GATE,
  "NEEDS_INPUT",
  "AWAITING_ACCEPTANCE",
  "FAILED",
  "RECOVERY_REQUIRED",
];
export const activeStates: readonly TaskState[] = ["WAITING_FOR_DEPENDENCY", "QUEUED", ...UNDER_WAY];

export const unfinishedStates: readonly TaskState[] = taskStates.filter((state) => !finishedStates.includes(state));

/** Worth offering as a dependency: its work has not landed, and is still to come. */
export const dependableStates: readonly TaskState[] = unfinishedStates.filter((state) => state !== "CANCELLED");

/** The scheduler's moves are progress: if they raised the revision, a user's Cancel could lose a race with them. */
const PROGRESS: readonly TaskTrigger[] = ["defer", "release", "queue", "start", "askApproval", "askQuestion"];

const EVENT_KINDS: Record<TaskState, string> = {
  WAITING_FOR_DEPENDENCY: "task.waitingForDependency",
  QUEUED: "task.queued",
  RUNNING: "task.running",
  NEEDS_APPROVAL: "task.needsApproval",
  NEEDS_ANSWER: "task.needsAnswer",
  NEEDS_INPUT: "task.needsInput",
  STOPPING: "task.stopping",
  AWAITING_ACCEPTANCE: "task.awaitingAcceptance",
  COMPLETED: "task.completed",
  FAILED: "task.failed",
  CANCELLED: "task.cancelled",
  ABANDONED: "task.abandoned",
  RECOVERY_REQUIRED: "task.recoveryRequired",
};

export function moveTask(tx: Transaction, id: number, trigger: TaskTrigger, changes: Partial<Task> = {}): Task {
  const before = Tasks.get(tx, id);
  const state = taskMachine.next(before.state, trigger);
  const runningSince = state === "RUNNING" ? (before.runningSince ?? tx.now) : null;
  const save = PROGRESS.includes(trigger) ? Tasks.update : Tasks.revise;

  return save(
    tx,
    id,
    { reason: null, reasonCode: null, wait: null, ...changes, state, runningSince },
    { kind: EVENT_KINDS[state], detail: changes.reason },
  );
}

export function tasksIn(states: readonly TaskState[]): SQL {
  return inArray(tasks.state, states);
}
