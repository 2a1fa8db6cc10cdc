import { eq } from "drizzle-orm";
import type { Profile } from "../tables/agents.ts";
import { type Run, Runs, runs } from "../tables/runs.ts";
import type { StepContext } from "./step-context.ts";
import { StepError } from "./steps.ts";

/** Holds a run's turns to its agent's time limit. Time spent suspended at a gate does not count. */
export async function withinTimeLimit<Result>(
  { store, signal }: StepContext,
  { name, timeLimitMinutes }: Profile,
  run: Run,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (timeLimitMinutes === null) return work(signal);

  const spentMs = Runs.get(store, run.id).activeMs;
  const startedAt = Date.now();
  const deadline = new AbortController();
  const overrun = new StepError(
    "TIME_LIMIT",
    `${name} reached its time limit of ${timeLimitMinutes} min. Its work is kept, and Retry goes on.`,
  );
  const timer = setTimeout(() => deadline.abort(overrun), Math.max(0, timeLimitMinutes * 60_000 - spentMs));

  try {
    return await work(AbortSignal.any([signal, deadline.signal]));
  } finally {
    clearTimeout(timer);

    const activeMs = spentMs + Date.now() - startedAt;
    store
      .writer({ kind: "SERVER" })
      .commit((tx) => void tx.db.update(runs).set({ activeMs }).where(eq(runs.id, run.id)).run());
  }
}
