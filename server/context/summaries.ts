import { and, desc, eq, isNull, lt, or, type SQL } from "drizzle-orm";
import { enqueue, type StepKind, stepsWith, unsettledStatuses } from "../runs/steps.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type ContextSnapshot, type RoomSummary, roomSummaries } from "../tables/context.ts";
import type { Message } from "../tables/messages.ts";
import { steps } from "../tables/steps.ts";
import { sectionBytes } from "./fitting.ts";

export const summarizeStep: StepKind<{ snapshotId: number }> = { name: "summarize", pool: null };

export function latestSummary({ db }: Reader, roomId: number, condition?: SQL): RoomSummary | undefined {
  const ofRoom = and(eq(roomSummaries.roomId, roomId), condition);

  return db.select().from(roomSummaries).where(ofRoom).orderBy(desc(roomSummaries.id)).limit(1).get();
}

/** The latest summary that knows nothing said after this message. */
export function summaryBefore(reader: Reader, { id, roomId }: Message): RoomSummary | undefined {
  const { coveredMessageId } = roomSummaries;

  return latestSummary(reader, roomId, or(lt(coveredMessageId, id), isNull(coveredMessageId)));
}

/**
 * Has the summary brought up to date in the background, once a room has outgrown its snapshots. It is renewed while
 * its cursor is still among the recent messages, so that later snapshots have no gap between the two.
 */
export function requestSummary(tx: Transaction, { id, roomId, excerpts, cuts }: ContextSnapshot): void {
  if (!cuts.some(({ section, kind }) => section === "RECENT" && kind === "LEFT_OUT")) return;

  const recent = excerpts.filter(({ section }) => section === "RECENT");
  const coveredId = latestSummary(tx, roomId)?.coveredMessageId ?? 0;
  const uncovered = recent.filter(({ messageId }) => (messageId ?? 0) > coveredId);
  if (sectionBytes(uncovered) <= sectionBytes(recent) / 2) return;

  const lane = `summary:${roomId}`;
  if (stepsWith(tx, unsettledStatuses, eq(steps.lane, lane)).length === 0)
    enqueue(tx, summarizeStep, { roomId, lane }, { snapshotId: id });
}
