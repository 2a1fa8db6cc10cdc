import { and, eq, type SQL, sql } from "drizzle-orm";
import { limits } from "../limits.ts";
import { follow } from "./follow.ts";
import { type Page, pageOfTable } from "./paging.ts";
import type { Store } from "./store.ts";
import { type Event, events } from "./tables.ts";
import type { EventScope, Reader } from "./transaction.ts";

export function lastEventId({ db }: Reader): number {
  return db.get<{ id: number | null }>(sql`select max(id) as id from events`).id ?? 0;
}

export function eventsIn({ roomId, projectId, taskId }: EventScope): SQL | undefined {
  return and(
    roomId == null ? undefined : eq(events.roomId, roomId),
    projectId == null ? undefined : eq(events.projectId, projectId),
    taskId == null ? undefined : eq(events.taskId, taskId),
  );
}

function isIn(scope: EventScope, event: Event): boolean {
  return (["roomId", "projectId", "taskId"] as const).every((key) => scope[key] == null || scope[key] === event[key]);
}

/** Every event after a position, once and in order. Replay and live delivery both read the log, so they cannot gap. */
export function followEvents(store: Store, afterId: number, scope: EventScope): AsyncIterableIterator<Event> {
  let after = afterId;

  function batch(condition: SQL | undefined): Page<Event> {
    return pageOfTable(store, events, condition, { after, before: null, size: limits.eventBatchSize, fromEnd: false });
  }

  return follow({
    watch: store.onCommit,
    read() {
      const newest = store.shared("newest event", () => lastEventId(store));
      if (newest === after) return [];

      // Those who keep up are at one position, whatever their scopes, and so share one read.
      const keepsUp = newest - after <= limits.eventBatchSize;
      const { rows, hasNext } = keepsUp
        ? store.shared(`events after ${after}`, () => batch(undefined))
        : batch(eventsIn(scope));
      after = hasNext ? (rows.at(-1) as Event).id : newest;

      return rows.filter((event) => isIn(scope, event));
    },
  });
}

/** Resolves with the first answer that `look` gives, looking again after each commit. */
export async function whenCommitted<Answer>(
  store: Store,
  look: () => Answer | undefined,
  signal?: AbortSignal,
): Promise<Answer> {
  let wake = () => {};
  const onChange = () => wake();
  const stop = store.onCommit(onChange);
  signal?.addEventListener("abort", onChange);

  try {
    for (;;) {
      signal?.throwIfAborted();
      const answer = look();
      if (answer !== undefined) return answer;

      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    stop();
    signal?.removeEventListener("abort", onChange);
  }
}
