import { InvalidInputError } from "../errors.ts";
import { optionalWhole, requireAtMost, requireName } from "../input.ts";
import { limits } from "../limits.ts";
import { permits } from "../runs/permissions.ts";
import { type Agent, type Restrictions, restrictableTools } from "../tables/agents.ts";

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

export function common<Item>(above: Item[] | null, below: Item[] | null): Item[] | null {
  return below === null ? above : below.filter((item) => permits(above, item));
}

export type RestrictionsInput = Partial<Restrictions>;

/** What was given, checked. Null lifts a restriction, and what is left out stays. */
export function parseRestrictions({
  capabilities,
  tools,
  mcpServers,
  skills,
  timeLimitMinutes,
}: RestrictionsInput): RestrictionsInput {
  const unknown = tools?.find((tool) => !restrictableTools.includes(tool));
  if (unknown !== undefined)
    throw new InvalidInputError("tools", `There is no tool “${unknown}”. Choose from ${restrictableTools.join(", ")}.`);

  return {
    capabilities: capabilities && [...new Set(capabilities)],
    tools: tools && [...new Set(tools)],
    mcpServers: mcpServers && parseNames("mcpServers", mcpServers),
    skills: skills && parseNames("skills", skills),
    timeLimitMinutes: optionalWhole("timeLimitMinutes", timeLimitMinutes, 1, limits.maxTimeLimitMinutes),
  };
}

/** Refuses a member's restriction that would go beyond its agent's, rather than saving one that has no effect. */
export function requireNarrower(agent: Agent, wanted: RestrictionsInput): void {
  for (const field of ["capabilities", "tools", "mcpServers", "skills"] as const) {
    const beyond = wanted[field]?.find((item) => !permits<string>(agent[field], item));
    if (beyond !== undefined)
      throw new InvalidInputError(
        field,
        `The agent ${agent.name} is not allowed “${beyond}”, and a member can only narrow its agent.`,
      );
  }

  if ((wanted.timeLimitMinutes ?? 0) > (agent.timeLimitMinutes ?? Number.POSITIVE_INFINITY)) {
    throw new InvalidInputError(
      "timeLimitMinutes",
      `The agent ${agent.name} has ${agent.timeLimitMinutes} minutes, and a member can only narrow its agent.`,
    );
  }
}

function parseNames(field: string, names: string[]): string[] {
  requireAtMost(field, names, limits.maxRestrictionNames, "names");

  return [...new Set(names.map((name) => requireName(field, name)))];
}
