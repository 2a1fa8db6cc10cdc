import type { EnumRef } from "@pothos/core";
import { isNull } from "drizzle-orm";
import { removeAgent } from "../server/removal/agents.ts";
import { Agents, agents, type Role } from "../server/tables/agents.ts";
import { Models } from "../server/tables/models.ts";
import { Projects } from "../server/tables/projects.ts";
import { copyAgent, createAgent, updateAgent } from "../server/team/agents.ts";
import { builder, type Types } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { type InputBuilder, mutation, revisedInput } from "./mutation.ts";
import { nodePage } from "./node-page.ts";
import { lookupField } from "./node-type.ts";
import { AgentType, ModelType, ProjectType } from "./nodes.ts";
import { tablePage } from "./paging.ts";
import { EngineKindType, restrictionFields, restrictionInput } from "./restrictions.ts";
import { SecretInput } from "./secrets.ts";

export const RoleType: EnumRef<Types, Role> = enumType("Role", "What an agent is for.", {
  COORDINATOR: "Plans requests, and answers the user.",
  DEVELOPER: "Carries out tasks.",
  REVIEWER: "Reviews deliveries.",
});

AgentType.implement({
  description: "A saved profile.",
  fields: (t) => ({
    ...revisedFields(t),
    ...restrictionFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    role: t.expose("role", { type: RoleType, description: "What it is for." }),
    instructions: t.exposeString("instructions", { description: "Added to its role's prompt." }),
    engine: t.expose("engine", { type: EngineKindType, description: "What drives it." }),
    acpCommand: t.exposeString("acpCommand", {
      nullable: true,
      description: "The shell line that starts it, for ACP.",
    }),
    environmentNames: t.exposeStringList("environmentNames", {
      description: "The variables that its command is started with. Their values are never shown.",
    }),
    model: t.expose("modelId", {
      type: ModelType,
      nullable: true,
      description: "Null follows the workspace's default.",
    }),
    dailyTokenBudget: t.exposeInt("dailyTokenBudget", {
      nullable: true,
      description: "Tokens that it may use in a day before it asks.",
    }),
    preset: t.exposeBoolean("preset", { description: "New rooms seat it." }),
    enabled: t.exposeBoolean("enabled", { description: "It takes new work." }),
    removedAt: t.expose("removedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it was removed. History still names it.",
    }),
    projects: t.field({
      type: ProjectType.connection,
      nullable: true,
      description: "The projects that it may work in. Null means all.",
      args: t.arg.connectionArgs(),
      resolve: ({ projectIds }, args, context) => projectIds && nodePage(context, args, ProjectType, projectIds),
    }),
  }),
});

lookupField("agent", AgentType);

builder.queryField("agents", (t) =>
  t.field({
    type: AgentType.connection,
    description: "The saved agents.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, agents, isNull(agents.removedAt)),
  }),
);

const settingsInput = (t: InputBuilder) => ({
  ...restrictionInput(t),
  instructions: t.string({ description: "Added to its role's prompt." }),
  engine: t.field({ type: EngineKindType, description: "What drives it. NATIVE for a new agent, unless given." }),
  acpCommand: t.string({ description: "The shell line that starts it, for ACP. Keys belong in `environment`." }),
  environment: t.field({
    type: [SecretInput],
    description: "Takes the place of all the variables that its command is started with.",
  }),
  modelId: t.id({ description: "Null follows the workspace's default." }),
  projectIds: t.idList({ description: "The projects that it may work in. Null means all." }),
  dailyTokenBudget: t.int({ description: "Tokens that it may use in a day before it asks. Null means no budget." }),
});

mutation("createAgent", {
  description: "Saves a new agent.",
  scope: "approve",
  type: AgentType,
  input: (t) => ({
    name: t.string({ required: true, description: "What to call it." }),
    role: t.field({ type: RoleType, required: true, description: "What it is for." }),
    ...settingsInput(t),
  }),
  ids: { modelId: Models, projectIds: Projects },
  resolve: (input, writer, { keys }) => writer.commit((tx) => createAgent(tx, keys, input)),
});

mutation("copyAgent", {
  description: "Saves a new agent with another's settings.",
  scope: "approve",
  type: AgentType,
  input: (t) => ({
    id: t.id({ required: true, description: "The agent to copy." }),
    name: t.string({ description: "What to call the copy." }),
  }),
  ids: { id: Agents },
  resolve: (input, writer, { keys }) => writer.commit((tx) => copyAgent(tx, keys, input)),
});

mutation("updateAgent", {
  description: "Changes an agent in all its seats. What is left out stays, and tasks that exist keep their settings.",
  scope: "approve",
  type: AgentType,
  input: (t) => ({
    ...revisedInput(t),
    name: t.string({ description: "Its new name." }),
    role: t.field({ type: RoleType, description: "Its new role. A preset keeps its own." }),
    enabled: t.boolean({ description: "False keeps new work from it." }),
    ...settingsInput(t),
  }),
  ids: { id: Agents, modelId: Models, projectIds: Projects },
  resolve: (input, writer, { keys }) => writer.commit((tx) => updateAgent(tx, keys, input)),
});

mutation("removeAgent", {
  description:
    "Removes an agent and forgets its variables, unless it is a preset, or a room or unfinished task has it.",
  scope: "approve",
  type: AgentType,
  input: revisedInput,
  ids: { id: Agents },
  resolve: (input, writer, { keys }) => writer.commit((tx) => removeAgent(tx, keys, input)),
});
