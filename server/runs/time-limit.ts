import { eq } from "drizzle-orm";
import type { Profile } from "../tables/agents.ts";
import { type Run, Runs, runs } from "../tables/runs.ts";
import { pendingGate } from "./gates.ts";
import type { StepContext } from "./step-context.ts";
import { StepError } from "./steps.ts";

/** Holds a run's turns to its agent's time limit. Time spent waiting at a gate does not count. */
export async function withinTimeLimit<Result>(
  { store, signal, step }: StepContext,
  { name, timeLimitMinutes }: Profile,
  run: Run,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (timeLimitMinutes === null) return work(signal);

  const limitMs = timeLimitMinutes * 60_000;
  const deadline = new AbortController();
  const overrun = new StepError(
    "TIME_LIMIT",
    `${name} reached its time limit of ${timeLimitMinutes} min. Its work is kept, and Retry goes on.`,
  );
  let { activeMs } = Runs.get(store, run.id);
  let clock: { startedAt: number; timer: NodeJS.Timeout } | undefined;

  function start(): void {
    clock ??= {
      startedAt: Date.now(),
      timer: setTimeout(() => deadline.abort(overrun), Math.max(0, limitMs - activeMs)),
    };
  }

  function stop(): void {
    if (!clock) return;

    clearTimeout(clock.timer);
    activeMs += Date.now() - clock.startedAt;
    clock = undefined;
  }

  // A run with a live process is not suspended, and waits for the user within its turn.
  const unsubscribe = store.onCommit((kinds) => {
    if (kinds.has("gate.created") || kinds.has("gate.answered")) (pendingGate(store, step.id) ? stop : start)();
  });
  start();

  try {
    return await work(AbortSignal.any([signal, deadline.signal]));
  } finally {
    unsubscribe();
    stop();

    store
      .writer({ kind: "SERVER" })
      .commit((tx) => void tx.db.update(runs).set({ activeMs }).where(eq(runs.id, run.id)).run());
  }
}
