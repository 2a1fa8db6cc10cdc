import { eq } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import type { Reader } from "../store/transaction.ts";
import { type Message, Messages } from "../tables/messages.ts";
import {
  type Request,
  type RequestAddition,
  RequestAdditions,
  Requests,
  requestAdditions,
  requests,
} from "../tables/requests.ts";

/** All that the user has said in a request: its message, and what they added on its card. */
export interface Words {
  message: Message;
  additions: RequestAddition[];
}

export function wordsOf(reader: Reader, request: Request): Words {
  return {
    message: Messages.get(reader, request.messageId),
    additions: RequestAdditions.where(reader, eq(requestAdditions.requestId, request.id)),
  };
}

export function quotedWords({ message, additions }: Words): string {
  return paragraphs(
    quoted("message", message.body),
    ...additions.map(({ question, choice, body }) =>
      paragraphs(
        question !== null && quoted("question_to_user", question),
        quoted("user_added", paragraphs(choice, body) || "(no words)"),
      ),
    ),
  );
}

/** What the user typed, without the questions and choices that a model worded. */
export function typedWords({ message, additions }: Words): string {
  return paragraphs(message.body, ...additions.map(({ body }) => body));
}

export function attachmentsOf({ message, additions }: Words): number[] {
  return [...new Set([message, ...additions].flatMap(({ attachmentIds }) => attachmentIds))];
}

export function requestOf(reader: Reader, message: Message): Request | undefined {
  return Requests.last(reader, eq(requests.messageId, message.id));
}

/** A message with whatever the user added on its request's card. */
export function wordsIn(reader: Reader, message: Message): Words {
  const request = requestOf(reader, message);

  return request ? wordsOf(reader, request) : { message, additions: [] };
}
