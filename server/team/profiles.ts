import { shownCommand } from "../agents/acp/shown-command.ts";
import { InvalidStateError } from "../errors.ts";
import { profileRefusal } from "../runs/permissions.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Capability, type Profile } from "../tables/agents.ts";
import { Models } from "../tables/models.ts";
import type { Member } from "../tables/rooms.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { narrowed } from "./restrictions.ts";

/** A member's settings as they stand: its own, else its agent's, else the workspace's. */
export function profileOf(reader: Reader, member: Member): Profile {
  const agent = Agents.get(reader, member.agentId);
  const { id: agentId, instructions, engine, acpCommand, projectIds } = agent;
  if (agent.disabled) throw new InvalidStateError(`${member.name} is disabled.`);

  const profile = {
    memberId: member.id,
    agentId,
    name: member.name,
    instructions,
    engine,
    acpCommand,
    projectIds,
    ...narrowed(agent, member),
  };
  if (engine === "ACP") return { ...profile, modelId: null, modelName: shownCommand(acpCommand ?? "") };

  const modelId = member.modelId ?? agent.modelId ?? Workspaces.get(reader, WORKSPACE_ID).defaultModelId;
  if (modelId === null) {
    throw new InvalidStateError(
      `${member.name} has no model. Connect one in Settings, or set WARDROOM_BASE_URL and WARDROOM_MODEL.`,
    );
  }

  return { ...profile, modelId, modelName: Models.get(reader, modelId).name };
}

/** Why a member cannot take on new work of some kind, or null. */
export function unfitness(reader: Reader, member: Member, capability: Capability, projectId?: number): string | null {
  const agent = Agents.get(reader, member.agentId);
  if (agent.disabled) return `${member.name} is disabled.`;

  return profileRefusal(
    { name: member.name, projectIds: agent.projectIds, ...narrowed(agent, member) },
    capability,
    projectId ?? null,
  );
}

/** A role's prompt, followed by what the user wrote for this agent. */
export function instructionsFor(rolePrompt: string, { instructions }: Profile): string {
  return instructions === "" ? rolePrompt : `${rolePrompt}\n# The user's instructions for you\n\n${instructions}`;
}
