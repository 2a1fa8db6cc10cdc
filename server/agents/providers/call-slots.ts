/** Holds one provider to its concurrency limit. Calls wait in the order in which they came. */
export interface CallSlots {
  isFull(): boolean;
  /** Resolves to the function that gives the slot back. */
  take(signal?: AbortSignal): Promise<() => void>;
  /** Lets waiting calls in after the limit was raised. */
  admit(): void;
}

export function createCallSlots(limit: () => number, onChange: () => void): CallSlots {
  const waiting = new Set<() => void>();
  let running = 0;

  function admit(): void {
    for (const start of waiting) {
      if (running >= limit()) break;

      waiting.delete(start);
      running += 1;
      start();
    }

    onChange();
  }

  function release(): void {
    running -= 1;
    admit();
  }

  function take(signal?: AbortSignal): Promise<() => void> {
    signal?.throwIfAborted();

    return new Promise((resolve, reject) => {
      function start(): void {
        signal?.removeEventListener("abort", leave);
        resolve(release);
      }

      function leave(): void {
        waiting.delete(start);
        reject(signal?.reason);
      }

      signal?.addEventListener("abort", leave, { once: true });
      waiting.add(start);
      admit();
    });
  }

  return { isFull: () => running >= limit(), take, admit };
}
