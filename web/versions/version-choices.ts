import type { Choice } from "../ui/picker.tsx";

/** Every version, newest first. Their numbers have no gaps, so none needs loading. */
export function versionChoices(latest: number): Choice[] {
  return Array.from({ length: latest + 1 }, (_, age) => ({ value: `v${latest - age}`, label: `v${latest - age}` }));
}

export function versionAddress(projectId: string, number: number): string {
  return `/projects/${projectId}/versions?version=${number}`;
}
