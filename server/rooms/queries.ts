import { eq, type SQL, sql } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Role } from "../tables/agents.ts";
import { projects } from "../tables/projects.ts";
import { type Member, Members, members, type Room, Rooms, roomProjects, rooms } from "../tables/rooms.ts";

/** The condition on `projects` for those that a room may use. */
export function projectsOfRoom(room: Room): SQL | undefined {
  if (room.kind === "GENERAL") return undefined;

  return sql`${projects.id} in (select ${roomProjects.projectId} from ${roomProjects} where ${eq(roomProjects.roomId, room.id)})`;
}

export function homeRoomOf(reader: Reader, projectId: number): Room {
  const room = Rooms.last(reader, eq(rooms.homeProjectId, projectId));
  if (!room) throw new Error(`Project ${projectId} has no home room.`);

  return room;
}

export function memberInRole(reader: Reader, room: Room, role: Role): Member {
  const member = Members.where(reader, eq(members.roomId, room.id)).find(
    ({ agentId }) => Agents.get(reader, agentId).role === role,
  );
  if (!member) throw new InvalidStateError(`${room.name} has no ${role.toLowerCase()}.`);

  return member;
}
