import { Failure } from "./failure.ts";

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

/** Aborts at the next request to stop, or when nobody reads the output any more, so that a command can tidy up. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const stop = () => controller.abort(new Failure("interrupted", "Interrupted."));

  void stopRequested().then(stop);
  process.stdout.once("error", stop);

  return controller.signal;
}
