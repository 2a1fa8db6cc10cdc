import { and, eq, isNull } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import {
  activeMembers,
  coordinatorOf,
  defaultResponder,
  projectsOfRoom,
  roleRefusal,
  roomMayUse,
} from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Role } from "../tables/agents.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import type { Member, Room } from "../tables/rooms.ts";

/** A project that can take work, and who could do it. */
export interface Opening {
  project: Project;
  developers: Member[];
}

/** Who classifies and plans: the coordinator, or else the default responder. */
export function plannerOf(reader: Reader, room: Room): Member {
  const planner = coordinatorOf(reader, room) ?? defaultResponder(reader, room);
  if (!planner)
    throw new InvalidStateError(
      `${room.name} has no member who can answer. Add or enable one, or send this as a note.`,
    );

  return planner;
}

/** Where a room's tasks could go: to any of its projects, or to the one that the user chose. */
export function openingsIn(reader: Reader, room: Room, projectId?: number | null): Opening[] {
  if (projectId != null && !roomMayUse(reader, room, Projects.get(reader, projectId).id))
    throw new InvalidInputError("projectId", `${room.name} may not use that project. Add it to the room first.`);

  const developers = inRole(reader, room, "DEVELOPER");
  const wanted =
    projectId == null ? and(projectsOfRoom(room), isNull(projects.archivedAt)) : eq(projects.id, projectId);

  return Projects.where(reader, wanted).map((project) => ({
    project,
    developers: developers.filter((member) => roleRefusal(reader, member, "DEVELOPER", project.id) === null),
  }));
}

export function inRole(reader: Reader, room: Room, role: Role): Member[] {
  return activeMembers(reader, room).filter(({ agentId }) => Agents.get(reader, agentId).role === role);
}
