import { InvalidStateError } from "../errors.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Profile } from "../tables/agents.ts";
import { Models } from "../tables/models.ts";
import type { Member } from "../tables/rooms.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { narrowed } from "./restrictions.ts";

/** A member's settings as they stand: its own, else its agent's, else the workspace's. */
export function profileOf(reader: Reader, member: Member): Profile {
  const agent = Agents.get(reader, member.agentId);
  const { id: agentId, instructions, engine, acpCommand } = agent;
  const profile = {
    memberId: member.id,
    agentId,
    name: member.name,
    instructions,
    engine,
    acpCommand,
    ...narrowed(agent, member),
  };
  if (engine === "ACP") return { ...profile, modelId: null, modelName: acpCommand ?? "" };

  const modelId = member.modelId ?? agent.modelId ?? Workspaces.get(reader, WORKSPACE_ID).defaultModelId;
  if (modelId === null) {
    throw new InvalidStateError(
      `${member.name} has no model. Connect one in Settings, or set WARDROOM_BASE_URL and WARDROOM_MODEL.`,
    );
  }

  return { ...profile, modelId, modelName: Models.get(reader, modelId).name };
}

/** A role's prompt, followed by what the user wrote for this agent. */
export function instructionsFor(rolePrompt: string, { instructions }: Profile): string {
  return instructions === "" ? rolePrompt : `${rolePrompt}\n# The user's instructions for you\n\n${instructions}`;
}
