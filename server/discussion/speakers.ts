import { coordinatorOf, defaultResponder, speakersOf } from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import { type Member, Rooms } from "../tables/rooms.ts";
import type { Topic } from "../tables/topics.ts";
import { isSpent, roundBudget } from "./budget.ts";

/** The members that may speak in a topic now, oldest first. */
export function speakersIn(reader: Reader, { roomId }: Topic): Member[] {
  return speakersOf(reader, Rooms.get(reader, roomId));
}

/** Who takes a message that names nobody. In Coordinator mode, this is who picks the speakers. */
export function hostOf(reader: Reader, topic: Topic): Member | undefined {
  const room = Rooms.get(reader, topic.roomId);
  const coordinator = topic.mode === "COORDINATOR" ? coordinatorOf(reader, room) : undefined;

  return coordinator ?? defaultResponder(reader, room);
}

export function mayInvite(reader: Reader, topic: Topic, memberId: number): boolean {
  switch (topic.mode) {
    case "PEER":
      return true;
    case "COORDINATOR":
      return hostOf(reader, topic)?.id === memberId && !isSpent(roundBudget(topic));
    case "DIRECTED":
      return false;
  }
}
