import type { Restrictions } from "../tables/agents.ts";

/** What both levels allow. A member can narrow its agent, and never widen it. */
export function narrowed(agent: Restrictions, member: Restrictions): Restrictions {
  const minutes = [agent.timeLimitMinutes, member.timeLimitMinutes].filter((limit) => limit !== null);

  return {
    capabilities: common(agent.capabilities, member.capabilities),
    tools: common(agent.tools, member.tools),
    mcpServers: common(agent.mcpServers, member.mcpServers),
    skills: common(agent.skills, member.skills),
    timeLimitMinutes: minutes.length === 0 ? null : Math.min(...minutes),
  };
}

export function permits<Item>(allowed: readonly Item[] | null, item: Item): boolean {
  return allowed === null || allowed.includes(item);
}

function common<Item>(above: Item[] | null, below: Item[] | null): Item[] | null {
  return below === null ? above : below.filter((item) => permits(above, item));
}
