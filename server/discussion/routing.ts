import type { Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import { addToInboxes } from "./inbox.ts";
import { hostOf, speakersIn } from "./speakers.ts";

/** Puts a published message in the inboxes that its topic's mode gives it to. `calledIds` answer it directly. */
export function route(tx: Transaction, topic: Topic, message: Message, calledIds: readonly number[]): void {
  const messageId = message.id;
  const kind = message.authorKind === "USER" ? "MESSAGE" : "INVITATION";
  addToInboxes(tx, topic.id, calledIds, { kind, messageId, direct: true });

  if (topic.mode === "PEER") {
    const others = speakersIn(tx, topic)
      .map(({ id }) => id)
      .filter((id) => id !== message.memberId && !calledIds.includes(id));

    addToInboxes(tx, topic.id, others, { kind: "MESSAGE", messageId });
  }

  if (topic.mode === "COORDINATOR") {
    const hostId = hostOf(tx, topic)?.id;

    if (calledIds.some((id) => id !== hostId))
      Topics.update(tx, topic.id, { rounds: topic.rounds + 1 }, "topic.updated");

    if (hostId !== undefined && message.memberId !== null && message.memberId !== hostId)
      addToInboxes(tx, topic.id, [hostId], { kind: "MESSAGE", messageId, direct: true });
  }
}
