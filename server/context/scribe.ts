import type { EngineEvent } from "../agents/engine.ts";
import { requireBudgets, requireRoomToday } from "../runs/budgets.ts";
import { inPlace } from "../runs/gates.ts";
import { recordCall } from "../runs/model-calls.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import type { Run } from "../tables/runs.ts";
import { nativeEngineFor } from "../team/native.ts";

/** One question to the room's model, without tools. It is billed with the run, and stays out of its conversation. */
export async function askScribe(
  context: StepContext,
  run: Run,
  scribe: Profile,
  question: { instructions: string; prompt: string },
): Promise<string> {
  const { store, signal } = context;
  const { memberId, modelId, modelName } = scribe;
  const billed = { ...run, memberId, modelId, modelName };

  function emit(...events: EngineEvent[]): void {
    // Not fenced: a call that a cancel broke off has still been paid for.
    for (const event of events) {
      if (event.type === "model-call")
        store.writer({ kind: "SERVER" }).commit((tx) => recordCall(tx, billed, event.call));
    }
  }

  async function beforeCall(): Promise<void> {
    // Nobody waits for a summary, so its question would be in no Inbox.
    if (run.kind === "SUMMARY") return requireRoomToday(store, scribe);

    // The run has not saved its prompt yet, so it could not resume from a suspension.
    await inPlace(context, () => requireBudgets(context, scribe, run));
  }

  const engine = nativeEngineFor(context, scribe);

  return (await engine({ ...question, history: [], folder: null, tools: [], signal, beforeCall, emit })).reply;
}
