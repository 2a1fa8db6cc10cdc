import { and, desc, eq } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import { interruption } from "../runs/failure.ts";
import { getStep, inputOf, STEP_CHANGED, stepsWith, stopStep } from "../runs/steps.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { type Run, Runs, runs } from "../tables/runs.ts";
import { type Step, steps } from "../tables/steps.ts";
import { Tasks, tasks } from "../tables/tasks.ts";
import { cancelTask, retryTask } from "../tasks/commands.ts";
import { developStage, resolveStage } from "../tasks/stages.ts";
import { taskMachine } from "../tasks/states.ts";

/** A run that a server left behind, and that the user has not dealt with. */
export interface Recovery {
  state: "SURVIVING" | "WATCHED" | "STOPPING" | "STOPPED";
  run: Run;
  step: Step;
}

export function recoveries(reader: Reader): Recovery[] {
  const interrupted = Tasks.where(reader, and(eq(tasks.state, "FAILED"), eq(tasks.reasonCode, interruption.code)));
  const candidates = [
    ...stepsWith(reader, ["UNKNOWN", "STOPPING"]).filter(({ recovery }) => recovery !== null),
    ...interrupted.flatMap(({ id }) => lastStepOf(reader, id) ?? []),
  ];

  return candidates.flatMap((step) => {
    const run = lastRunOf(reader, step);
    return run ? [{ state: stateOf(step), run, step }] : [];
  });
}

export type RecoveryRefusals = Record<"reattach" | "cancel" | "retry" | "abandon", string | null>;

export function recoveryRefusals({ state }: Pick<Recovery, "state">): RecoveryRefusals {
  const unproven = state === "STOPPED" ? null : "It is not proven stopped. Reattach and let it end, or cancel it.";
  const ended = { STOPPING: "It is being stopped.", STOPPED: "Nothing of it is running." };
  const cancel = state === "STOPPING" || state === "STOPPED" ? ended[state] : null;

  return {
    reattach: state === "WATCHED" ? "It is being watched already." : cancel,
    cancel,
    retry: unproven,
    abandon: unproven,
  };
}

/** Lets a surviving run's processes finish. The scheduler watches them, across further restarts too. */
export function reattachRun(tx: Transaction, { id }: { id: number }): Run {
  const { run, step } = surviving(tx, id);
  reattach(tx, step);

  return run;
}

export function reattach(tx: Transaction, step: Step): void {
  tx.db.update(steps).set({ recovery: "REATTACHED" }).where(eq(steps.id, step.id)).run();
  tx.notify(STEP_CHANGED, step.id);
}

/** Ends a surviving run's processes, and its task with them. */
export function cancelRun(tx: Transaction, { id }: { id: number }): Run {
  const { run, step } = surviving(tx, id);
  const task = step.taskId === null ? null : Tasks.get(tx, step.taskId);

  if (task && taskMachine.allows(task.state, "cancel")) cancelTask(tx, { id: task.id });
  else stopStep(tx, step);

  return run;
}

export const recoveryReactions: Reaction[] = [
  { on: [STEP_CHANGED], react: followStep },
  { on: ["task.queued", "task.stopping", "task.cancelled", "task.abandoned"], react: followTask },
];

function followStep(tx: Transaction, stepId: number): void {
  const step = getStep(tx, stepId);
  const run = step.recovery !== null && lastRunOf(tx, step);
  if (run) Runs.announce(tx, run, "run.updated");

  // A conversation is saved, so it can go on. A check's exit code is lost, so only the user may run it again.
  const isDevelopers = inputOf(developStage, step) ?? inputOf(resolveStage, step);
  const resumes = isDevelopers && step.recovery === "REATTACHED" && step.status === "INTERRUPTED";
  if (resumes && step.taskId !== null && Tasks.get(tx, step.taskId).state === "FAILED")
    retryTask(tx, { id: step.taskId });
}

/** An interrupted run stops needing the user once its task moves on. */
function followTask(tx: Transaction, taskId: number): void {
  const run = Runs.last(tx, eq(runs.taskId, taskId));
  if (run && getStep(tx, run.stepId).status === "INTERRUPTED") Runs.announce(tx, run, "run.updated");
}

function surviving(reader: Reader, id: number): { run: Run; step: Step } {
  const run = Runs.get(reader, id);
  const step = getStep(reader, run.stepId);
  if (step.status !== "UNKNOWN")
    throw new InvalidStateError("This run has no command that outlived a server and is still left running.");

  return { run, step };
}

function stateOf({ status, recovery }: Step): Recovery["state"] {
  if (status === "UNKNOWN") return recovery === "REATTACHED" ? "WATCHED" : "SURVIVING";

  return status === "STOPPING" ? "STOPPING" : "STOPPED";
}

function lastRunOf(reader: Reader, step: Step): Run | undefined {
  return Runs.last(reader, eq(runs.stepId, step.id));
}

function lastStepOf({ db }: Reader, taskId: number): Step | undefined {
  return db
    .select()
    .from(steps)
    .where(and(eq(steps.taskId, taskId), eq(steps.status, "INTERRUPTED")))
    .orderBy(desc(steps.id))
    .get();
}
