import type { SendMessageInput } from "../generated/graphql.ts";
import { labelPattern } from "../markdown/labels.ts";

type Field = keyof Pick<SendMessageInput, "mentionIds" | "referencedProjectIds" | "referencedTaskIds">;

/** Something that a draft names. The id is what is sent, so a rename while the user types changes nothing. */
export interface Reference {
  field: Field;
  id: string;
  /** As it stands in the text. */
  label: string;
}

export function mentionOf(member: { id: string; name: string }): Reference {
  return { field: "mentionIds", id: member.id, label: `@${member.name}` };
}

export function projectReference(project: { id: string; name: string }): Reference {
  return { field: "referencedProjectIds", id: project.id, label: `#${project.name}` };
}

export function taskReference(task: { id: string; number: number; project: { name: string } }): Reference {
  return { field: "referencedTaskIds", id: task.id, label: `#${task.project.name}/${task.number}` };
}

/** The candidates whose label the text has outside code. Of two with one label, the earlier is meant. */
export function referencesIn(text: string, candidates: readonly Reference[]): Reference[] {
  const prose = text.replace(/```[\s\S]*?(```|$)|`[^`\n]*`/g, " ");
  const labels = prose.match(labelPattern(candidates.map(({ label }) => label))) ?? [];
  const named = labels.flatMap(
    (found) => candidates.find(({ label }) => label.toLowerCase() === found.toLowerCase()) ?? [],
  );

  return [...new Set(named)];
}

export function idsByField(references: readonly Reference[]): Record<Field, string[]> {
  const ids = (wanted: Field) => references.filter(({ field }) => field === wanted).map(({ id }) => id);

  return {
    mentionIds: ids("mentionIds"),
    referencedProjectIds: ids("referencedProjectIds"),
    referencedTaskIds: ids("referencedTaskIds"),
  };
}
