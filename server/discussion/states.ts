import { closedRoomRefusal } from "../rooms/archive.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Rooms } from "../tables/rooms.ts";
import { type Topic, type TopicState, Topics } from "../tables/topics.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const STOPPED = "You stopped this discussion. Reply in it, or continue it.";

const table = {
  wake: { from: ["IDLE", "ACTIVE", "PAUSED"], to: "ACTIVE", refusal: STOPPED },
  rest: { from: ["IDLE", "ACTIVE", "PAUSED"], to: "IDLE", refusal: STOPPED },
  pause: { from: ["IDLE", "ACTIVE", "PAUSED"], to: "PAUSED", refusal: STOPPED },
  stop: { from: ["ACTIVE", "PAUSED"], to: "STOPPED", refusal: "Nobody is speaking or waiting to." },
  continue: { from: ["PAUSED", "STOPPED"], to: "IDLE", refusal: "Only a paused or stopped discussion is continued." },
  reopen: { from: ["STOPPED"], to: "IDLE", refusal: "It is not stopped." },
} as const;

export type TopicTrigger = keyof typeof table;

export const topicMachine: StateMachine<TopicState, TopicTrigger> = stateMachine<TopicState, TopicTrigger>(
  "topic",
  table,
);

/** The user's own moves. The rest is progress, with which a Stop must not lose a race. */
const REVISING: Partial<Record<TopicTrigger, string>> = { stop: "topic.stopped", continue: "topic.continued" };

export function moveTopic(tx: Transaction, topic: Topic, trigger: TopicTrigger, changes: Partial<Topic> = {}): Topic {
  const values = { reason: null, ...changes, state: topicMachine.next(topic.state, trigger) };
  const event = REVISING[trigger];

  return event ? Topics.revise(tx, topic.id, values, event) : Topics.update(tx, topic.id, values, "topic.updated");
}

export type TopicRefusals = Record<"stop" | "continue", string | null>;

export function topicRefusals(reader: Reader, topic: Topic): TopicRefusals {
  return {
    stop: topicMachine.refusal(topic.state, "stop"),
    continue: topicMachine.refusal(topic.state, "continue") ?? closedRoomRefusal(Rooms.get(reader, topic.roomId)),
  };
}
