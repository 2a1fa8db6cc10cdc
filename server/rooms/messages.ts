import { requireAttachments } from "../attachments/attachments.ts";
import { InvalidStateError } from "../errors.ts";
import type { Actor, EventScope, Transaction } from "../store/transaction.ts";
import { type Intent, type Message, Messages } from "../tables/messages.ts";
import { type Room, Rooms } from "../tables/rooms.ts";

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
  if (author.kind === "USER" && taskId == null) requireOpen(Rooms.get(tx, values.roomId));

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

function requireOpen(room: Room): void {
  if (room.archivedAt !== null)
    throw new InvalidStateError(`${room.name} is archived, so it takes no new messages. Restore the room first.`);
}
