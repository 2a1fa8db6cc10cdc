export interface Source<Item> {
  /** What is new since the last call. Empty means nothing yet, and null that there will be no more. */
  read(): Item[] | null;
  /** Calls back when there may be something to read. Returns the way to stop. */
  watch(wake: () => void): () => void;
}

/**
 * Iterates a source by pulling from it. Nothing is queued for the consumer, so a slow one costs no
 * memory. It is not a generator, because one of those cannot be ended while it waits.
 */
export function follow<Item>(source: Source<Item>): AsyncIterableIterator<Item> {
  let batch: Item[] = [];
  let ended = false;
  let wake = () => {};
  const unwatch = source.watch(() => wake());

  function end(): IteratorReturnResult<undefined> {
    ended = true;
    unwatch();
    wake();

    return { done: true, value: undefined };
  }

  return {
    async next() {
      while (!ended) {
        const value = batch.shift();
        if (value !== undefined) return { done: false, value };

        // Lets other work in during a long replay, and lets commits that come together be read together.
        await new Promise(setImmediate);
        const items = ended ? null : source.read();
        if (items === null) break;

        batch = items;
        if (items.length > 0) continue;

        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }

      return end();
    },
    return: async () => end(),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
