import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { ExpectedError, messageOf } from "../../errors.ts";
import { commandEnvironment } from "./environment.ts";
import { endGroup, identifyGroup, isGroupAlive } from "./process-group.ts";
import type { CommandOutcome, CommandSpec, Runner } from "./runner.ts";

type Shell = ChildProcessByStdio<Writable, Readable, null> & { pid: number };

/** Waits for a line before it becomes the command. If the server dies first, the pipe closes and nothing runs. */
const HELD_START = 'read -r go && exec "$0" -c "$1" </dev/null 2>&1';

/** People and models write for bash. */
const SHELL = existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh";

const DRAIN_MS = 250;

/** Runs commands on this machine as the user, each in a process group of its own. */
export function createLocalRunner(options: { hiddenVariables: () => readonly string[] }): Runner {
  return {
    run: (spec) => run(spec, commandEnvironment(options.hiddenVariables())),
    isAlive: isGroupAlive,
    end: endGroup,
  };
}

async function run(spec: CommandSpec, environment: NodeJS.ProcessEnv): Promise<CommandOutcome> {
  spec.signal.throwIfAborted();

  const shell = await startHeld(spec, environment);
  const exited = new Promise<number | null>((resolve) => shell.once("exit", resolve));
  const outputFailure = new AbortController();
  const stop = AbortSignal.any([spec.signal, outputFailure.signal]);

  shell.stdout.setEncoding("utf8").on("data", (text: string) => {
    try {
      outputFailure.signal.throwIfAborted();
      spec.onOutput(text);
    } catch (error) {
      outputFailure.abort(error);
    }
  });

  const group = await identifyGroup(shell.pid).catch((error: unknown) => {
    shell.stdin.destroy();
    throw error;
  });
  let untrack: (() => void) | undefined;
  let timedOut: boolean;

  try {
    untrack = spec.track(group, spec.command);
    stop.throwIfAborted();
    shell.stdin.end("\n");

    timedOut = await outlasts(exited, spec.timeoutMs, stop);
  } finally {
    await endGroup(group).finally(() => closePipes(shell));
    untrack?.();
  }

  stop.throwIfAborted();

  // A command may catch the signal at its deadline and exit with 0, which must not read as a pass.
  return { exitCode: timedOut ? null : await exited, timedOut };
}

async function startHeld(spec: CommandSpec, environment: NodeJS.ProcessEnv): Promise<Shell> {
  try {
    const shell = spawn("/bin/sh", ["-c", HELD_START, SHELL, spec.command], {
      cwd: spec.folder,
      env: environment,
      detached: true,
      stdio: ["pipe", "pipe", "ignore"],
    });

    await once(shell, "spawn");

    // The pipe breaks only if the shell was killed, and its exit reports that.
    shell.stdin.on("error", () => {});

    return shell as Shell;
  } catch (error) {
    const cause = existsSync(spec.folder) ? messageOf(error) : "that folder does not exist";

    throw new ExpectedError(`A command could not start in ${spec.folder}: ${cause}.`);
  }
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

/** Reads what is left. A daemon that left the group may hold the pipe open for ever, so the wait is short. */
async function closePipes(shell: Shell): Promise<void> {
  shell.stdin.destroy();

  if (shell.stdout.closed) {
    return;
  }

  // Timers run before reads, so a busy server gets one more turn of the event loop to read.
  const timer = setTimeout(() => setImmediate(() => shell.stdout.destroy()), DRAIN_MS);

  await once(shell.stdout, "close");
  clearTimeout(timer);
}
