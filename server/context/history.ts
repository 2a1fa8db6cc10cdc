import { and, asc, desc, eq, gt, lt, ne, type SQL, sql } from "drizzle-orm";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import type { ContextSection, Excerpt } from "../tables/context.ts";
import { messages, withoutActivity } from "../tables/messages.ts";
import { proposals } from "../tables/proposals.ts";
import { members, type Room } from "../tables/rooms.ts";
import { bytesOf } from "./bytes.ts";

export type MessageExcerpt = Excerpt & { messageId: number };

/** A room's last messages before a point, newest first. One more than a snapshot may take tells that others exist. */
export function recentExcerpts(reader: Reader, roomId: number, beforeId: number): MessageExcerpt[] {
  return messageExcerpts(reader, "RECENT", and(eq(messages.roomId, roomId), lt(messages.id, beforeId)), {
    count: limits.maxContextMessages + 1,
  });
}

/** What people and members last said in another room, newest first. */
export function neighbourExcerpts(reader: Reader, room: Room, beforeId: number): MessageExcerpt[] {
  const latest = sql`(select id from messages where room_id = ${room.id} and id < ${beforeId} and ${withoutActivity} order by id desc limit ${limits.maxContextMessages})`;
  const spoken = and(sql`${messages.id} in ${latest}`, ne(messages.authorKind, "SERVER"));

  return messageExcerpts(reader, "OTHER_ROOMS", spoken).map((excerpt) => ({
    ...excerpt,
    label: `${excerpt.label} in ${JSON.stringify(room.name)}`,
  }));
}

/** The messages that follow a summary's cursor, oldest first. It stops at a draft, which the cursor must not pass. */
export function uncoveredExcerpts(reader: Reader, roomId: number, afterId: number, beforeId: number): MessageExcerpt[] {
  const between = and(eq(messages.roomId, roomId), gt(messages.id, afterId), lt(messages.id, beforeId));
  const found = messageExcerpts(reader, "RECENT", between, { order: asc(messages.id) });
  const passed = and(between, lt(messages.id, found.at(-1)?.messageId ?? 0), eq(messages.status, "STREAMING"));
  const draft = reader.db.select({ id: messages.id }).from(messages).where(passed).orderBy(messages.id).limit(1).get();

  return found.filter(({ messageId }) => !draft || messageId < draft.id);
}

/** Published messages, of which only as much is read as any snapshot could quote. */
export function messageExcerpts(
  { db }: Reader,
  section: ContextSection,
  condition: SQL | undefined,
  { order = desc(messages.id), count = limits.maxContextMessages }: { order?: SQL; count?: number } = {},
): MessageExcerpt[] {
  const readChars = section === "REFERENCES" ? limits.maxContextBytes : limits.maxQuotedMessageBytes;
  const rows = db
    .select({
      messageId: messages.id,
      authorKind: messages.authorKind,
      name: members.name,
      verdict: proposals.state,
      text: sql<string>`substr(${messages.body}, 1, ${readChars})`,
      bytes: sql<number>`length(cast(${messages.body} as blob))`,
    })
    .from(messages)
    .leftJoin(members, eq(members.id, messages.memberId))
    .leftJoin(proposals, eq(proposals.messageId, messages.id))
    .where(and(condition, eq(messages.status, "PUBLISHED"), section === "REFERENCES" ? undefined : withoutActivity))
    .orderBy(order)
    .limit(count)
    .all();

  return rows.map(({ messageId, authorKind, name, verdict, text, bytes }) => ({
    section,
    messageId,
    // A member may be called “User” too.
    label:
      { USER: "User", SERVER: "Wardroom", MEMBER: `@${name}` }[authorKind] +
      (verdict ? ` (${verdict.toLowerCase()})` : ""),
    text,
    omittedBytes: bytes - bytesOf(text),
  }));
}
