import { postMessage } from "../rooms/messages.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import { type Room, Rooms } from "../tables/rooms.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import { requestReply } from "./reply-step.ts";

/** A reply stays in the topic of what it answers. Any other message opens one. */
export function topicFor(tx: Transaction, room: Room, repliedTo: Message | null): Topic {
  if (repliedTo?.topicId) return Topics.get(tx, repliedTo.topicId);

  return Topics.create(tx, { roomId: room.id, mode: room.mode }, "topic.created");
}

/** Sets the room talking about the user's message. `speakerIds` are a planner's picks. */
export function discuss(tx: Transaction, message: Message, _picks: { speakerIds?: number[] } = {}): void {
  requestReply(tx, Rooms.get(tx, message.roomId), message);
}

/** Publishes a planner's own answer to the user's message. */
export function answerInTopic(tx: Transaction, message: Message, memberId: number, body: string): Message {
  const { roomId, topicId } = message;

  return postMessage(tx, { roomId, topicId, author: { kind: "MEMBER", id: memberId }, body });
}
