import { commandEnvironment } from "./environment.ts";
import { startHeldShell } from "./held-shell.ts";
import { endGroup, isGroupAlive } from "./process-group.ts";
import { startProgram } from "./program.ts";
import type { CommandOutcome, CommandSpec, Runner } from "./runner.ts";

/** Runs commands on this machine as the user, each in a process group of its own. */
export function createLocalRunner(options: { hiddenVariables: () => readonly string[] }): Runner {
  return {
    run: (spec) => run(spec, { ...commandEnvironment(options.hiddenVariables()), ...spec.variables }),
    open: (spec) => startProgram(spec, commandEnvironment(options.hiddenVariables())),
    isAlive: isGroupAlive,
    end: endGroup,
  };
}

async function run(spec: CommandSpec, environment: NodeJS.ProcessEnv): Promise<CommandOutcome> {
  spec.signal.throwIfAborted();

  const shell = await startHeldShell(spec, environment);
  const outputFailure = new AbortController();
  const stop = AbortSignal.any([spec.signal, outputFailure.signal]);

  shell.output.setEncoding("utf8").on("data", (text: string) => {
    try {
      outputFailure.signal.throwIfAborted();
      spec.onOutput(text);
    } catch (error) {
      outputFailure.abort(error);
    }
  });

  let untrack: (() => void) | undefined;
  let timedOut: boolean;

  try {
    untrack = spec.track(shell.group, spec.command);
    stop.throwIfAborted();
    shell.release();

    timedOut = await outlasts(shell.exited, spec.timeoutMs, stop);
  } finally {
    await endGroup(shell.group).finally(shell.close);
    untrack?.();
  }

  stop.throwIfAborted();

  // A command may catch the signal at its deadline and exit with 0, which must not read as a pass.
  return { exitCode: timedOut ? null : await shell.exited, timedOut };
}

/** Whether the deadline comes before both the exit and the stop. */
function outlasts(exited: Promise<unknown>, timeoutMs: number, stop: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(true), timeoutMs);
    const finish = () => settle(false);

    function settle(timedOut: boolean): void {
      clearTimeout(timer);
      stop.removeEventListener("abort", finish);
      resolve(timedOut);
    }

    stop.addEventListener("abort", finish);
    exited.then(finish);
  });
}
