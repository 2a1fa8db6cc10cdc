import { and, eq, isNull } from "drizzle-orm";
import * as z from "zod";
import { requireAgreementText } from "../agreements/commands.ts";
import { InvalidInputError } from "../errors.ts";
import { requireName, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { projectsOfRoom } from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, agents, type Role } from "../tables/agents.ts";
import { Projects, projects } from "../tables/projects.ts";
import type { Draft } from "../tables/proposals.ts";
import type { Room } from "../tables/rooms.ts";

export interface Suggestion {
  kind: "agreement" | "task" | "member" | "agent";
  rationale: string;
  text?: string;
  project?: string;
  agent?: string;
  name?: string;
  role?: Lowercase<Role>;
}

export const suggestionSchema: z.ZodType<Suggestion> = z.object({
  kind: z.enum(["agreement", "task", "member", "agent"]),
  rationale: z.string(),
  text: z.string().optional().describe("The rule, the task's goal, or the new agent's instructions"),
  project: z.string().optional().describe("For a task: its project's name"),
  agent: z.string().optional().describe("For a member: the saved agent to seat"),
  name: z.string().optional().describe("For a member or agent"),
  role: z.enum(["coordinator", "developer", "reviewer"]).optional().describe("For an agent"),
});

const MAX_LISTED_NAMES = 30;

/** Turns a model's suggestion into a command's input, so that what cannot be adopted never reaches the user. */
export function draftOf(reader: Reader, room: Room, suggestion: Suggestion): Draft {
  const { kind, text = "", name, role } = suggestion;
  const body = () => requireText("text", text.trim(), limits.maxInstructionChars);

  switch (kind) {
    case "agreement":
      return { kind: "AGREEMENT", text: requireAgreementText(body()) };
    case "task": {
      const usable = Projects.where(reader, and(projectsOfRoom(room), isNull(projects.archivedAt)));
      return { kind: "TASK", text: body(), projectId: named("project", usable, suggestion.project) };
    }
    case "member": {
      const agentId = named("agent", Agents.where(reader, eq(agents.enabled, true)), suggestion.agent);
      return { kind: "MEMBER", agentId, name: name?.trim() ? requireName("name", name) : null };
    }
    case "agent":
      if (!role) throw new InvalidInputError("role", "An agent needs a role.");
      return { kind: "AGENT", text: body(), name: requireName("name", name ?? ""), role: role.toUpperCase() as Role };
  }
}

/** The draft in words, for search, exports and other members. */
export function describeDraft(reader: Reader, draft: Draft): string {
  switch (draft.kind) {
    case "AGREEMENT":
      return `Proposal for an agreement: ${draft.text}`;
    case "TASK":
      return `Proposal for a task in ${Projects.get(reader, draft.projectId).name}: ${draft.text}`;
    case "MEMBER":
      return `Proposal for a member: ${draft.name ?? Agents.get(reader, draft.agentId).name}`;
    case "AGENT":
      return `Proposal for a saved agent, ${draft.name} (${draft.role.toLowerCase()}): ${draft.text}`;
  }
}

/** The one candidate with this name or address. Without a name there must be only one. */
function named(field: string, candidates: { id: number; name: string; address?: string }[], given = ""): number {
  const wanted = given.trim().toLowerCase();
  const byAddress = candidates.find(({ address }) => address === wanted);
  const [match, another] = byAddress
    ? [byAddress]
    : candidates.filter(({ name }) => !wanted || name.toLowerCase() === wanted);
  if (match && !another) return match.id;

  const names = candidates.slice(0, MAX_LISTED_NAMES).map(({ name, address }) => address ?? name);
  throw new InvalidInputError(field, `Name exactly one ${field}. There are: ${names.join(", ") || "none"}.`);
}
