import { MERGE_UNSEEN } from "../landing/merge-outcome.ts";
import { liveEntry } from "../landing/queue.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import type { Need, NeedKind, RequestOutcome } from "../tables/requests.ts";
import type { Task } from "../tables/tasks.ts";
import { dependenciesOf, isUnlandedIn } from "../tasks/dependencies.ts";

/** What a task means for its request. */
export type Standing = Need | "WORKING" | "WAITING" | "MERGED" | "DROPPED";

export function standingOf(reader: Reader, task: Task): Standing {
  const needs = (kind: NeedKind, message = task.reason) => need(kind, task.id, message);

  switch (task.state) {
    case "QUEUED":
    case "RUNNING":
    case "STOPPING":
      return "WORKING";
    case "WAITING_FOR_DEPENDENCY":
      return dependenciesOf(reader, task.id).some(isDropped) ? needs("DEPENDENCY", task.wait?.message) : "WAITING";
    case "NEEDS_APPROVAL":
      return needs("APPROVAL");
    case "NEEDS_ANSWER":
      return needs("QUESTION");
    case "NEEDS_INPUT":
      return needs(task.reasonCode === "CONFLICT" ? "CONFLICT" : "DECISION");
    case "FAILED":
      return needs("FAILURE");
    case "RECOVERY_REQUIRED":
      return needs("RECOVERY");
    case "AWAITING_ACCEPTANCE": {
      if (task.reasonCode === MERGE_UNSEEN) return needs("RECOVERY");

      const entry = liveEntry(reader, task.id);
      if (entry?.state === "PAUSED") return needs("QUEUE_PAUSED", entry.reason);
      if (!entry) return needs("MERGE", "Merge its pull request, or request changes.");

      const lost = dependenciesOf(reader, task.id).find((one) => isUnlandedIn(task.projectId, one) && isDropped(one));

      return lost
        ? needs(
            "DEPENDENCY",
            `It is queued to merge after task ${lost.number}, which was cancelled. Take that up again, or drop the dependency.`,
          )
        : "WORKING";
    }
    case "COMPLETED":
      return "MERGED";
    case "CANCELLED":
    case "ABANDONED":
      return "DROPPED";
  }
}

/** A need rides in every Inbox row, so it keeps only the start of a long reason. */
export function need(kind: NeedKind, taskId: number | null, reason: string | null | undefined): Need {
  const text = reason ?? "It needs you.";
  const message = text.length > limits.maxNeedChars ? `${text.slice(0, limits.maxNeedChars).toWellFormed()}…` : text;

  return { kind, taskId, message };
}

export function outcomeOf(standings: Standing[]): RequestOutcome | null {
  const needs = standings.filter((standing) => typeof standing === "object");

  if (standings.length === 0) return null;
  if (needs.some(({ kind }) => kind !== "MERGE")) return "NEEDS_ATTENTION";
  if (standings.includes("WORKING")) return "RUNNING";
  if (needs.length > 0) return "AWAITING_ACCEPTANCE";
  if (standings.includes("WAITING")) return "RUNNING";
  if (!standings.includes("MERGED")) return "CANCELLED";

  return standings.includes("DROPPED") ? "PARTLY_DONE" : "COMPLETED";
}

export function hasEnded(outcome: RequestOutcome | null): boolean {
  return outcome === "COMPLETED" || outcome === "PARTLY_DONE" || outcome === "CANCELLED";
}

function isDropped({ state }: Task): boolean {
  return state === "CANCELLED" || state === "ABANDONED";
}
