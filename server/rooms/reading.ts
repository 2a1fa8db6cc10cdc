import { and, eq, gt, ne, sql } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { limits } from "../limits.ts";
import { among } from "../store/entity.ts";
import { type Page, type PageWindow, pageOfTable } from "../store/paging.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Message, Messages, messages, othersPublished } from "../tables/messages.ts";
import { type Room, Rooms, rooms } from "../tables/rooms.ts";

export function timelinePage(reader: Reader, roomId: number, window: PageWindow): Page<Message> {
  return pageOfTable(reader, messages, and(eq(messages.roomId, roomId), ne(messages.status, "DISCARDED")), window);
}

/** The page that has a message in its middle, however far back that is. */
export function timelineAround(reader: Reader, roomId: number, messageId: number, window: PageWindow): Page<Message> {
  if (window.after !== null || window.before !== null)
    throw new InvalidInputError("around", "Give either around or a cursor, not both.");
  if (Messages.get(reader, messageId).roomId !== roomId)
    throw new InvalidInputError("around", "That message is in another room.");

  const half = Math.floor(window.size / 2);
  const earlier = timelinePage(reader, roomId, { after: null, before: messageId, size: half, fromEnd: true });
  const size = window.size - earlier.rows.length;
  const later = timelinePage(reader, roomId, { after: messageId - 1, before: null, size, fromEnd: false });

  return { rows: [...earlier.rows, ...later.rows], hasPrevious: earlier.hasPrevious, hasNext: later.hasNext };
}

/** Moves a room's read cursor up to a message. It never goes back, so tabs may report in any order. */
export function markRead(tx: Transaction, input: { messageId: number }): Room {
  const message = Messages.get(tx, input.messageId);
  const room = Rooms.get(tx, message.roomId);
  if (message.id <= room.readMessageId) return room;

  // Reading is no part of a project's history.
  return Rooms.update(tx, room.id, { readMessageId: message.id }, { kind: "room.read", projectId: null });
}

export interface Unread {
  /** No higher than the limit, so that a room nobody reads costs no more than one that is read. */
  count: number;
  firstId: number | null;
}

export function unreadByRoom({ db }: Reader, roomIds: number[]): Map<number, Unread> {
  const unread = and(eq(messages.roomId, rooms.id), gt(messages.id, rooms.readMessageId), othersPublished);
  // SQLite would as soon take the room's other partial index, and walk through all that the user wrote.
  const ids = sql`select ${messages.id} from ${messages} indexed by messages_to_read where ${unread} order by ${messages.id}`;

  const rows = db.all<Unread & { id: number }>(sql`
    select ${rooms.id}, (select count(*) from (${ids} limit ${limits.maxUnreadCount})) as count, (${ids} limit 1) as firstId
    from ${rooms} where ${among(rooms.id, roomIds)}`);

  return new Map(rows.map(({ id, ...found }) => [id, found]));
}
