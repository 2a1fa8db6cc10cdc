import type { Actor, EventScope, Transaction } from "../store/transaction.ts";
import { type Intent, type Message, Messages } from "../tables/messages.ts";

export interface Posting extends EventScope {
  roomId: number;
  author: Actor;
  body: string;
  intent?: Intent;
}

/** Puts a message in a room. It wakes nobody: that is for the caller to decide. */
export function postMessage(tx: Transaction, { author, body, intent, ...scope }: Posting): Message {
  const memberId = author.kind === "MEMBER" ? author.id : null;

  return Messages.create(
    tx,
    { roomId: scope.roomId, authorKind: author.kind, memberId, intent, body },
    { kind: "message.created", ...scope },
  );
}
