import { shownCommand } from "../agents/acp/shown-command.ts";
import { InvalidStateError } from "../errors.ts";
import { profileRefusal } from "../runs/permissions.ts";
import type { Reader } from "../store/transaction.ts";
import { type Agent, Agents, type Capability, type Profile } from "../tables/agents.ts";
import { Models } from "../tables/models.ts";
import type { Member } from "../tables/rooms.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { common, narrowed } from "./restrictions.ts";

/** A member's settings as they stand: its own, else its agent's, else the workspace's. */
export function profileOf(reader: Reader, member: Member): Profile {
  const agent = Agents.get(reader, member.agentId);
  const { id: agentId, instructions, engine, acpCommand } = agent;
  const absent = absence(agent, member);
  if (absent) throw new InvalidStateError(absent);

  const profile = {
    memberId: member.id,
    agentId,
    name: member.name,
    instructions,
    engine,
    acpCommand,
    projectIds: common(agent.projectIds, member.projectIds),
    ...narrowed(agent, member),
  };
  if (engine === "ACP") return { ...profile, modelId: null, modelName: shownCommand(acpCommand ?? "") };

  const modelId = modelIdOf(reader, agent, member);
  if (modelId === null) {
    throw new InvalidStateError(
      `${member.name} has no model. Connect one in Settings, or set WARDROOM_BASE_URL and WARDROOM_MODEL.`,
    );
  }

  return { ...profile, modelId, modelName: Models.get(reader, modelId).name };
}

export function modelIdOf(reader: Reader, agent: Agent, member: Member): number | null {
  return member.modelId ?? agent.modelId ?? Workspaces.get(reader, WORKSPACE_ID).defaultModelId;
}

/** Why a member cannot take on new work of some kind, or null. */
export function unfitness(reader: Reader, member: Member, capability: Capability, projectId?: number): string | null {
  const agent = Agents.get(reader, member.agentId);
  const projectIds = common(agent.projectIds, member.projectIds);

  return (
    absence(agent, member) ??
    profileRefusal({ name: member.name, projectIds, ...narrowed(agent, member) }, capability, projectId ?? null)
  );
}

/** It can be spoken to, and given work. */
export function isActive(agent: Agent, member: Member): boolean {
  return absence(agent, member) === null;
}

function absence(agent: Agent, member: Member): string | null {
  if (member.removedAt !== null) return `${member.name} was removed from its room.`;

  return agent.enabled && member.enabled ? null : `${member.name} is disabled.`;
}

/** A role's prompt, followed by what the user wrote for this agent. */
export function instructionsFor(rolePrompt: string, { instructions }: Profile): string {
  return instructions === "" ? rolePrompt : `${rolePrompt}\n# The user's instructions for you\n\n${instructions}`;
}
