/** Clients that asked the server to stay up for them, as `wardroom run` does. */
export interface Guests {
  /** Returns the way to detach, or null once the server has decided to stop. */
  attach(): (() => void) | null;
  /** Resolves when the last guest has left. None is let in after that. */
  lastLeft(): Promise<void>;
}

export function createGuests(): Guests {
  let count = 0;
  let onEmpty: (() => void) | undefined;

  return {
    attach() {
      if (onEmpty && count === 0) return null;

      count += 1;
      return () => {
        count -= 1;
        if (count === 0) onEmpty?.();
      };
    },
    lastLeft: () =>
      new Promise((resolve) => {
        onEmpty = resolve;
        if (count === 0) resolve();
      }),
  };
}
