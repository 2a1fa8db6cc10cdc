import { and, eq, max, type SQL } from "drizzle-orm";
import { limits } from "../limits.ts";
import { follow } from "./follow.ts";
import { pageOfTable } from "./paging.ts";
import type { Store } from "./store.ts";
import { type Event, events } from "./tables.ts";
import type { EventScope, Reader } from "./transaction.ts";

export function lastEventId({ db }: Reader): number {
  return (
    db
      .select({ id: max(events.id) })
      .from(events)
      .get()?.id ?? 0
  );
}

export function eventsIn({ roomId, projectId, taskId }: EventScope): SQL | undefined {
  return and(
    roomId == null ? undefined : eq(events.roomId, roomId),
    projectId == null ? undefined : eq(events.projectId, projectId),
    taskId == null ? undefined : eq(events.taskId, taskId),
  );
}

/** Every event after a position, once and in order. Replay and live delivery are one read, so they cannot gap. */
export function followEvents(store: Store, afterId: number, scope: EventScope): AsyncIterableIterator<Event> {
  let after = afterId;

  return follow({
    watch: store.onCommit,
    read() {
      const window = { after, before: null, size: limits.eventBatchSize, fromEnd: false };
      const { rows } = pageOfTable(store, events, eventsIn(scope), window);
      after = rows.at(-1)?.id ?? after;

      return rows;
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
