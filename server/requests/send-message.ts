import { discuss } from "../discussion/topics.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import { createTask, type TaskOptions } from "../tasks/create.ts";
import { postUserMessage, type UserMessageInput } from "./post.ts";

export type SendMessageInput = UserMessageInput & Pick<TaskOptions, "projectId" | "targetBranch" | "dependsOn">;

/** The user's message, and whatever it asks for, in one transaction. */
export function sendMessage(tx: Transaction, input: SendMessageInput): Message {
  const message = postUserMessage(tx, input);

  if (message.intent === "EXECUTE") createTask(tx, message, input);
  else if (message.intent !== "NOTE") discuss(tx, message);

  return message;
}
