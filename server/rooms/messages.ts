import { requireAttachments } from "../attachments/attachments.ts";
import type { Actor, EventScope, Transaction } from "../store/transaction.ts";
import { type Intent, type Message, Messages } from "../tables/messages.ts";

type Details = "status" | "topicId" | "replyToId" | "mentionIds" | "referencedProjectIds" | "referencedTaskIds";

export interface Posting extends EventScope, Partial<Pick<Message, Details>> {
  roomId: number;
  author: Actor;
  body: string;
  intent?: Intent;
  attachmentIds?: number[] | null;
}

/** Puts a message in a room. It wakes nobody: that is for the caller to decide. */
export function postMessage(
  tx: Transaction,
  { author, attachmentIds, projectId, taskId, ...values }: Posting,
): Message {
  const memberId = author.kind === "MEMBER" ? author.id : null;

  return Messages.create(
    tx,
    {
      ...values,
      authorKind: author.kind,
      memberId,
      attachmentIds: requireAttachments(tx, attachmentIds),
    },
    { kind: "message.created", projectId, taskId },
  );
}
