import type { Engine } from "../agents/engine.ts";
import { type AgentRun, type AgentRunSpec, openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { type Turn, type TurnKind, Turns } from "../tables/turns.ts";
import { charge } from "./budget.ts";
import { beginTurn, endTurn, isLive, turnSteps } from "./turns.ts";

/** `take` ends the turn itself, so that it can look at the inbox and publish in one transaction. */
export function handleTurn(kind: TurnKind, take: (context: StepContext, turn: Turn) => Promise<void>): StepHandler {
  return handleStep(turnSteps[kind], async (context) => {
    const turn = context.commit((tx) => beginTurn(tx, context.step.id));

    await take(context, turn).catch((error) => {
      // Running out of budget ends a turn from inside its engine, and is no failure.
      if (isLive(Turns.get(context.store, turn.id))) throw error;
    });

    return () => {};
  });
}

/** A turn's run, whose every attempt is charged to the topic. */
export function openTurnRun(context: StepContext, turn: Turn, spec: AgentRunSpec): AgentRun {
  const agent = openAgentRun(context, { ...spec, engine: metered(context, turn, spec.engine) });
  context.commit((tx) => Turns.update(tx, turn.id, { runId: agent.run.id }, "turn.updated"));

  return agent;
}

/** Each prompt is an attempt, and so is each call that repeats a broken one. A call after a tool's result is not. */
function metered(context: StepContext, turn: Turn, engine: Engine): Engine {
  function pay(): void {
    const refusal = context.commit((tx) => {
      const reason = charge(tx, turn.id);
      if (reason) endTurn(tx, turn.id, "OUT_OF_BUDGET", reason);

      return reason;
    });

    if (refusal) throw new Error(refusal);
  }

  return (inner) => {
    let isOwed = true;

    return engine({
      ...inner,
      async beforeCall() {
        await inner.beforeCall?.();
        if (isOwed) pay();
        isOwed = false;
      },
      emit(...events) {
        isOwed ||= events.some((event) => event.type === "model-call" && event.call.outcome !== "COMPLETE");
        inner.emit(...events);
      },
    });
  };
}
