import { InvalidStateError } from "../errors.ts";
import { postMessage } from "../rooms/messages.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import { Members, type Room, Rooms } from "../tables/rooms.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import { profileOf, unfitness } from "../team/profiles.ts";
import { advance } from "./floor.ts";
import { route } from "./routing.ts";
import { hostOf } from "./speakers.ts";
import { moveTopic, topicMachine } from "./states.ts";

/** A reply stays in the topic of what it answers. Any other message opens one. */
export function topicFor(tx: Transaction, room: Room, repliedTo: Message | null): Topic {
  if (repliedTo?.topicId) return Topics.get(tx, repliedTo.topicId);

  return Topics.create(tx, { roomId: room.id, mode: room.mode }, "topic.created");
}

/** Sets the room talking about the user's message. `speakerIds` are a planner's picks. */
export function discuss(tx: Transaction, message: Message, { speakerIds = [] }: { speakerIds?: number[] } = {}): void {
  const topic = takeUp(tx, message);

  // The user's mentions go before a planner's picks, which Directed mode has no place for.
  const named =
    message.mentionIds.length > 0 || topic.mode === "DIRECTED" ? message.mentionIds : [...new Set(speakerIds)];
  const calledIds = named.length > 0 ? named : [requireHost(tx, topic)];
  for (const id of calledIds) requireAbleToSpeak(tx, id);

  route(tx, topic, message, calledIds);
  advance(tx, topic.id);
}

/** Publishes a planner's own answer to the user's message. */
export function answerInTopic(tx: Transaction, message: Message, memberId: number, body: string): Message {
  const topic = takeUp(tx, message);
  const author = { kind: "MEMBER", id: memberId } as const;
  const answer = postMessage(tx, { roomId: topic.roomId, topicId: topic.id, author, body });

  route(tx, topic, answer, []);
  advance(tx, topic.id);

  return answer;
}

export function requireHost(tx: Transaction, topic: Topic): number {
  const host = hostOf(tx, topic);
  if (host) return host.id;

  const { name } = Rooms.get(tx, topic.roomId);
  throw new InvalidStateError(`${name} has no member who may discuss. Add or enable one in the room's settings.`);
}

/** Makes this the message that its topic answers. That ends a Stop, and renews no budget. */
function takeUp(tx: Transaction, message: Message): Topic {
  if (message.topicId === null) throw new Error(`Message ${message.id} is in no topic.`);

  const topic = Topics.get(tx, message.topicId);
  const changes = { questionId: message.id, rounds: 0 };

  return topicMachine.allows(topic.state, "reopen")
    ? moveTopic(tx, topic, "reopen", changes)
    : Topics.update(tx, topic.id, changes, "topic.updated");
}

function requireAbleToSpeak(tx: Transaction, memberId: number): void {
  const member = Members.get(tx, memberId);
  const refusal = unfitness(tx, member, "DISCUSS");
  if (refusal) throw new InvalidStateError(refusal);

  // It throws for a member with no model.
  profileOf(tx, member);
}
