import type { CommandOutcome, CommandSpec, Runner } from "../agents/runner/runner.ts";
import type { CommandRequest } from "../agents/tools/run-command.ts";
import { blockedHostList } from "../runs/host-gate.ts";
import { openLog } from "../runs/run-log.ts";

/** One command of an agent's, whose output goes to a file. The file's last line says how it ended. */
export interface Job {
  command: string;
  blockedHosts: ReadonlySet<string>;
  /** Resolves once its process group is on record. */
  started: Promise<unknown>;
  /** Settles once nothing of it is left. */
  ended: Promise<CommandOutcome>;
  isRunning(): boolean;
  stop(): Promise<void>;
}

export interface JobSpec extends CommandRequest, Pick<CommandSpec, "folder" | "track" | "signal" | "onOutput"> {
  outputPath: string;
}

export function startJob(runner: Runner, { outputPath, ...spec }: JobSpec): Job {
  const log = openLog(outputPath);
  const blocked = blockedHostList();
  const stopping = new AbortController();
  const signal = AbortSignal.any([spec.signal, stopping.signal]);
  let isAtLineStart = true;
  let isRunning = true;
  let onTracked = () => {};
  const tracked = new Promise<void>((resolve) => {
    onTracked = resolve;
  });

  async function run(): Promise<CommandOutcome> {
    let ending = "[Stopped]";

    try {
      const outcome = await runner.run({
        ...spec,
        signal,
        onBlockedHost: blocked.add,
        onOutput(text) {
          isAtLineStart = text.endsWith("\n");
          log.write(text);
          spec.onOutput(text);
        },
        track(group, command) {
          const untrack = spec.track(group, command);
          onTracked();

          return untrack;
        },
      });
      ending = endingOf(outcome, spec.timeoutMs);

      return outcome;
    } finally {
      isRunning = false;

      try {
        log.write(isAtLineStart ? ending : `\n${ending}`);
      } finally {
        log.close();
      }
    }
  }

  const ended = run();

  return {
    command: spec.command,
    blockedHosts: blocked.hosts,
    // Nobody waits for a background command, so this also keeps its cancellation from being an unhandled rejection.
    started: Promise.race([tracked, ended]),
    ended,
    isRunning: () => isRunning,

    async stop() {
      stopping.abort();
      await ended.catch((error) => (error === signal.reason ? undefined : Promise.reject(error)));
    },
  };
}

function endingOf({ exitCode, timedOut }: CommandOutcome, timeoutMs: number): string {
  if (timedOut)
    return `[Timed out after ${timeoutMs / 1000} seconds, and was stopped. If it needs longer, raise timeout_seconds.]`;

  return exitCode === null ? "[Ended by a signal]" : `[Exit code ${exitCode}]`;
}
