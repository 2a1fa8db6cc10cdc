import { and, eq, isNull } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import { connectedModel, connectedProvider, isConnected, modelsOf } from "../models/connected.ts";
import { saveKey } from "../models/keys.ts";
import type { Services } from "../runs/services.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { Agents, agents } from "../tables/agents.ts";
import { type Model, Models, type Provider, Providers } from "../tables/models.ts";
import { Members, members } from "../tables/rooms.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { activeStates } from "../tasks/states.ts";
import { frozenWith, nameOfTask } from "./frozen-tasks.ts";

/** A provider is reached only through its models, so it goes with the last of them. */
export function removeModel(tx: Transaction, services: Services, input: RevisedInput): Model {
  const model = connectedModel(tx, input);

  if (modelsOf(tx, model.providerId).length === 1) removeProvider(tx, services, { id: model.providerId });
  else disconnect(tx, [model]);

  return Models.get(tx, model.id);
}

export function removeProvider(tx: Transaction, services: Services, input: RevisedInput): Provider {
  const provider = connectedProvider(tx, input);
  disconnect(tx, modelsOf(tx, provider.id));

  // The key goes after every refusal, since the key file does not roll back.
  const keyless = saveKey(services, provider, { apiKey: null, keyVariable: null });

  return Providers.revise(tx, provider.id, { ...keyless, removedAt: tx.now }, "provider.removed");
}

/** Settings that name these models go back to their defaults. Tasks keep theirs, which is why none may be under way. */
function disconnect(tx: Transaction, leaving: Model[]): void {
  for (const { id, name } of leaving) {
    const task = nameOfTask(tx, frozenWith("modelId", id, activeStates));
    if (task) throw new InvalidStateError(`${name} is at work on ${task}. Let that stop, or cancel it, first.`);

    for (const agent of Agents.where(tx, and(eq(agents.modelId, id), isNull(agents.removedAt))))
      Agents.revise(tx, agent.id, { modelId: null }, "agent.updated");
    for (const member of Members.where(tx, and(eq(members.modelId, id), isNull(members.removedAt))))
      Members.revise(tx, member.id, { modelId: null }, "member.updated");

    Models.revise(tx, id, { removedAt: tx.now }, "model.removed");
  }

  const { defaultModelId, participationModelId } = Workspaces.get(tx, WORKSPACE_ID);
  const lostDefault = leaving.find(({ id }) => id === defaultModelId);

  // Where the user's code is sent from now on is for the user to choose.
  if (lostDefault && Models.last(tx, isConnected))
    throw new InvalidStateError(`${lostDefault.name} is the default model. Make another the default first.`);

  const kept = (modelId: number | null) => (leaving.some(({ id }) => id === modelId) ? null : modelId);
  const changes = { defaultModelId: kept(defaultModelId), participationModelId: kept(participationModelId) };
  Workspaces.revise(tx, WORKSPACE_ID, changes, "workspace.updated");
}
