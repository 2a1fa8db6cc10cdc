import { closedRoomRefusal } from "../rooms/archive.ts";
import { getStep, stopStep } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Members, Rooms } from "../tables/rooms.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import { type Turn, Turns } from "../tables/turns.ts";
import { requireOpen } from "../transitions.ts";
import { advance } from "./floor.ts";
import { addToInboxes, discardUnread, giveBack } from "./inbox.ts";
import { moveTopic, topicMachine, topicRefusals } from "./states.ts";
import { requireHost } from "./topics.ts";
import { endTurn, failedAnswers, isLatest, liveTurns } from "./turns.ts";

const CARRY_ON = "The user had stopped this discussion, and now asks you to carry it on.";

/** Voids what is queued. What is running loses its right to write, so a late result goes nowhere. */
export function stopTopic(tx: Transaction, input: RevisedInput): Topic {
  const topic = moveTopic(tx, Topics.getRevised(tx, input), "stop");

  for (const turn of liveTurns(tx, topic.id)) {
    endTurn(tx, turn.id, "VOID", "You stopped the discussion.");
    stopStep(tx, getStep(tx, turn.stepId));
  }
  discardUnread(tx, topic.id);

  return topic;
}

/** The one way to renew a topic's budgets. */
export function continueTopic(tx: Transaction, input: RevisedInput): Topic {
  const topic = Topics.getRevised(tx, input);
  requireOpen(topicRefusals(tx, topic).continue);

  for (const turn of failedAnswers(tx, topic)) giveBack(tx, turn);

  // What a Stop voided stays void, so somebody has to take the thread up again.
  if (topic.state === "STOPPED")
    addToInboxes(tx, topic.id, [requireHost(tx, topic)], { kind: "INVITATION", text: CARRY_ON, direct: true });

  moveTopic(tx, topic, "continue", { responses: {}, checks: 0, rounds: 0 });

  return advance(tx, topic.id);
}

export function retryRefusal(reader: Reader, turn: Turn): string | null {
  if (turn.status !== "FAILED") return "Only a turn that failed can be retried.";

  if (!isLatest(reader, turn)) return "This member has had another turn since.";

  const { name, removedAt } = Members.get(reader, turn.memberId);
  if (removedAt !== null) return `${name} was removed from its room.`;

  const topic = Topics.get(reader, turn.topicId);

  return topicMachine.refusal(topic.state, "wake") ?? closedRoomRefusal(Rooms.get(reader, topic.roomId));
}

/** Gives a failed turn's inbox to a new one, which the budget pays for like any other. */
export function retryTurn(tx: Transaction, { id }: { id: number }): Topic {
  const turn = Turns.get(tx, id);
  requireOpen(retryRefusal(tx, turn));
  giveBack(tx, turn);

  return advance(tx, turn.topicId);
}
