import { InvalidStateError } from "./errors.ts";

/** For each trigger: where it may fire, where it leads, and what to tell the user elsewhere. */
export type TransitionTable<State extends string, Trigger extends string> = Record<
  Trigger,
  { from: readonly State[]; to: State; refusal: string }
>;

/** Whether the user may take an action now, and if not, why. */
export interface Availability {
  open: boolean;
  reason: string | null;
}

export interface StateMachine<State extends string, Trigger extends string> {
  allows(state: State, trigger: Trigger): boolean;
  refusal(state: State, trigger: Trigger): string | null;
  /** Throws the refusal when the trigger may not fire. */
  next(state: State, trigger: Trigger): State;
}

export function stateMachine<State extends string, Trigger extends string>(
  subject: string,
  table: TransitionTable<State, Trigger>,
): StateMachine<State, Trigger> {
  const allows = (state: State, trigger: Trigger) => table[trigger].from.includes(state);
  const refusal = (state: State, trigger: Trigger) =>
    allows(state, trigger) ? null : `${table[trigger].refusal} This ${subject} is in the state “${inWords(state)}”.`;

  return {
    allows,
    refusal,
    next(state, trigger) {
      requireOpen(refusal(state, trigger));
      return table[trigger].to;
    },
  };
}

export function availability(refusal: string | null): Availability {
  return { open: refusal === null, reason: refusal };
}

export function requireOpen(refusal: string | null): void {
  if (refusal !== null) throw new InvalidStateError(refusal);
}

function inWords(state: string): string {
  return state.toLowerCase().replaceAll("_", " ");
}
