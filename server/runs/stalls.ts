import { setTimeout as delay } from "node:timers/promises";
import { limits } from "../limits.ts";
import { UnwritableError } from "../store/faults.ts";
import { follow } from "../store/follow.ts";

/** Work that waits for the database to take writes again. No event can tell of that, so it is kept in memory. */
export interface Stalls {
  /** Repeats a write until the database takes it. After an abort it throws the refusal instead. */
  outwait(write: () => unknown, signal: AbortSignal): Promise<void>;
  /** Why work is held up, or null: as it stands, then whenever it changes. */
  follow(): AsyncIterableIterator<{ reason: string | null }>;
}

export function createStalls(): Stalls {
  const reasons = new Map<unknown, string>();
  const watchers = new Set<() => void>();

  function announce(): void {
    for (const wake of watchers) wake();
  }

  async function outwait(write: () => unknown, signal: AbortSignal): Promise<void> {
    try {
      for (;;) {
        try {
          await write();
          return;
        } catch (error) {
          if (!(error instanceof UnwritableError) || signal.aborted) throw error;

          reasons.set(write, error.problem);
          announce();
          await delay(limits.storageRetryMs);
        }
      }
    } finally {
      if (reasons.delete(write)) announce();
    }
  }

  function followReason(): ReturnType<Stalls["follow"]> {
    let told: string | null | undefined;

    return follow({
      read() {
        const [reason = null] = reasons.values();
        if (reason === told) return [];

        told = reason;
        return [{ reason }];
      },
      watch(wake) {
        watchers.add(wake);
        return () => void watchers.delete(wake);
      },
    });
  }

  return { outwait, follow: followReason };
}
