import { InvalidInputError } from "../errors.ts";
import { optionalWhole, requireName } from "../input.ts";
import { limits } from "../limits.ts";
import { requireAuthority } from "../store/authority.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Members, type Room, type RoomMode, Rooms } from "../tables/rooms.ts";
import { presetAgents } from "../team/presets.ts";
import { unfitness } from "../team/profiles.ts";
import { addMember, seat } from "./members.ts";
import { setRoomProjects } from "./project-access.ts";
import { seatedMembers } from "./queries.ts";

export interface CreateRoomInput {
  name: string;
  projectIds?: number[] | null;
  /** The presets, unless given. */
  agentIds?: number[] | null;
  defaultResponderAgentId?: number | null;
  mode?: RoomMode | null;
}

export function createRoom(tx: Transaction, input: CreateRoomInput): Room {
  // Whoever pairs agents with projects decides who develops and who reviews there.
  if (input.agentIds) requireAuthority(tx.actor, "approve", "Choosing a room's agents");

  const values = { name: requireName("name", input.name), kind: "CUSTOM", mode: input.mode ?? undefined } as const;
  if (input.agentIds?.length === 0)
    throw new InvalidInputError("agentIds", "A room needs a member. Choose at least one agent.");

  const room = openRoom(tx, values, input.projectIds ?? [], input.agentIds);
  if (input.defaultResponderAgentId == null) return room;

  const responder = seatedMembers(tx, room.id).find(({ agentId }) => agentId === input.defaultResponderAgentId);
  if (!responder)
    throw new InvalidInputError("defaultResponderAgentId", "The default responder must be one of the room's agents.");
  requireResponder(tx, room, responder.id, "defaultResponderAgentId");

  return Rooms.update(tx, room.id, { defaultResponderId: responder.id }, "room.updated");
}

/** Creates a room of any kind, and seats these agents or else the three presets. */
export function openRoom(
  tx: Transaction,
  values: Pick<Room, "name" | "kind"> & Partial<Room>,
  projectIds: number[],
  agentIds?: number[] | null,
): Room {
  const room = Rooms.create(tx, values, "room.created");
  setRoomProjects(tx, room, projectIds);

  // A preset that is disabled gets its seat all the same, and takes it up when it is enabled.
  if (agentIds) for (const agentId of agentIds) addMember(tx, { roomId: room.id, agentId });
  else for (const agent of presetAgents(tx)) seat(tx, room, agent.name, { agentId: agent.id });

  return room;
}

export interface UpdateRoomInput extends RevisedInput {
  name?: string | null;
  projectIds?: number[] | null;
  mode?: RoomMode | null;
  /** Null leaves it to the coordinator. */
  defaultResponderId?: number | null;
  maxRunningTasks?: number | null;
}

export function updateRoom(tx: Transaction, input: UpdateRoomInput): Room {
  if (input.projectIds) requireAuthority(tx.actor, "approve", "Changing a room's projects");
  if (input.maxRunningTasks != null) requireAuthority(tx.actor, "approve", "Changing a room's task limit");

  const room = Rooms.getRevised(tx, input);
  const { defaultResponderId } = input;
  if (defaultResponderId != null) requireResponder(tx, room, defaultResponderId, "defaultResponderId");
  if (input.projectIds) setRoomProjects(tx, room, input.projectIds);

  const changes = {
    name: requireName("name", input.name ?? room.name),
    mode: input.mode ?? undefined,
    maxRunningTasks: optionalWhole("maxRunningTasks", input.maxRunningTasks, 1, limits.maxRunningTasks) ?? undefined,
    defaultResponderId,
  };

  return Rooms.revise(tx, room.id, changes, "room.updated");
}

function requireResponder(reader: Reader, room: Room, memberId: number, field: string): void {
  const member = Members.get(reader, memberId);
  const refusal =
    member.roomId === room.id ? unfitness(reader, member, "DISCUSS") : `${member.name} is not in ${room.name}.`;

  if (refusal) throw new InvalidInputError(field, `${refusal} Choose another default responder.`);
}
