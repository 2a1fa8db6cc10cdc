import { setTimeout as delay } from "node:timers/promises";
import { limits } from "../limits.ts";
import { UnwritableError } from "../store/faults.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Step } from "../tables/steps.ts";
import { admissibleSteps } from "./admission.ts";
import { failureOf } from "./failure.ts";
import { Suspension, suspend } from "./gates.ts";
import { endProcesses, interrupt, outwaitProcesses, recoverSteps } from "./recovery.ts";
import type { Services } from "./services.ts";
import { cleanUp, type StepHandler, stepContext } from "./step-context.ts";
import { endStep, getStep, moveStep, STEP_CHANGED, stepsWith } from "./steps.ts";

export interface Scheduler {
  /** Interrupts what is running, and resolves once all of it is settled. */
  stop(): Promise<void>;
}

/** Changes that can free a slot or need one. */
const WAKING_KINDS = [STEP_CHANGED, "workspace.updated", "room.updated"];

/** Works through the queue. It wakes on commit, and polls only a database that refuses its writes. */
export async function startScheduler(services: Services, handlers: readonly StepHandler[]): Promise<Scheduler> {
  const { store, log, stalls } = services;
  const { commit } = store.writer({ kind: "SERVER" });
  const active = new Map<number, { controller: AbortController; settled: Promise<void> }>();
  const stopping = new AbortController();
  let isStalled = false;

  /** What a step did must be recorded, so a full disk only delays that. A stop leaves it to the next start. */
  const patiently = (write: () => unknown) => stalls.outwait(write, stopping.signal);

  function handlerOf(step: Step): StepHandler {
    const handler = handlers.find(({ kind }) => kind === step.kind);
    if (!handler) throw new Error(`Nothing handles the step "${step.kind}".`);

    return handler;
  }

  function tick(): void {
    try {
      admit();
    } catch (error) {
      if (error instanceof UnwritableError) void outwaitStall();
      else logStart(error);
    }
  }

  async function outwaitStall(): Promise<void> {
    if (isStalled) return;

    isStalled = true;
    await patiently(admit).catch(logStart);
    isStalled = false;
  }

  function logStart(error: unknown): void {
    log.error({ err: error }, "The scheduler could not start work");
  }

  function admit(): void {
    if (stopping.signal.aborted) return;

    for (const step of stepsWith(store, ["STOPPING"])) {
      if (active.has(step.id)) active.get(step.id)?.controller.abort();
      else launch(step, () => patiently(() => finishStopping(step)));
    }

    for (const step of stepsWith(store, ["UNKNOWN"])) {
      if (step.recovery === "REATTACHED" && !active.has(step.id))
        launch(step, (signal) => patiently(() => watch(step, signal)));
    }

    for (const step of admissibleSteps(store).filter(({ id }) => !active.has(id))) {
      commit((tx) => moveStep(tx, step.id, "RUNNING"));
      launch(step, (signal) => perform(step, signal));
    }
  }

  function launch(step: Step, work: (signal: AbortSignal) => Promise<void>): void {
    const controller = new AbortController();
    const settled = work(controller.signal).then(
      () => {
        active.delete(step.id);
        // At once, so that no reader sees a task as queued between two of its steps.
        tick();
      },
      (error) => {
        // The step keeps its slot, and the next start recovers it.
        log.error({ err: error, stepId: step.id }, "A step's end could not be recorded");
      },
    );

    active.set(step.id, { controller, settled });
  }

  async function perform(step: Step, signal: AbortSignal): Promise<void> {
    const context = stepContext(services, step, signal);

    try {
      const outcome = await handlerOf(step)
        .perform(context)
        .finally(() => cleanUp(context));
      await patiently(() =>
        context.commit((tx) => {
          endStep(tx, step.id, "SUCCEEDED");
          outcome(tx);
        }),
      );
    } catch (error) {
      // A disk may have room to start the step over, and still none for what it writes.
      if (isRepeatedAfter(step, error)) await delay(limits.storageRetryMs);

      await patiently(async () => {
        await endProcesses(services, step);
        commit((tx) => settleEarly(tx, step, error));
      });
    }
  }

  function isRepeatedAfter(step: Step, error: unknown): boolean {
    return error instanceof UnwritableError && handlerOf(step).repeatable;
  }

  function settleEarly(tx: Transaction, step: Step, error: unknown): void {
    if (getStep(tx, step.id).status === "STOPPING") endStep(tx, step.id, "CANCELLED");
    else if (error instanceof Suspension) suspend(tx, step);
    else if (stopping.signal.aborted || isRepeatedAfter(step, error)) interrupt(tx, step, handlerOf(step));
    else endStep(tx, step.id, "FAILED", failureOf(error, log));
  }

  async function watch(step: Step, signal: AbortSignal): Promise<void> {
    await outwaitProcesses(services, step, signal);

    commit((tx) => {
      if (!signal.aborted && getStep(tx, step.id).status === "UNKNOWN") interrupt(tx, step, handlerOf(step));
    });
  }

  async function finishStopping(step: Step): Promise<void> {
    await endProcesses(services, step);
    commit((tx) => endStep(tx, step.id, "CANCELLED"));
  }

  await recoverSteps(services, handlerOf);

  const unsubscribe = store.onCommit((kinds) => {
    if (WAKING_KINDS.some((kind) => kinds.has(kind))) setImmediate(tick);
  });
  tick();

  return {
    async stop() {
      stopping.abort();
      unsubscribe();

      for (const { controller } of active.values()) controller.abort();
      await Promise.all([...active.values()].map(({ settled }) => settled));
    },
  };
}
