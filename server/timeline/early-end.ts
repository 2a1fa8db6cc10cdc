import { and } from "drizzle-orm";
import { among } from "../store/entity.ts";
import { type Event, events } from "../store/tables.ts";
import type { Reader } from "../store/transaction.ts";
import type { TaskState } from "../tables/tasks.ts";

export const earlyEndStates: readonly TaskState[] = ["FAILED", "CANCELLED", "ABANDONED"];

const RESUMPTIONS = ["task.queued", "task.running"];
const STOPS = ["task.failed", "task.needsInput", "task.stopping", "task.cancelled", "task.abandoned"];
const REOPENING = "pullRequest.reopened";

/** Why each of these tasks ended early. Cancelling or abandoning clears a task's reason, but its events keep it. */
export function earlyEnds({ db }: Reader, taskIds: number[]): Map<number, string> {
  const recorded = db
    .select()
    .from(events)
    .where(and(among(events.taskId, taskIds), among(events.kind, [...RESUMPTIONS, ...STOPS, REOPENING])))
    .orderBy(events.id)
    .all();

  return new Map(taskIds.map((id) => [id, explain(recorded.filter(({ taskId }) => taskId === id))]));
}

function explain(history: Event[]): string {
  const causes: string[] = [];

  for (const event of history.slice(history.findLastIndex(({ kind }) => RESUMPTIONS.includes(kind)) + 1)) {
    const cause = causeIn(event);

    if (event.kind === REOPENING) causes.pop();
    else if (cause) causes.push(cause);
  }

  const last = causes.pop() ?? "No reason was recorded.";
  return causes.length === 0 ? last : `${last} Before that: ${causes.join(" ")}`;
}

function causeIn({ kind, actorKind, detail }: Event): string | null {
  if (detail) return detail;
  if (kind === "task.stopping") return actorKind === "USER" ? "You cancelled it." : "It was cancelled.";

  return kind === "task.abandoned" ? "You abandoned it." : null;
}
