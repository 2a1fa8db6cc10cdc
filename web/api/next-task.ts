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
