import { postMessage } from "../rooms/messages.ts";
import { notice } from "../rooms/notice.ts";
import { among } from "../store/entity.ts";
import { rowsOf } from "../store/rows.ts";
import type { Actor, Reader, Transaction } from "../store/transaction.ts";
import { Messages } from "../tables/messages.ts";
import { type Task, taskMessages } from "../tables/tasks.ts";

export interface TaskPosting {
  /** Markdown, unless the server is its author. */
  body: string;
  /** Stands in bold before the server's words. */
  subject?: string;
  /** The server, unless given. */
  author?: Actor;
  /** The task's own, unless given. */
  roomId?: number;
  card?: boolean;
  activity?: boolean;
}

/** Tells a room about a task. */
export function postTaskMessage(
  tx: Transaction,
  task: Task,
  { body: text, subject, author = { kind: "SERVER" }, roomId = task.roomId, card = false, activity }: TaskPosting,
): void {
  const { id: taskId, projectId, sourceMessageId } = task;

  // A topic lies in one room, and a reply to this message would join it.
  const topicId = roomId === task.roomId ? Messages.get(tx, sourceMessageId).topicId : null;
  const body = author.kind === "SERVER" ? notice(text, subject) : text;
  const message = postMessage(tx, { roomId, topicId, projectId, taskId, author, body, activity });

  rowsOf(taskMessages).append(tx, { messageId: message.id, taskId, card });
}

/** For each of these messages that tells of one task, which task and whether it is its card. */
export function taskLinks(reader: Reader, messageIds: number[]): Map<number, { taskId: number; card: boolean }> {
  const links = rowsOf(taskMessages).where(reader, among(taskMessages.messageId, messageIds));

  const byMessage = new Map(links.map((link) => [link.messageId, link]));

  // A message that started several belongs to none of them more than to the others.
  for (const link of links.filter((one) => byMessage.get(one.messageId) !== one)) byMessage.delete(link.messageId);

  return byMessage;
}
