import { eq } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { requireName } from "../input.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Agent, Agents } from "../tables/agents.ts";
import { Models } from "../tables/models.ts";
import { type Member, Members, members, Rooms } from "../tables/rooms.ts";
import { parseRestrictions, type RestrictionsInput, requireNarrower } from "../team/restrictions.ts";

export interface AddMemberInput {
  roomId: number;
  agentId: number;
  name?: string | null;
}

export function addMember(tx: Transaction, input: AddMemberInput): Member {
  const room = Rooms.get(tx, input.roomId);
  const agent = requireEnabled(Agents.get(tx, input.agentId));
  const seated = Members.where(tx, eq(members.roomId, room.id));
  if (seated.length >= limits.maxMembers)
    throw new InvalidStateError(`${room.name} has ${limits.maxMembers} members, which is the limit.`);

  const name = requireName("name", input.name ?? freeName(agent.name, seated));

  return Members.create(tx, { roomId: room.id, agentId: agent.id, name }, "member.created");
}

export interface UpdateMemberInput extends RevisedInput, RestrictionsInput {
  name?: string | null;
  /** Seats another agent here. */
  agentId?: number | null;
  /** Null goes back to the agent's model. */
  modelId?: number | null;
}

export function updateMember(tx: Transaction, input: UpdateMemberInput): Member {
  const member = Members.getRevised(tx, input);
  const agent = Agents.get(tx, input.agentId ?? member.agentId);
  const isReseated = agent.id !== member.agentId;
  if (isReseated) requireEnabled(agent);
  if (input.modelId != null) Models.get(tx, input.modelId);

  const restrictions = parseRestrictions(input);
  requireNarrower(agent, restrictions);

  const others = Members.where(tx, eq(members.roomId, member.roomId)).filter(({ id }) => id !== member.id);
  const name = requireName("name", input.name ?? (isReseated ? freeName(agent.name, others) : member.name));

  return Members.revise(
    tx,
    member.id,
    { ...restrictions, name, agentId: agent.id, modelId: input.modelId },
    "member.updated",
  );
}

function requireEnabled(agent: Agent): Agent {
  if (agent.disabled) throw new InvalidInputError("agentId", `${agent.name} is disabled. Enable it first.`);

  return agent;
}

function freeName(name: string, seated: readonly Member[]): string {
  for (let count = 1; ; count += 1) {
    const candidate = count === 1 ? name : `${name} ${count}`;
    if (!seated.some((member) => member.name === candidate)) return candidate;
  }
}
