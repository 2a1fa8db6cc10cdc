import { isDeepStrictEqual } from "node:util";
import { and, eq, isNull } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { optionalText, optionalWhole, requireName } from "../input.ts";
import type { KeyFile } from "../key-file.ts";
import { limits } from "../limits.ts";
import { parseSecrets, type Secret } from "../mcp/secrets.ts";
import { chosenModelId } from "../models/connected.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Agent, Agents, type EngineKind, type Role } from "../tables/agents.ts";
import { Projects } from "../tables/projects.ts";
import { Members, members } from "../tables/rooms.ts";
import { environmentOf, requireNoCredential, saveEnvironment } from "./environment.ts";
import { parseRestrictions, type RestrictionsInput } from "./restrictions.ts";

/** Null clears what can be cleared, and what is left out stays. */
interface AgentSettings extends RestrictionsInput {
  instructions?: string | null;
  engine?: EngineKind | null;
  acpCommand?: string | null;
  environment?: Secret[] | null;
  modelId?: number | null;
  projectIds?: number[] | null;
  dailyTokenBudget?: number | null;
}

export interface CreateAgentInput extends AgentSettings {
  name: string;
  role: Role;
}

export function createAgent(tx: Transaction, keys: KeyFile, input: CreateAgentInput): Agent {
  const values = { ...parseSettings(tx, input), name: requireName("name", input.name), role: input.role };

  // A crash may have left variables under an id that was never committed, so a new agent's are always set.
  return setEnvironment(tx, keys, requireRunnable(Agents.create(tx, values, "agent.created")), input.environment ?? []);
}

export function copyAgent(tx: Transaction, keys: KeyFile, input: { id: number; name?: string | null }): Agent {
  const { id: _id, revision: _revision, ...original } = savedAgent(tx, input);
  const name = requireName(
    "name",
    input.name ?? `${original.name.slice(0, limits.maxNameChars - 5).toWellFormed()} copy`,
  );
  const copy = Agents.create(tx, { ...original, name, preset: false, enabled: true }, "agent.created");

  saveEnvironment(keys, copy.id, environmentOf(keys, input.id));
  return copy;
}

export interface UpdateAgentInput extends AgentSettings, RevisedInput {
  name?: string | null;
  role?: Role | null;
  enabled?: boolean | null;
}

/** Reaches every seat of this agent at once. Tasks that exist keep what they were created with. */
export function updateAgent(tx: Transaction, keys: KeyFile, input: UpdateAgentInput): Agent {
  const agent = savedAgent(tx, input);
  const role = input.role ?? agent.role;
  if (agent.preset && role !== agent.role) {
    throw new InvalidInputError(
      "role",
      `${agent.name} is what new rooms seat as their ${agent.role.toLowerCase()}. Copy it to give it another role.`,
    );
  }

  const changes = {
    ...parseSettings(tx, input),
    name: requireName("name", input.name ?? agent.name),
    role,
    enabled: input.enabled ?? undefined,
  };

  const revised = requireRunnable(Agents.revise(tx, agent.id, changes, "agent.updated"));
  if (revised.enabled !== agent.enabled) announceSeats(tx, agent);

  return input.environment === undefined ? revised : setEnvironment(tx, keys, revised, input.environment ?? []);
}

/** Whether a member is active follows its agent. */
function announceSeats(tx: Transaction, { id }: Agent): void {
  for (const member of Members.where(tx, and(eq(members.agentId, id), isNull(members.removedAt)))) {
    Members.announce(tx, member, "member.updated");
  }
}

export function savedAgent(reader: Reader, input: RevisedInput): Agent {
  const agent = Agents.getRevised(reader, input);
  if (agent.removedAt !== null) throw new InvalidStateError(`The agent ${agent.name} was removed.`);

  return agent;
}

/** It comes last in a command, since the key file does not roll back. */
function setEnvironment(tx: Transaction, keys: KeyFile, agent: Agent, given: Secret[]): Agent {
  const variables = parseSecrets("STDIO", given, "environment");
  const environmentNames = Object.keys(variables);
  const isSame = isDeepStrictEqual(environmentNames, agent.environmentNames);
  const saved = isSame ? agent : Agents.update(tx, agent.id, { environmentNames }, "agent.updated");

  saveEnvironment(keys, agent.id, variables);
  return saved;
}

function parseSettings(reader: Reader, input: AgentSettings): Partial<Agent> {
  const { instructions, acpCommand, modelId, projectIds, dailyTokenBudget: budget } = input;

  const command =
    acpCommand === undefined ? undefined : optionalText("acpCommand", acpCommand?.trim(), limits.maxCommandChars);
  if (command) requireNoCredential(command);

  return {
    ...parseRestrictions(input),
    engine: input.engine ?? undefined,
    instructions:
      instructions === undefined
        ? undefined
        : (optionalText("instructions", instructions?.trim(), limits.maxInstructionChars) ?? ""),
    acpCommand: command,
    modelId: chosenModelId(reader, modelId),
    projectIds: projectIds && [...new Set(projectIds)].map((id) => Projects.get(reader, id).id),
    dailyTokenBudget: optionalWhole("dailyTokenBudget", budget, 1, limits.maxTokenBudget),
  };
}

function requireRunnable(agent: Agent): Agent {
  if (agent.engine === "ACP" && agent.acpCommand === null) {
    throw new InvalidInputError("acpCommand", "An ACP agent needs the command that starts it, such as “opencode acp”.");
  }

  return agent;
}
