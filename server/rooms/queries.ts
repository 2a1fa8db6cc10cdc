import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Capability, type Role } from "../tables/agents.ts";
import { Projects, projects } from "../tables/projects.ts";
import { type Member, Members, members, type Room, Rooms, roomProjects, rooms } from "../tables/rooms.ts";
import { isActive, unfitness } from "../team/profiles.ts";

/** The condition on `projects` for those that a room may use. */
export function projectsOfRoom(room: Room): SQL | undefined {
  if (room.kind === "GENERAL") return undefined;

  return sql`${projects.id} in (select ${roomProjects.projectId} from ${roomProjects} where ${eq(roomProjects.roomId, room.id)})`;
}

export function roomMayUse(reader: Reader, room: Room, projectId: number): boolean {
  return Projects.last(reader, and(eq(projects.id, projectId), projectsOfRoom(room))) !== undefined;
}

/** A room's members, oldest first, without those that were removed. */
export function seatedMembers(reader: Reader, roomId: number): Member[] {
  return Members.where(reader, and(eq(members.roomId, roomId), isNull(members.removedAt)));
}

/** The members that can be spoken to, oldest first. */
export function activeMembers(reader: Reader, room: Room): Member[] {
  return seatedMembers(reader, room.id).filter((member) => isActive(Agents.get(reader, member.agentId), member));
}

/** The members that may speak now, oldest first. */
export function speakersOf(reader: Reader, room: Room): Member[] {
  return seatedMembers(reader, room.id).filter((member) => unfitness(reader, member, "DISCUSS") === null);
}

export function coordinatorOf(reader: Reader, room: Room): Member | undefined {
  return speakersOf(reader, room).find(({ agentId }) => Agents.get(reader, agentId).role === "COORDINATOR");
}

/** Who answers when nobody is mentioned: the room's choice, else its coordinator, else its first member. */
export function defaultResponder(reader: Reader, room: Room): Member | undefined {
  const speakers = speakersOf(reader, room);

  return speakers.find(({ id }) => id === room.defaultResponderId) ?? coordinatorOf(reader, room) ?? speakers[0];
}

export function homeRoomOf(reader: Reader, projectId: number): Room {
  const room = Rooms.last(reader, eq(rooms.homeProjectId, projectId));
  if (!room) throw new Error(`Project ${projectId} has no home room.`);

  return room;
}

export function generalRoom(reader: Reader): Room {
  const room = Rooms.last(reader, eq(rooms.kind, "GENERAL"));
  if (!room) throw new Error("The workspace has no General.");

  return room;
}

const ROLE_CAPABILITIES: Record<Role, Capability> = {
  COORDINATOR: "DISCUSS",
  DEVELOPER: "PROPOSE_CHANGES",
  REVIEWER: "REVIEW",
};

/** Why a member cannot take on a role's work now, or null. */
export function roleRefusal(reader: Reader, member: Member, role: Role, projectId?: number): string | null {
  return unfitness(reader, member, ROLE_CAPABILITIES[role], projectId);
}

/** The members that can take a role's work now, oldest first. There is at least one, or this says why not. */
export function membersInRole(reader: Reader, room: Room, role: Role, projectId?: number): [Member, ...Member[]] {
  const seated = seatedMembers(reader, room.id).filter(({ agentId }) => Agents.get(reader, agentId).role === role);
  const refusals = seated.map((member) => roleRefusal(reader, member, role, projectId));

  const [first, ...others] = seated.filter((_member, index) => refusals[index] === null);
  if (!first)
    throw new InvalidStateError([`${room.name} has no ${role.toLowerCase()} who can do this.`, ...refusals].join(" "));

  return [first, ...others];
}

export function memberInRole(reader: Reader, room: Room, role: Role, projectId?: number): Member {
  return membersInRole(reader, room, role, projectId)[0];
}
