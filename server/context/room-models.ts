import { limits } from "../limits.ts";
import { activeMembers, defaultResponder } from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Profile } from "../tables/agents.ts";
import { type Model, Models } from "../tables/models.ts";
import { type Member, type Room, Rooms } from "../tables/rooms.ts";
import { modelIdOf, profileOf } from "../team/profiles.ts";

const WINDOW_SHARE = 0.25;

/** A quarter of the smallest window that is known in the room. */
export function budgetOf(reader: Reader, room: Room): number {
  const windows = activeMembers(reader, room)
    .filter((member) => !bringsOwnModel(reader, member))
    .map((member) => modelOfMember(reader, member)?.contextTokens ?? Infinity);

  return Math.floor(Math.min(limits.maxContextBytes, Math.min(...windows) * WINDOW_SHARE));
}

/** Whose model summarizes and compresses for a room. Among CLI agents alone, the workspace's default stands in. */
export function scribeOf(reader: Reader, roomId: number): Profile | null {
  const room = Rooms.get(reader, roomId);
  const responder = defaultResponder(reader, room);
  const members = [...(responder ? [responder] : []), ...activeMembers(reader, room)];

  for (const member of [...members.filter((one) => !bringsOwnModel(reader, one)), ...members]) {
    const model = modelOfMember(reader, member);
    if (model) return { ...profileOf(reader, member), modelId: model.id, modelName: model.name };
  }

  return null;
}

function bringsOwnModel(reader: Reader, member: Member): boolean {
  return Agents.get(reader, member.agentId).engine === "ACP";
}

function modelOfMember(reader: Reader, member: Member): Model | null {
  const id = modelIdOf(reader, Agents.get(reader, member.agentId), member);

  return id === null ? null : Models.get(reader, id);
}
