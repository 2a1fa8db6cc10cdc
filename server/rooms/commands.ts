import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { requireName } from "../input.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { Members, type Room, Rooms, roomProjects } from "../tables/rooms.ts";
import { presetAgents } from "../team/presets.ts";

export interface CreateRoomInput {
  name: string;
  projectIds?: number[] | null;
}

export function createRoom(tx: Transaction, input: CreateRoomInput): Room {
  return openRoom(tx, { name: requireName("name", input.name), kind: "CUSTOM" }, input.projectIds ?? []);
}

/** Creates a room of any kind, and seats the three presets. */
export function openRoom(
  tx: Transaction,
  values: Pick<Room, "name" | "kind"> & Partial<Room>,
  projectIds: number[],
): Room {
  const room = Rooms.create(tx, values, "room.created");
  setProjects(tx, room, projectIds);

  for (const agent of presetAgents(tx)) {
    Members.create(tx, { roomId: room.id, agentId: agent.id, name: agent.name }, "member.created");
  }

  return room;
}

export interface UpdateRoomInput extends RevisedInput {
  name?: string | null;
  projectIds?: number[] | null;
}

export function updateRoom(tx: Transaction, input: UpdateRoomInput): Room {
  const room = Rooms.getRevised(tx, input);
  if (input.projectIds) setProjects(tx, room, input.projectIds);

  return Rooms.revise(tx, room.id, { name: requireName("name", input.name ?? room.name) }, "room.updated");
}

function setProjects(tx: Transaction, room: Room, projectIds: number[]): void {
  if (room.kind === "GENERAL" && projectIds.length > 0) {
    throw new InvalidInputError("projectIds", "General spans all projects, so it takes no list of them.");
  }
  if (room.homeProjectId !== null && !projectIds.includes(room.homeProjectId)) {
    throw new InvalidInputError("projectIds", "A home room keeps its own project.");
  }

  tx.db.delete(roomProjects).where(eq(roomProjects.roomId, room.id)).run();
  for (const id of new Set(projectIds)) {
    tx.db
      .insert(roomProjects)
      .values({ roomId: room.id, projectId: Projects.get(tx, id).id })
      .run();
  }
}
