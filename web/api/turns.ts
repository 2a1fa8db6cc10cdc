/** Work that is done in order, with a task for each piece, so that the page can draw and take input in between. */
export interface Turns {
  add(work: () => void): void;
  isBusy(): boolean;
}

export function createTurns(): Turns {
  let last: Promise<void> = Promise.resolve();
  let waiting = 0;

  return {
    add(work) {
      waiting += 1;
      last = last.then(nextTask);

      // Beside the chain, so that a piece that throws is reported and holds up no other.
      void last.then(() => {
        waiting -= 1;
        work();
      });
    },
    isBusy: () => waiting > 0,
  };
}

/** Lets the browser draw and take input first. A timer would do, but in a hidden tab it waits a second or more. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);

  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
  });
}
