import { and, eq, inArray } from "drizzle-orm";
import { unfrozenStates } from "../pulls/facts.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Integration, type IntegrationState, Integrations, integrations } from "../tables/integrations.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const LIVE = [...unfrozenStates, "FROZEN"] as const;
const OVER = "It is over.";

const table = {
  conflict: { from: unfrozenStates, to: "CONFLICTED", refusal: OVER },
  resolve: { from: ["CONFLICTED", "RESOLVING"], to: "RESOLVING", refusal: "There is no conflict to resolve." },
  freeze: { from: LIVE, to: "FROZEN", refusal: "There is nothing to freeze." },
  cancel: { from: LIVE, to: "CANCELLING", refusal: "There is nothing to cancel." },
  stop: { from: ["CANCELLING"], to: "CANCELLED", refusal: "It is not being cancelled." },
  supersede: { from: LIVE, to: "SUPERSEDED", refusal: OVER },
  land: { from: ["FROZEN"], to: "LANDED", refusal: "It has no candidate." },
} as const;

type Trigger = keyof typeof table;

export const integrationMachine: StateMachine<IntegrationState, Trigger> = stateMachine<IntegrationState, Trigger>(
  "integration",
  table,
);

export function moveIntegration(
  tx: Transaction,
  id: number,
  trigger: Trigger,
  changes: Partial<Integration> = {},
): Integration {
  const state = integrationMachine.next(Integrations.get(tx, id).state, trigger);

  return Integrations.revise(tx, id, { ...changes, state }, `integration.${state.toLowerCase()}`);
}

/** A task has at most one integration that is not over. */
export function liveIntegration(reader: Reader, taskId: number): Integration | undefined {
  return Integrations.last(reader, and(eq(integrations.taskId, taskId), inArray(integrations.state, LIVE)));
}
