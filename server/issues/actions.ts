import { archivedRefusal } from "../projects/archive.ts";
import type { Issue } from "../tables/issues.ts";
import type { Project } from "../tables/projects.ts";

/** For each action, why it is closed, or null. */
export type IssueRefusals = Record<"edit" | "comment" | "close" | "reopen" | "startTask", string | null>;

export function issueRefusals({ number, state }: Issue, project: Project): IssueRefusals {
  const archived = archivedRefusal(project);
  const isOpen = state === "OPEN";

  return {
    edit: archived,
    comment: archived,
    close: archived ?? (isOpen ? null : `Issue #${number} is closed already.`),
    reopen: archived ?? (isOpen ? `Issue #${number} is open already.` : null),
    startTask: archived ?? (isOpen ? null : `Issue #${number} is closed. Reopen it first.`),
  };
}

/** It quotes none of the issue: a goal counts as the user's own words, and can grant what an issue must not. */
export function suggestedGoal({ number }: Issue): string {
  return `Resolve issue #${number}.`;
}
