const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Resolves at the next request to stop. A second one is left to end the process at once. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    function onSignal(): void {
      resolve();
      // npm passes on a Ctrl-C that the terminal has already sent here, and that echo is not a second request.
      setTimeout(() => STOP_SIGNALS.map((signal) => process.off(signal, onSignal)), 500).unref();
    }

    for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  });
}

/** Aborts at the next request to stop, so that a command can tidy up before it ends. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  void stopRequested().then(() => controller.abort(new Error("Interrupted.")));

  return controller.signal;
}
