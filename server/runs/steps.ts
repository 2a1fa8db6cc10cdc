import { and, eq, inArray, type SQL } from "drizzle-orm";
import { ExpectedError } from "../errors.ts";
import { rowsOf } from "../store/rows.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Activities, activities, Gates, gates, type RunStatus, Runs, runs } from "../tables/runs.ts";
import { type Step, type StepStatus, steps } from "../tables/steps.ts";

/** A kind of work, with the type of its input. */
export interface StepKind<Input> {
  name: string;
  pool: Step["pool"];
  /** Never set: it only carries the type. */
  input?: Input;
}

export type Placement = Partial<Pick<Step, "lane" | "roomId" | "projectId" | "taskId">>;

export interface Failure {
  code: string;
  message: string;
}

/** Ends a step with a reason that has a name. */
export class StepError extends ExpectedError {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const STEP_CHANGED = "step.changed";

/** What cannot be proven stopped keeps its slot. */
export const slotHoldingStatuses: readonly StepStatus[] = ["RUNNING", "STOPPING", "UNKNOWN"];
export const unsettledStatuses: readonly StepStatus[] = ["QUEUED", "WAITING", ...slotHoldingStatuses];

export function enqueue<Input>(tx: Transaction, kind: StepKind<Input>, placement: Placement, input: Input): Step {
  const values = { ...placement, kind: kind.name, pool: kind.pool, input, createdAt: tx.now };
  const step = rowsOf(steps).insert(tx, { ...values, status: "QUEUED" });
  tx.notify(STEP_CHANGED, step.id);

  return step;
}

export function getStep(reader: Reader, id: number): Step {
  const step = rowsOf(steps).find(reader, id);
  if (!step) throw new Error(`Step ${id} does not exist.`);

  return step;
}

export function stepsWith(reader: Reader, statuses: readonly StepStatus[], condition?: SQL): Step[] {
  return rowsOf(steps).where(reader, and(inArray(steps.status, statuses), condition));
}

/** The step's input, if it is of this kind. */
export function inputOf<Input>(kind: StepKind<Input>, step: Step): Input | undefined {
  return step.kind === kind.name ? (step.input as Input) : undefined;
}

export function moveStep(
  tx: Transaction,
  id: number,
  status: "QUEUED" | "RUNNING" | "WAITING" | "STOPPING" | "UNKNOWN",
): void {
  const epoch = status === "RUNNING" ? tx.epoch : undefined;
  rowsOf(steps).update(tx, id, { status, epoch });
  tx.notify(STEP_CHANGED, id);
}

/** Ends a step, and with it whatever it left open. */
export function endStep(
  tx: Transaction,
  id: number,
  status: Exclude<RunStatus, "RUNNING" | "WAITING">,
  failure?: Failure,
): void {
  const error = failure?.message ?? null;
  rowsOf(steps).update(tx, id, { status, error, errorCode: failure?.code, endedAt: tx.now });

  for (const gate of Gates.where(tx, and(eq(gates.stepId, id), eq(gates.status, "PENDING")))) {
    Gates.revise(tx, gate.id, { status: "WITHDRAWN" }, "gate.withdrawn");
  }

  for (const run of Runs.where(tx, and(eq(runs.stepId, id), inArray(runs.status, ["RUNNING", "WAITING"])))) {
    for (const call of Activities.where(tx, and(eq(activities.runId, run.id), eq(activities.status, "RUNNING")))) {
      Activities.update(tx, call.id, { status: "INTERRUPTED" }, "activity.updated");
    }
    Runs.update(tx, run.id, { status, error, endedAt: tx.now }, "run.ended");
  }

  tx.notify(STEP_CHANGED, id);
}

/** Records the intent to stop, which lasts until the step's processes are confirmed gone. */
export function stopStep(tx: Transaction, step: Step): void {
  if (slotHoldingStatuses.includes(step.status)) moveStep(tx, step.id, "STOPPING");
  else endStep(tx, step.id, "CANCELLED");
}
