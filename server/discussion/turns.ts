import { and, eq, inArray } from "drizzle-orm";
import { turnLane } from "../runs/admission.ts";
import { enqueue, type StepKind } from "../runs/steps.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Messages } from "../tables/messages.ts";
import type { Topic } from "../tables/topics.ts";
import { type Turn, type TurnKind, type TurnStatus, Turns, turns } from "../tables/turns.ts";
import { entriesOf, giveBack, takeUnread } from "./inbox.ts";
import { speakersIn } from "./speakers.ts";

/** A turn's row says what its step is to do, so the step has no input. */
export const turnSteps: Record<TurnKind, StepKind<object>> = {
  CHECK: { name: "participation", pool: "TURN" },
  RESPONSE: { name: "response", pool: "TURN" },
};

const LIVE = ["QUEUED", "RUNNING"] as const;

type Ending = Exclude<TurnStatus, (typeof LIVE)[number]>;

export function isLive({ status }: Turn): boolean {
  return LIVE.some((live) => live === status);
}

export function liveTurns(reader: Reader, topicId: number): Turn[] {
  return Turns.where(reader, and(eq(turns.topicId, topicId), inArray(turns.status, LIVE)));
}

export function turnOfStep(reader: Reader, stepId: number): Turn | undefined {
  return Turns.last(reader, eq(turns.stepId, stepId));
}

export function queueTurn(tx: Transaction, { id: topicId, roomId }: Topic, memberId: number, kind: TurnKind): Turn {
  const step = enqueue(tx, turnSteps[kind], { roomId, lane: turnLane(memberId) }, {});

  return Turns.create(tx, { topicId, roomId, memberId, kind, status: "QUEUED", stepId: step.id }, "turn.created");
}

/** It takes its inbox before anything can fail, so that a failure is not tried again unasked. */
export function beginTurn(tx: Transaction, stepId: number): Turn {
  const turn = turnOfStep(tx, stepId);
  if (!turn) throw new Error(`Step ${stepId} belongs to no turn.`);

  // It goes on after a gate, and has not seen what came in the meantime.
  if (turn.status === "RUNNING") return turn;

  takeUnread(tx, turn);

  return Turns.update(tx, turn.id, { status: "RUNNING" }, "turn.updated");
}

export const TURN_ENDED = "turn.ended";

/** Ends a turn, and with it any draft that it has not published. */
export function endTurn(tx: Transaction, id: number, status: Ending, reason: string | null = null): void {
  const turn = Turns.update(tx, id, { status, reason }, { kind: TURN_ENDED, detail: reason });

  if (turn.messageId !== null && status !== "PUBLISHED")
    Messages.update(tx, turn.messageId, { status: "DISCARDED" }, "message.discarded");

  if (status === "ACCEPTED") giveBack(tx, turn, { direct: true });
  if (status === "INTERRUPTED" || status === "OUT_OF_BUDGET") giveBack(tx, turn);
}

/** The failed answers to the topic's question that nothing has made up for, of members who could try again. */
export function failedAnswers(reader: Reader, topic: Topic): Turn[] {
  const { id, questionId } = topic;
  const failed = Turns.where(
    reader,
    and(eq(turns.topicId, id), eq(turns.status, "FAILED"), eq(turns.kind, "RESPONSE")),
  );
  if (questionId === null || failed.length === 0) return [];

  const askedAt = Messages.get(reader, questionId).createdAt;
  const speakerIds = speakersIn(reader, topic).map((member) => member.id);

  return failed.filter(
    (turn) =>
      speakerIds.includes(turn.memberId) &&
      isLatest(reader, turn) &&
      entriesOf(reader, turn).some(({ createdAt }) => createdAt >= askedAt),
  );
}

export function isLatest(reader: Reader, { id, topicId, memberId }: Turn): boolean {
  return Turns.last(reader, and(eq(turns.topicId, topicId), eq(turns.memberId, memberId)))?.id === id;
}
