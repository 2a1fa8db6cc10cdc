import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { postMessage } from "../rooms/messages.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Intent, Message } from "../tables/messages.ts";
import { Rooms } from "../tables/rooms.ts";
import { createTask, type TaskOptions } from "../tasks/create.ts";
import { requestReply } from "./reply-step.ts";

export interface SendMessageInput extends Pick<TaskOptions, "projectId" | "targetBranch" | "dependsOn"> {
  roomId: number;
  body: string;
  intent?: Intent | null;
  attachmentIds?: number[] | null;
}

/** The user's message, and whatever it asks for, in one transaction. */
export function sendMessage(tx: Transaction, input: SendMessageInput): Message {
  const room = Rooms.get(tx, input.roomId);
  const body = requireText("body", input.body, limits.maxMessageChars);
  const intent = input.intent ?? "AUTO";
  const message = postMessage(tx, {
    roomId: room.id,
    author: tx.actor,
    body,
    intent,
    attachmentIds: input.attachmentIds,
  });

  switch (intent) {
    case "EXECUTE":
      createTask(tx, message, input);
      break;
    case "AUTO":
    case "DISCUSS":
      requestReply(tx, room, message);
      break;
    case "NOTE":
      break;
  }

  return message;
}
