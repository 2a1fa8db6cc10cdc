import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type InboxEntry, memberInboxEntries, type Turn } from "../tables/turns.ts";

type Arrival = Pick<InboxEntry, "kind"> & Partial<Pick<InboxEntry, "messageId" | "text" | "direct">>;

export function addToInboxes(tx: Transaction, topicId: number, memberIds: readonly number[], arrival: Arrival): void {
  for (const memberId of memberIds) {
    tx.db
      .insert(memberInboxEntries)
      .values({ ...arrival, topicId, memberId, createdAt: tx.now })
      .run();
  }
}

/** Oldest first. Without a member, everybody's. */
export function unreadEntries({ db }: Reader, topicId: number, memberId?: number): InboxEntry[] {
  return db.select().from(memberInboxEntries).where(unread(topicId, memberId)).orderBy(memberInboxEntries.id).all();
}

export function discardUnread(tx: Transaction, topicId: number, memberId?: number): void {
  tx.db.delete(memberInboxEntries).where(unread(topicId, memberId)).run();
}

/** Gives a turn whatever its member has not read, and returns that. */
export function takeUnread(tx: Transaction, { id, topicId, memberId }: Turn): InboxEntry[] {
  const entries = unreadEntries(tx, topicId, memberId);
  tx.db.update(memberInboxEntries).set({ turnId: id }).where(unread(topicId, memberId)).run();

  return entries;
}

export function entriesOf({ db }: Reader, turn: Turn): InboxEntry[] {
  return db.select().from(memberInboxEntries).where(takenBy(turn)).orderBy(memberInboxEntries.id).all();
}

/** Makes a turn's entries unread again, for another turn to take. */
export function giveBack(tx: Transaction, turn: Turn, changes: { direct?: true } = {}): void {
  tx.db
    .update(memberInboxEntries)
    .set({ ...changes, turnId: null })
    .where(takenBy(turn))
    .run();
}

function unread(topicId: number, memberId: number | undefined): SQL | undefined {
  return and(
    eq(memberInboxEntries.topicId, topicId),
    isNull(memberInboxEntries.turnId),
    memberId === undefined ? undefined : eq(memberInboxEntries.memberId, memberId),
  );
}

function takenBy({ id, topicId }: Turn): SQL | undefined {
  return and(eq(memberInboxEntries.topicId, topicId), eq(memberInboxEntries.turnId, id));
}
