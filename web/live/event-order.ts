import type { Exchange, Operation } from "@urql/core";
import { pipe, tap } from "wonka";
import { nextTask } from "../api/next-task.ts";

export interface EventOrder {
  /** Goes after the cache, where it sees the queries that reach the network. */
  exchange: Exchange;
  /** Runs `apply` after earlier events, and after the queries that are under way now. */
  enqueue: (apply: () => void) => void;
}

/**
 * Events and answers travel on different connections. An event that overtook an older answer would find no list to
 * update, and the answer would then hide it for good.
 */
export function createEventOrder(): EventOrder {
  const underWay = new Map<number, { answered: Promise<void>; settle: () => void }>();
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  function begin({ key }: Operation): void {
    if (underWay.has(key)) return;

    let settle = () => {};
    const answered = new Promise<void>((resolve) => {
      settle = resolve;
    });
    underWay.set(key, { answered, settle });
  }

  function end({ key }: Operation): void {
    underWay.get(key)?.settle();
    underWay.delete(key);
  }

  return {
    // mapExchange would hide teardowns, and an abandoned query is never answered.
    exchange:
      ({ forward }) =>
      (operations) =>
        pipe(
          operations,
          tap((operation) => (operation.kind === "query" ? begin(operation) : end(operation))),
          forward,
          tap((result) => end(result.operation)),
        ),
    enqueue(apply) {
      const earlier = Promise.all([queue, ...[...underWay.values()].map((query) => query.answered)]);

      // Events that have piled up get a task each, or the page would freeze until the last was done.
      // The queue drops what `earlier` gives, or each turn would hold on to all before it.
      queue = earlier.then(waiting > 0 ? nextTask : () => {});
      waiting += 1;
      void queue.then(() => {
        waiting -= 1;
        apply();
      });
    },
  };
}
