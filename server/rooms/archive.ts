import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Room, Rooms } from "../tables/rooms.ts";

/** Closes the conversation, not the work: tasks and answers that are under way go on. */
export function archiveRoom(tx: Transaction, input: RevisedInput): Room {
  const room = Rooms.getRevised(tx, input);

  return room.archivedAt === null ? Rooms.revise(tx, room.id, { archivedAt: tx.now }, "room.archived") : room;
}

export function restoreRoom(tx: Transaction, input: RevisedInput): Room {
  const room = Rooms.getRevised(tx, input);

  return room.archivedAt === null ? room : Rooms.revise(tx, room.id, { archivedAt: null }, "room.restored");
}

/** Why nothing new can be said or planned in a room, or null. */
export function closedRoomRefusal({ name, archivedAt }: Room): string | null {
  return archivedAt === null ? null : `${name} is archived, so it takes no new messages. Restore the room first.`;
}
