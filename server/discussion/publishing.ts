import { and, eq, gt } from "drizzle-orm";
import { limits } from "../limits.ts";
import { postMessage } from "../rooms/messages.ts";
import { StepError } from "../runs/steps.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Message, Messages, messages } from "../tables/messages.ts";
import { Members } from "../tables/rooms.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import { type InboxEntry, type Turn, Turns } from "../tables/turns.ts";
import { unfitness } from "../team/profiles.ts";
import { takeUnread } from "./inbox.ts";
import { route } from "./routing.ts";
import { clipped } from "./transcript.ts";
import { endTurn } from "./turns.ts";

export interface Speech {
  body: string;
  inviteIds: number[];
}

export type Draft = Speech | { skipped: string };

/** Takes the message's id and place in the room. Its text travels as the run's live output until it is published. */
export function beginMessage(tx: Transaction, turnId: number): void {
  const turn = Turns.get(tx, turnId);
  if (turn.messageId === null) post(tx, turn, { body: "", status: "STREAMING" });
}

/** Ends the turn with its draft, unless the topic has moved: then the turn goes on, and this returns the news. */
export function submitDraft(tx: Transaction, turnId: number, draft: Draft): InboxEntry[] {
  const turn = Turns.get(tx, turnId);

  if ("skipped" in draft) {
    endTurn(tx, turn.id, "SKIPPED", clipped(draft.skipped, limits.maxTurnReasonBytes));
    return [];
  }

  const refusal = unfitness(tx, Members.get(tx, turn.memberId), "DISCUSS");
  if (refusal) throw new StepError("NOT_PERMITTED", refusal);

  const topic = Topics.get(tx, turn.topicId);
  const news = takeUnread(tx, turn);
  if (news.length > 0) return news;

  if (wasSaid(tx, topic, draft.body)) endTurn(tx, turn.id, "DUPLICATE", "The same words had been said already.");
  else publish(tx, topic, turn, draft);

  return [];
}

function publish(tx: Transaction, topic: Topic, turn: Turn, { body, inviteIds }: Speech): void {
  const content = { body, mentionIds: inviteIds, status: "PUBLISHED" } as const;
  const message =
    turn.messageId === null
      ? post(tx, turn, content)
      : Messages.update(tx, turn.messageId, content, "message.published");

  route(tx, topic, message, inviteIds);
  endTurn(tx, turn.id, "PUBLISHED");
}

function post(
  tx: Transaction,
  { id, roomId, topicId, memberId }: Turn,
  content: Pick<Message, "body" | "status">,
): Message {
  const message = postMessage(tx, { ...content, roomId, topicId, author: { kind: "MEMBER", id: memberId } });
  Turns.update(tx, id, { messageId: message.id }, "turn.updated");

  return message;
}

/** Only since the user last spoke: “Yes” may well be the answer to two questions. */
function wasSaid(tx: Transaction, { id, questionId }: Topic, body: string): boolean {
  const since = and(eq(messages.topicId, id), gt(messages.id, questionId ?? 0));

  return Messages.last(tx, and(since, eq(messages.status, "PUBLISHED"), eq(messages.body, body))) !== undefined;
}
