import type { Accessor } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import type { Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { AgentsQuery, EngineKind, Role, SavedAgentFragment } from "../generated/graphql.ts";
import type { Choice } from "../ui/picker.tsx";

graphql(`
  fragment SavedAgent on Agent {
    id
    createdAt
    revision
    name
    role
    instructions
    engine
    acpCommand
    environmentNames
    preset
    enabled
    dailyTokenBudget
    capabilities
    tools
    mcpServers
    skills
    timeLimitMinutes
    model { id name }
    projects(first: 200) { edges { node { id } } }
    usageToday { ...Spend }
  }
`);

const Agents = graphql(`
  query Agents($after: String) {
    agents(first: 200, after: $after) {
      edges { node { ...SavedAgent } }
      pageInfo { ...LaterPages }
    }
  }
`);

export const roleLabels: Record<Role, string> = {
  COORDINATOR: "Coordinator",
  DEVELOPER: "Developer",
  REVIEWER: "Reviewer",
};

export const engineLabels: Record<EngineKind, string> = {
  NATIVE: "Native loop",
  ACP: "Your CLI agent (ACP)",
  ONE_SHOT: "One-shot",
};

export function createAgents(): { query: Query<AgentsQuery>; agents: Accessor<SavedAgentFragment[]> } {
  const query = createWholeListQuery(
    Agents,
    () => ({}),
    (result) => result.agents.pageInfo,
  );

  return { query, agents: () => nodesOf(query.data()?.agents) };
}

export function describeAgent(agent: SavedAgentFragment): string {
  const model = agent.engine === "ACP" ? agent.acpCommand : (agent.model?.name ?? "default model");

  // A preset is named for its role.
  const role = roleLabels[agent.role] === agent.name ? [] : [roleLabels[agent.role]];

  return [...role, engineLabels[agent.engine], model].join(" · ");
}

export function agentChoice(agent: SavedAgentFragment): Choice {
  return { value: agent.id, label: agent.name, hint: describeAgent(agent) };
}

export function choicesOf<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}
