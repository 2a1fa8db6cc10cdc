import type { Reader, Transaction } from "../store/transaction.ts";
import { QueueEntries, type QueueEntry } from "../tables/integrations.ts";
import { PullRequests } from "../tables/pulls.ts";
import { type TaskState, Tasks } from "../tables/tasks.ts";
import { queueOf } from "./queue.ts";
import { headOf } from "./queue-step.ts";

const HELD: Partial<Record<TaskState, string>> = {
  NEEDS_APPROVAL: "waits for your approval. Answer it",
  NEEDS_ANSWER: "has a question for you. Answer it",
  RECOVERY_REQUIRED: "waits for a command that outlived the server. Let that end",
};

/** Tells the entries behind a head that is held why they do not move. */
export function explainWaits(tx: Transaction, projectId: number): void {
  const queued = queueOf(tx, projectId).filter(({ state }) => state === "QUEUED");
  const head = headOf(tx, queued);
  const hold = head ? holdBehind(tx, head) : null;

  for (const entry of queued) {
    const reason = head && entry.id > head.id ? hold : null;
    if (entry.reason !== reason)
      QueueEntries.update(tx, entry.id, { reason }, { kind: "queueEntry.updated", detail: reason });
  }
}

function holdBehind(reader: Reader, { taskId, pullRequestId }: QueueEntry): string | null {
  const held = HELD[Tasks.get(reader, taskId).state];
  if (!held) return null;

  return `It is behind pull request ${PullRequests.get(reader, pullRequestId).number}, which ${held}, or take that one out.`;
}
