import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { requireName } from "../input.ts";
import { limits } from "../limits.ts";
import { chosenModelId } from "../models/connected.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Agent, Agents } from "../tables/agents.ts";
import { type Member, Members, type Room, Rooms } from "../tables/rooms.ts";
import { savedAgent } from "../team/agents.ts";
import { parseRestrictions, type RestrictionsInput, requireNarrower } from "../team/restrictions.ts";
import { currentAccess, parseAccess } from "./project-access.ts";
import { seatedMembers } from "./queries.ts";

export interface AddMemberInput {
  roomId: number;
  agentId: number;
  name?: string | null;
  projectIds?: number[] | null;
}

export function addMember(tx: Transaction, input: AddMemberInput): Member {
  const room = Rooms.get(tx, input.roomId);
  const agent = requireEnabled(savedAgent(tx, { id: input.agentId }));
  const name = input.name == null ? agent.name : requireUnusedName(input.name, seatedMembers(tx, room.id));
  const access = input.projectIds === undefined ? {} : { projectIds: parseAccess(tx, room, input.projectIds) };

  return seat(tx, room, name, { agentId: agent.id, ...access });
}

/** A second seat with the same agent, model, restrictions and projects. It has no history and no tasks. */
export function copyMember(tx: Transaction, input: RevisedInput): Member {
  const { id, createdAt, revision, name, ...settings } = seatedMember(tx, input);
  requireEnabled(Agents.get(tx, settings.agentId));

  return seat(tx, Rooms.get(tx, settings.roomId), name.replace(/ \d+$/, ""), { ...settings, enabled: true });
}

/** Gives a room one more member, numbered if its name is taken. */
export function seat(
  tx: Transaction,
  room: Room,
  name: string,
  values: Pick<Member, "agentId"> & Partial<Member>,
): Member {
  const seated = seatedMembers(tx, room.id);
  if (seated.length >= limits.maxMembers)
    throw new InvalidStateError(`${room.name} has ${limits.maxMembers} members, which is the limit.`);

  return Members.create(
    tx,
    { projectIds: currentAccess(tx, room), ...values, roomId: room.id, name: freeName(name, seated) },
    "member.created",
  );
}

export interface UpdateMemberInput extends RevisedInput, RestrictionsInput {
  name?: string | null;
  /** Seats another agent here. */
  agentId?: number | null;
  /** Null goes back to the agent's model. */
  modelId?: number | null;
  /** Null allows all of the room's. */
  projectIds?: number[] | null;
  enabled?: boolean | null;
}

export function updateMember(tx: Transaction, input: UpdateMemberInput): Member {
  const member = seatedMember(tx, input);
  const agent = savedAgent(tx, { id: input.agentId ?? member.agentId });
  const isReseated = agent.id !== member.agentId;
  if (isReseated) requireEnabled(agent);

  const restrictions = parseRestrictions(input);
  requireNarrower(agent, restrictions);

  const others = seatedMembers(tx, member.roomId).filter(({ id }) => id !== member.id);
  const name = input.name ?? (isReseated ? freeName(agent.name, others) : member.name);

  return Members.revise(
    tx,
    member.id,
    {
      ...restrictions,
      name: requireUnusedName(name, others),
      agentId: agent.id,
      modelId: chosenModelId(tx, input.modelId),
      projectIds: input.projectIds && parseAccess(tx, Rooms.get(tx, member.roomId), input.projectIds),
      enabled: input.enabled ?? member.enabled,
    },
    "member.updated",
  );
}

export function seatedMember(reader: Reader, input: RevisedInput): Member {
  const member = Members.getRevised(reader, input);
  if (member.removedAt !== null) throw new InvalidStateError(`${member.name} was removed from its room.`);

  return member;
}

function requireEnabled(agent: Agent): Agent {
  if (!agent.enabled) throw new InvalidInputError("agentId", `${agent.name} is disabled. Enable it first.`);

  return agent;
}

/** An “@” is followed by a name, so no two may be alike. */
function requireUnusedName(typed: string, seated: readonly Member[]): string {
  const name = requireName("name", typed);
  if (isTaken(name, seated))
    throw new InvalidInputError("name", `This room has a member called ${name} already. Choose another name.`);

  return name;
}

function freeName(name: string, seated: readonly Member[]): string {
  for (let count = 1; ; count += 1) {
    const candidate = count === 1 ? name : `${name} ${count}`;
    if (!isTaken(candidate, seated)) return requireName("name", candidate);
  }
}

function isTaken(name: string, seated: readonly Member[]): boolean {
  return seated.some((member) => member.name.toLowerCase() === name.toLowerCase());
}
