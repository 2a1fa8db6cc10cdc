import { and, eq, or, sql } from "drizzle-orm";
import { liveTurns } from "../discussion/turns.ts";
import { pendingGate } from "../runs/gates.ts";
import { getStep } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import { Messages, messages } from "../tables/messages.ts";
import { type Need, type Request, Requests, requests } from "../tables/requests.ts";
import { Topics } from "../tables/topics.ts";
import { need } from "./standing.ts";

const SURVIVED = "A member's program outlived the server that started it. Stop the discussion, then continue it.";

/** What a discussion adds to the request that it is answering. */
export function talkOf(reader: Reader, { messageId }: Request): { needs: Need[]; running: boolean } {
  const { topicId } = Messages.get(reader, messageId);
  const topic = topicId === null ? undefined : Topics.get(reader, topicId);
  if (topic?.questionId !== messageId) return { needs: [], running: false };
  if (topic.state === "PAUSED") return { needs: [need("DISCUSSION_PAUSED", null, topic.reason)], running: false };

  const holdUps = liveTurns(reader, topic.id).map(({ stepId }) => holdUpOf(reader, stepId));

  return { needs: holdUps.filter((one) => one !== undefined), running: holdUps.includes(undefined) };
}

function holdUpOf(reader: Reader, stepId: number): Need | undefined {
  const { status, recovery } = getStep(reader, stepId);
  if (status === "UNKNOWN" && recovery === "SURVIVED") return need("RECOVERY", null, SURVIVED);

  const gate = pendingGate(reader, stepId);

  return gate && need("APPROVAL", null, gate.subject);
}

/** The request that a topic answers now, and any that may still show an earlier turn of it. */
export function requestsTouchedBy(reader: Reader, topicId: number): Request[] {
  const { questionId } = Topics.get(reader, topicId);
  if (questionId === null) return [];

  const inTopic = sql`${requests.messageId} in (select ${messages.id} from ${messages} where ${eq(messages.topicId, topicId)})`;
  // As bare columns these use no index, which would lead through every open request of the workspace.
  const isOpen = sql`(${requests.needsUser} or ${requests.running})`;

  return Requests.where(reader, and(inTopic, or(eq(requests.messageId, questionId), isOpen)));
}
