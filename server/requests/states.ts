import { closedRoomRefusal } from "../rooms/archive.ts";
import { titleOf } from "../rooms/title.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import { type Request, type RequestBounds, type RequestState, Requests } from "../tables/requests.ts";
import type { Room } from "../tables/rooms.ts";
import { stateMachine } from "../transitions.ts";

const NOT_PLANNING = "It is not being planned.";

export const resumableStates: readonly RequestState[] = ["NEEDS_CLARIFICATION", "FAILED", "STOPPED"];

const table = {
  answer: { from: ["PLANNING"], to: "ANSWERED", refusal: NOT_PLANNING },
  discuss: { from: ["PLANNING"], to: "DISCUSSED", refusal: NOT_PLANNING },
  clarify: { from: ["PLANNING"], to: "NEEDS_CLARIFICATION", refusal: NOT_PLANNING },
  assign: { from: ["PLANNING"], to: "ASSIGNED", refusal: NOT_PLANNING },
  fail: { from: ["PLANNING"], to: "FAILED", refusal: NOT_PLANNING },
  continue: {
    from: resumableStates,
    to: "PLANNING",
    refusal: "Only a request that waits, failed or was stopped can be added to.",
  },
  retry: { from: ["FAILED", "STOPPED"], to: "PLANNING", refusal: "Only a request that stopped short can be retried." },
  stop: {
    from: ["PLANNING", "NEEDS_CLARIFICATION", "FAILED"],
    to: "STOPPED",
    refusal: "There is no planning to stop. Tasks that were assigned go on until you cancel them.",
  },
} as const;

export type RequestTrigger = keyof typeof table;

const requestMachine = stateMachine<RequestState, RequestTrigger>("request", table);

const EVENT_KINDS: Record<RequestState, string> = {
  PLANNING: "request.planning",
  NEEDS_CLARIFICATION: "request.needsClarification",
  FAILED: "request.failed",
  STOPPED: "request.stopped",
  ANSWERED: "request.answered",
  DISCUSSED: "request.discussed",
  AMENDED: "request.amended",
  ASSIGNED: "request.assigned",
};

export function moveRequest(
  tx: Transaction,
  id: number,
  trigger: RequestTrigger,
  changes: Partial<Request> = {},
): Request {
  const state = requestMachine.next(Requests.get(tx, id).state, trigger);
  const event = { kind: EVENT_KINDS[state], detail: changes.reason };

  return Requests.revise(tx, id, { reason: null, choices: [], ...changes, state }, event);
}

export function openRequest(tx: Transaction, message: Message, state: RequestState, bounds?: RequestBounds): Request {
  const values = { roomId: message.roomId, messageId: message.id, title: titleOf(message.body), state, bounds };

  return Requests.create(tx, values, "request.created");
}

export type RequestRefusals = Record<"continue" | "retry" | "stop", string | null>;

export function requestRefusals({ state }: Request, room: Room): RequestRefusals {
  return {
    continue: requestMachine.refusal(state, "continue") ?? closedRoomRefusal(room),
    retry: requestMachine.refusal(state, "retry") ?? closedRoomRefusal(room),
    stop: requestMachine.refusal(state, "stop"),
  };
}
