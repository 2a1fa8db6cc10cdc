import { requireAttachments } from "../attachments/attachments.ts";
import { InvalidInputError } from "../errors.ts";
import type { Actor, EventScope, Transaction } from "../store/transaction.ts";
import { type Intent, type Message, Messages } from "../tables/messages.ts";
import { Rooms } from "../tables/rooms.ts";
import { requireOpen } from "../transitions.ts";
import { closedRoomRefusal } from "./archive.ts";

type Details =
  "status" | "activity" | "topicId" | "replyToId" | "mentionIds" | "referencedProjectIds" | "referencedTaskIds";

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
  // What the user tells a task is work, not conversation, and an archived room's work goes on.
  if (author.kind === "USER" && taskId == null) requireOpen(closedRoomRefusal(Rooms.get(tx, values.roomId)));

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

/** Whether a message may be replied to, pinned or made a task's source. */
export function isCitable({ status }: Message): boolean {
  return status === "PUBLISHED";
}

export function requireCitable(field: string, message: Message): void {
  if (!isCitable(message)) throw new InvalidInputError(field, "That message is still being written, or was discarded.");
}
