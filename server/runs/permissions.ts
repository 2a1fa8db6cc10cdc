import type { Tool } from "../agents/tools/tool.ts";
import { type Capability, type Profile, restrictableTools } from "../tables/agents.ts";
import type { RunKind } from "../tables/runs.ts";
import { StepError } from "./steps.ts";

const NEEDED: Partial<Record<RunKind, Capability>> = {
  DEVELOPMENT: "PROPOSE_CHANGES",
  REVIEW: "REVIEW",
  PLANNING: "DISCUSS",
  DISCUSSION: "DISCUSS",
  PARTICIPATION: "DISCUSS",
};

/** A restriction of null sets no bound. */
export function permits<Item>(allowed: readonly Item[] | null, item: Item): boolean {
  return allowed === null || allowed.includes(item);
}

/** Why a profile may not do some kind of work, or null. */
export function profileRefusal(
  { name, capabilities, projectIds }: Pick<Profile, "name" | "capabilities" | "projectIds">,
  capability: Capability,
  projectId: number | null,
): string | null {
  if (!permits(capabilities, capability)) return `${name} may not ${capability.toLowerCase().replace("_", " ")}.`;

  return projectId !== null && !permits(projectIds, projectId) ? `${name} may not work in this project.` : null;
}

/** Checked as each run starts, so that no route to an agent can get around it. */
export function requirePermitted(profile: Profile, kind: RunKind, projectId: number | null): void {
  const capability = NEEDED[kind];
  const refusal = capability && profileRefusal(profile, capability, projectId);
  if (refusal) throw new StepError("NOT_PERMITTED", refusal);
}

/** An engine runs only the tools that it is given, so one that is left out here cannot be called. */
export function permittedTools({ tools: allowed }: Profile, tools: readonly Tool[]): Tool[] {
  return tools.filter((tool) => {
    const name = tool.governedBy ?? tool.name;

    return permits(allowed, name) || !restrictableTools.includes(name);
  });
}
