import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, existsSync, openSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { ExpectedError, messageOf } from "../../errors.ts";
import { identifyGroup } from "./process-group.ts";
import type { CommandSpec, ProcessIdentity } from "./runner.ts";

/** A shell that leads a new process group, and becomes the command only once it is released. */
export interface HeldShell {
  group: ProcessIdentity;
  /** Standard output and error together. */
  output: Readable;
  exited: Promise<number | null>;
  release(): void;
  /** Reads what is left of the output, and closes the pipes. */
  close(): Promise<void>;
}

/** People and models write for bash. The flags keep it from running the user's start-up files while it is held. */
const HAS_BASH = existsSync("/bin/bash");
const SHELL = HAS_BASH ? "/bin/bash" : "/bin/sh";
const HELD_FLAGS = HAS_BASH ? ["--norc", "-p"] : [];

/**
 * Node's pipes are sockets, on which Linux fails `echo > /dev/stderr`. There, bash swaps its output for a real pipe,
 * whose reading end we open through /proc.
 */
const SWAPS_PIPE = HAS_BASH && process.platform === "linux";
const SWAP_PIPE = "exec > >(:); wait $!;";

/** If the server dies first, `read` meets the end of its input and nothing runs. */
const HELD_START = `${SWAPS_PIPE ? SWAP_PIPE : ""} read -r go && exec "$0" -c "$1" </dev/null 2>&1`;

const DRAIN_MS = 250;

export async function startHeldShell(spec: CommandSpec, environment: NodeJS.ProcessEnv): Promise<HeldShell> {
  let hold: Writable | undefined;

  try {
    const shell = spawn(SHELL, [...HELD_FLAGS, "-c", HELD_START, SHELL, spec.command], {
      cwd: spec.folder,
      env: environment,
      detached: true,
      stdio: ["pipe", "pipe", "ignore"],
    });
    const exited = new Promise<number | null>((resolve) => shell.once("exit", resolve));

    await once(shell, "spawn");

    // This pipe breaks only if the shell was killed, and its exit reports that.
    hold = shell.stdin.on("error", () => {});

    const pid = shell.pid as number;
    const output = SWAPS_PIPE ? await swappedOutput(pid, shell.stdout) : shell.stdout;

    return {
      group: await identifyGroup(pid),
      output,
      exited,
      release: () => shell.stdin.end("\n"),
      close() {
        shell.stdin.destroy();

        return drain(output);
      },
    };
  } catch (error) {
    const cause = existsSync(spec.folder) ? messageOf(error) : "that folder does not exist";

    hold?.destroy();

    throw new ExpectedError(`A command could not start in ${spec.folder}: ${cause}.`);
  }
}

async function swappedOutput(pid: number, firstOutput: Readable): Promise<Readable> {
  await once(firstOutput.resume(), "end");

  return new Socket({ fd: openSync(`/proc/${pid}/fd/1`, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

/** A daemon that left the group may hold the pipe open for ever, so the wait is short. */
async function drain(output: Readable): Promise<void> {
  if (output.destroyed) {
    return;
  }

  // Timers run before reads, so a busy server gets one more turn of the event loop to read.
  const timer = setTimeout(() => setImmediate(() => output.destroy()), DRAIN_MS);

  await once(output, "close");
  clearTimeout(timer);
}
