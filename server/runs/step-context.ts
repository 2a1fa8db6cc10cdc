import { eq } from "drizzle-orm";
import type { CommandSpec } from "../agents/runner/runner.ts";
import { rowsOf } from "../store/rows.ts";
import type { Writer } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { processes, type Step } from "../tables/steps.ts";
import type { Services } from "./services.ts";
import { getStep, type StepKind } from "./steps.ts";

export interface StepContext extends Services {
  step: Step;
  signal: AbortSignal;
  /** Writes only while this step runs under this server, so a cancelled step cannot write late. */
  commit: Writer["commit"];
  track: CommandSpec["track"];
  /** The commands that its agent has left running. Each stop resolves once nothing of it is left. */
  background: Set<{ stop(): Promise<void> }>;
  /** Run once its handler is through, however that ended. */
  cleanups: (() => Promise<void>)[];
  /** Throws unless the step may still write. */
  fence(tx: Transaction): void;
}

/** What a step did, committed in the transaction that ends it. */
export type Outcome = (tx: Transaction) => void;

export interface StepHandler {
  kind: string;
  /** It looks at reality before acting, so it is run again after a restart. Other steps wait for the user's Retry. */
  repeatable: boolean;
  perform(context: StepContext): Promise<Outcome>;
}

export function handleStep<Input>(
  kind: StepKind<Input>,
  perform: (context: StepContext, input: Input) => Promise<Outcome>,
  { repeatable = false } = {},
): StepHandler {
  return { kind: kind.name, repeatable, perform: (context) => perform(context, context.step.input as Input) };
}

export function stepContext(services: Services, step: Step, signal: AbortSignal): StepContext {
  function fence(tx: Transaction): void {
    const { status, epoch } = getStep(tx, step.id);
    if (status !== "RUNNING" || epoch !== tx.epoch) throw new Error(`Step ${step.id} may no longer write.`);
  }

  const { commit } = services.store.writer({ kind: "SERVER" }, { fence });

  return {
    ...services,
    step,
    signal,
    commit,
    fence,
    background: new Set(),
    cleanups: [],
    track(group, command) {
      const { id } = commit((tx) =>
        rowsOf(processes).insert(tx, { ...group, command, stepId: step.id, createdAt: tx.now }),
      );

      return () => forgetProcess(services, id);
    },
  };
}

/** For what a step makes before any row names it, which nothing would find again after a cancel. */
export function undoIfCancelled({ store, step, cleanups }: StepContext, undo: () => Promise<void>): void {
  cleanups.push(async () => {
    if (getStep(store, step.id).status !== "STOPPING") return;

    // Under another server, the task may have gone on in the same place.
    store.lease.requireHeld();
    await undo();
  });
}

/** A cleanup that fails does not undo what the step achieved. */
export async function cleanUp({ cleanups, log }: StepContext): Promise<void> {
  for (const cleanup of cleanups) await cleanup().catch((error) => log.warn({ err: error }, "A step's cleanup failed"));
}

/** Not fenced: a stopping step must still be able to say that its processes are gone. */
export function forgetProcess({ store }: Services, id: number): void {
  store.writer({ kind: "SERVER" }).commit((tx) => void tx.db.delete(processes).where(eq(processes.id, id)).run());
}
