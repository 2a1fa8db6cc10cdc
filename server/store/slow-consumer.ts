import { limits } from "../limits.ts";
import { lastEventId } from "./event-log.ts";
import type { Event } from "./tables.ts";
import type { Reader } from "./transaction.ts";

/** The last item for a consumer that stopped reading. It has had every event up to `afterId`. */
export interface Dropped {
  afterId: number;
}

/**
 * Ends the events of a consumer that sat on one for long and is now far behind. Neither alone counts: a long replay
 * is not slow, and a pause in a quiet workspace harms nobody. The transports pull, so nothing piles up meanwhile.
 */
export function dropIfSlow(
  reader: Reader,
  source: AsyncIterableIterator<Event>,
): AsyncIterableIterator<Event | Dropped> {
  let held: { id: number; since: number } | undefined;

  return {
    async next() {
      const stalled = held && performance.now() - held.since >= limits.slowConsumerMs ? held : undefined;
      held = undefined;

      if (stalled && lastEventId(reader) - stalled.id > limits.maxEventsBehind) {
        await source.return?.();
        return { done: false, value: { afterId: stalled.id } };
      }

      const result = await source.next();
      if (!result.done) held = { id: result.value.id, since: performance.now() };

      return result;
    },
    async return() {
      await source.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
