import { limits } from "../limits.ts";
import { follow } from "../store/follow.ts";
import type { Store } from "../store/store.ts";
import { Runs } from "../tables/runs.ts";

export type OutputChannel = "TEXT" | "REASONING" | "COMMAND";

export interface RunOutput {
  channel: OutputChannel;
  /** What came before is saved or gone, so the reader starts afresh. */
  reset: boolean;
  text: string;
}

/** Text on its way from runs to whoever watches. It travels outside the event log, and only its tail is kept. */
export interface LiveOutput {
  append(runId: number, channel: OutputChannel, text: string): void;
  clear(runId: number): void;
  /** Ends when the run does. */
  follow(runId: number): AsyncIterableIterator<RunOutput>;
}

interface Segment {
  channel: OutputChannel;
  tail: string;
  totalChars: number;
}

export function createLiveOutput(store: Store): LiveOutput {
  const segments = new Map<number, Segment>();
  const watchers = new Set<{ runId: number; wake(): void }>();

  function wake(runId: number): void {
    for (const watcher of watchers) if (watcher.runId === runId) watcher.wake();
  }

  function watch(runId: number, onChange: () => void): () => void {
    const watcher = { runId, wake: onChange };
    const unsubscribe = store.onCommit((kinds) => kinds.has("run.ended") && onChange());
    watchers.add(watcher);

    return () => {
      watchers.delete(watcher);
      unsubscribe();
    };
  }

  function reader(runId: number): () => RunOutput[] | null {
    let seen: Segment | undefined;
    let seenChars = 0;

    return () => {
      const previous = seen;
      seen = segments.get(runId);
      if (!seen) {
        if (previous) return [{ channel: previous.channel, reset: true, text: "" }];
        return Runs.get(store, runId).endedAt === null ? [] : null;
      }

      const unseenChars = seen.totalChars - seenChars;
      const reset = seen !== previous || unseenChars > seen.tail.length;
      seenChars = seen.totalChars;
      if (!reset && unseenChars === 0) return [];

      return [{ channel: seen.channel, reset, text: reset ? seen.tail : seen.tail.slice(-unseenChars) }];
    };
  }

  return {
    append(runId, channel, text) {
      const current = segments.get(runId);
      const segment = current?.channel === channel ? current : { channel, tail: "", totalChars: 0 };
      segment.tail = (segment.tail + text).slice(-limits.maxLiveOutputChars);
      segment.totalChars += text.length;

      segments.set(runId, segment);
      wake(runId);
    },
    clear(runId) {
      if (segments.delete(runId)) wake(runId);
    },
    follow: (runId) => follow({ read: reader(runId), watch: (onChange) => watch(runId, onChange) }),
  };
}
