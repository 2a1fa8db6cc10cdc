import { setTimeout as delay } from "node:timers/promises";
import { and, eq, isNull } from "drizzle-orm";
import { limits } from "../limits.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { processes, type Step, steps, type TrackedProcess } from "../tables/steps.ts";
import { interruption } from "./failure.ts";
import type { Services } from "./services.ts";
import { forgetProcess, type StepHandler } from "./step-context.ts";
import { endStep, moveStep, stepsWith } from "./steps.ts";

/** Compares what an earlier server left unfinished with what is really running. */
export async function recoverSteps(services: Services, handlerOf: (step: Step) => StepHandler): Promise<void> {
  const { commit } = services.store.writer({ kind: "SERVER" });

  for (const step of stepsWith(services.store, ["RUNNING", "UNKNOWN", "STOPPING"])) {
    for (const group of processesOf(services.store, step)) {
      if (!(await services.runner.isAlive(group))) forgetProcess(services, group.id);
    }

    commit((tx) => {
      const survives = processesOf(tx, step).length > 0;
      if (survives) markSurvived(tx, step);

      // An intent to stop stands, and the scheduler carries it out.
      if (step.status === "STOPPING") return;

      if (survives) moveStep(tx, step.id, "UNKNOWN");
      else interrupt(tx, step, handlerOf(step));
    });
  }
}

function markSurvived(tx: Transaction, step: Step): void {
  tx.db
    .update(steps)
    .set({ recovery: "SURVIVED" })
    .where(and(eq(steps.id, step.id), isNull(steps.recovery)))
    .run();
}

/** Resolves once a step's surviving processes are gone, or on an abort. They are not our children, so no event tells. */
export async function outwaitProcesses(services: Services, step: Step, signal: AbortSignal): Promise<void> {
  for (const group of processesOf(services.store, step)) {
    while (await services.runner.isAlive(group)) {
      if (signal.aborted) return;
      await delay(limits.reattachPollMs);
    }

    forgetProcess(services, group.id);
  }
}

/** Settles a step that was cut short and is proven stopped. */
export function interrupt(tx: Transaction, step: Step, handler: StepHandler): void {
  if (handler.repeatable) moveStep(tx, step.id, "QUEUED");
  else endStep(tx, step.id, "INTERRUPTED", interruption);
}

/** Ends whatever a step still has running, whichever server started it. */
export async function endProcesses(services: Services, step: Step): Promise<void> {
  for (const group of processesOf(services.store, step)) {
    await services.runner.end(group);
    forgetProcess(services, group.id);
  }
}

export function processesOf({ db }: Reader, step: Step): TrackedProcess[] {
  return db.select().from(processes).where(eq(processes.stepId, step.id)).all();
}
