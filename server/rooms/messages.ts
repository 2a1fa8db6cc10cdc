import { requireAttachments } from "../attachments/attachments.ts";
import type { Actor, EventScope, Transaction } from "../store/transaction.ts";
import { type Intent, type Message, Messages } from "../tables/messages.ts";

export interface Posting extends EventScope {
  roomId: number;
  author: Actor;
  body: string;
  intent?: Intent;
  attachmentIds?: number[] | null;
}

/** Puts a message in a room. It wakes nobody: that is for the caller to decide. */
export function postMessage(tx: Transaction, { author, body, intent, attachmentIds, ...scope }: Posting): Message {
  const memberId = author.kind === "MEMBER" ? author.id : null;

  return Messages.create(
    tx,
    {
      roomId: scope.roomId,
      authorKind: author.kind,
      memberId,
      intent,
      body,
      attachmentIds: requireAttachments(tx, attachmentIds),
    },
    { kind: "message.created", ...scope },
  );
}
