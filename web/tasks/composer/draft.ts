import { createUploads, type Uploads } from "../../attachments/uploads.ts";
import { differingFields } from "../../ui/edits.ts";
import { createStored } from "../../ui/stored.ts";

/** A task that has not been started. Each room has one. */
export interface Draft {
  goal: string;
  /** What an issue suggested as the goal. For as long as the goal is just that, it is not the user's to lose. */
  suggestion?: string;
  projectId?: string;
  messageId?: string;
  issueId?: string;
  revisesId?: string;
  branch?: string;
  dependsOn?: string[];
}

const [drafts, save] = createStored<Record<string, Draft>>("task-drafts", {});
const uploads = new Map<string, Uploads>();

export function draftOf(roomId: string): Draft {
  return drafts()[roomId] ?? { goal: "" };
}

export function changeDraft(roomId: string, changes: Partial<Draft>): void {
  save({ ...drafts(), [roomId]: { ...draftOf(roomId), ...changes } });
}

export function discardDraft(roomId: string): void {
  const { [roomId]: _discarded, ...others } = drafts();

  uploadsOf(roomId).remove(...uploadsOf(roomId).ids());
  save(others);
}

/** Takes what was sent out of a draft. What the user has put there since belongs to the next task. */
export function discardSent(roomId: string, sent: Draft, attachmentIds: string[]): void {
  const { [roomId]: now, ...others } = drafts();
  const since = differingFields<Draft>(now ?? {}, sent);
  const next = { goal: "", projectId: now?.projectId, ...since };

  uploadsOf(roomId).remove(...attachmentIds);
  save(Object.keys(since).length > 0 ? { ...others, [roomId]: next } : others);
}

/** Links an issue, or none. Its suggestion fills the goal only if that holds nothing of the user's. */
export function linkIssue(roomId: string, issue: { id: string; suggestedGoal: string } | undefined): void {
  const { goal, suggestion } = draftOf(roomId);
  const isUsers = goal.trim() !== "" && goal !== suggestion;

  changeDraft(roomId, {
    issueId: issue?.id,
    suggestion: issue?.suggestedGoal,
    goal: isUsers ? goal : (issue?.suggestedGoal ?? ""),
  });
}

export function uploadsOf(roomId: string): Uploads {
  const own = uploads.get(roomId) ?? createUploads();
  uploads.set(roomId, own);

  return own;
}
