import { activeMembers, defaultResponder } from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents } from "../tables/agents.ts";
import { type Member, Rooms } from "../tables/rooms.ts";
import type { Topic } from "../tables/topics.ts";
import { unfitness } from "../team/profiles.ts";
import { isSpent, roundBudget } from "./budget.ts";

/** The members that may speak in a topic now, oldest first. */
export function speakersIn(reader: Reader, { roomId }: Topic): Member[] {
  return activeMembers(reader, Rooms.get(reader, roomId)).filter(
    (member) => unfitness(reader, member, "DISCUSS") === null,
  );
}

/** Who takes a message that names nobody. In Coordinator mode, this is who picks the speakers. */
export function hostOf(reader: Reader, topic: Topic): Member | undefined {
  const isCoordinator = ({ agentId }: Member) => Agents.get(reader, agentId).role === "COORDINATOR";
  const coordinator = topic.mode === "COORDINATOR" ? speakersIn(reader, topic).find(isCoordinator) : undefined;

  return coordinator ?? defaultResponder(reader, Rooms.get(reader, topic.roomId));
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
