import { and, eq, max, ne, sql } from "drizzle-orm";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { messages } from "../tables/messages.ts";
import { topics } from "../tables/topics.ts";
import { type Turn, Turns, turns } from "../tables/turns.ts";

/** For each of these topics, the newest message that a reader sees. */
export function lastMessageIds({ db }: Reader, topicIds: number[]): Map<number, number | null> {
  const last = db
    .select({ id: max(messages.id) })
    .from(messages)
    .where(and(eq(messages.topicId, topics.id), ne(messages.status, "DISCARDED")));
  const rows = db
    .select({ id: topics.id, messageId: sql<number | null>`${last}` })
    .from(topics)
    .where(among(topics.id, topicIds))
    .all();

  return new Map(rows.map(({ id, messageId }) => [id, messageId]));
}

/** Each member's newest turn in each of these topics. */
export function latestTurns(reader: Reader, topicIds: number[]): Turn[] {
  const newest = reader.db
    .select({ id: max(turns.id) })
    .from(turns)
    .where(among(turns.topicId, topicIds))
    .groupBy(turns.topicId, turns.memberId);

  return Turns.where(reader, sql`${turns.id} in ${newest}`);
}
