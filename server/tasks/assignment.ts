import { and, count, eq, inArray } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { membersInRole, roleRefusal } from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import { type Member, Members, type Room } from "../tables/rooms.ts";
import { tasks } from "../tables/tasks.ts";
import { activeStates } from "./states.ts";

/** The member that the user named, or else the room's developer with the fewest tasks in hand. */
export function chooseDeveloper(reader: Reader, room: Room, projectId: number, memberId: number | null): Member {
  const developers = membersInRole(reader, room, "DEVELOPER", projectId);
  if (memberId === null)
    return developers.reduce((best, member) => (loadOf(reader, member) < loadOf(reader, best) ? member : best));

  const named = Members.get(reader, memberId);
  if (developers.some(({ id }) => id === named.id)) return named;

  const cause =
    roleRefusal(reader, named, "DEVELOPER", projectId) ?? `${named.name} cannot take this task in ${room.name}.`;

  throw new InvalidInputError("memberId", `${cause} Choose from ${developers.map(({ name }) => name).join(", ")}.`);
}

function loadOf({ db }: Reader, member: Member): number {
  const inHand = and(eq(tasks.memberId, member.id), inArray(tasks.state, activeStates));

  return db.select({ total: count() }).from(tasks).where(inHand).get()?.total ?? 0;
}
