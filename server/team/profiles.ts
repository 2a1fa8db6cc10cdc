import type { Engine } from "../agents/engine.ts";
import { nativeEngine } from "../agents/native/native-engine.ts";
import { InvalidStateError } from "../errors.ts";
import { endpointOf } from "../models/endpoints.ts";
import type { Services } from "../services.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Profile } from "../tables/agents.ts";
import { Models, Providers } from "../tables/models.ts";
import type { Member } from "../tables/rooms.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";

/** A member's settings as they stand: its own, else its agent's, else the workspace's. */
export function profileOf(reader: Reader, member: Member): Profile {
  const agent = Agents.get(reader, member.agentId);
  const modelId = member.modelId ?? agent.modelId ?? Workspaces.get(reader, WORKSPACE_ID).defaultModelId;
  if (modelId === null) {
    throw new InvalidStateError(
      `${member.name} has no model. Connect one in Settings, or set WARDROOM_BASE_URL and WARDROOM_MODEL.`,
    );
  }

  return {
    memberId: member.id,
    name: member.name,
    instructions: agent.instructions,
    modelId,
    modelName: Models.get(reader, modelId).name,
  };
}

export function engineFor(services: Services, profile: Profile): Engine {
  const provider = Providers.get(services.store, Models.get(services.store, profile.modelId).providerId);

  return nativeEngine(endpointOf(services, provider), profile.modelName);
}

/** A role's prompt, followed by what the user wrote for this agent. */
export function instructionsFor(rolePrompt: string, { instructions }: Profile): string {
  return instructions === "" ? rolePrompt : `${rolePrompt}\n# The user's instructions for you\n\n${instructions}`;
}
