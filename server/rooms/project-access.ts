import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { Members, type Room, roomProjects } from "../tables/rooms.ts";
import { projectsOfRoom, roomMayUse, seatedMembers } from "./queries.ts";

/**
 * Authorizes exactly these projects. A room's first go to the members that it has then. A later one goes to nobody
 * until the user grants it, and one that is taken away is taken from every member.
 */
export function setRoomProjects(tx: Transaction, room: Room, projectIds: readonly number[]): void {
  if (room.kind === "GENERAL") {
    if (projectIds.length === 0) return;

    throw new InvalidInputError("projectIds", "General spans all projects, so it takes no list of them.");
  }
  if (room.homeProjectId !== null && !projectIds.includes(room.homeProjectId))
    throw new InvalidInputError("projectIds", "A home room keeps its own project.");

  const isFirst = currentAccess(tx, room)?.length === 0;
  const wanted = [...new Set(projectIds)].map((id) => Projects.get(tx, id).id);

  tx.db.delete(roomProjects).where(eq(roomProjects.roomId, room.id)).run();
  for (const projectId of wanted) tx.db.insert(roomProjects).values({ roomId: room.id, projectId }).run();

  for (const { id, projectIds: granted } of seatedMembers(tx, room.id)) {
    if (granted === null) continue;

    const kept = isFirst ? wanted : granted.filter((projectId) => wanted.includes(projectId));
    if (kept.length !== granted.length) Members.revise(tx, id, { projectIds: kept }, "member.updated");
  }
}

/** What a new member gets unless the user says otherwise: the room's projects of today, or in General all. */
export function currentAccess(reader: Reader, room: Room): number[] | null {
  const allowed = projectsOfRoom(room);

  return allowed ? Projects.where(reader, allowed).map(({ id }) => id) : null;
}

/** Null stands for all of the room's projects, later ones too. */
export function parseAccess(reader: Reader, room: Room, projectIds: readonly number[] | null): number[] | null {
  for (const id of projectIds ?? []) {
    if (roomMayUse(reader, room, id)) continue;

    const { name } = Projects.get(reader, id);
    throw new InvalidInputError("projectIds", `${room.name} may not use ${name}. Add it to the room first.`);
  }

  return projectIds && [...new Set(projectIds)].sort((a, b) => a - b);
}
