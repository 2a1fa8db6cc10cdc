import type { Choice } from "../ui/picker.tsx";

export function projectChoice(project: { id: string; name: string; archivedAt?: string | null }): Choice {
  return { value: project.id, label: project.name, hint: project.archivedAt ? "Archived" : undefined };
}
