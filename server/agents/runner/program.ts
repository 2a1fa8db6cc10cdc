import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { ExpectedError, messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { endGroup, identifyGroup } from "./process-group.ts";
import type { Program, ProgramSpec } from "./runner.ts";

/** It is held on a pipe of its own until its group is recorded. If the server dies first, nothing runs. */
const HELD_START = 'read -r go <&3 && exec /bin/sh -c "$0" 3<&-';

const DRAIN_MS = 250;

export async function startProgram(spec: ProgramSpec, environment: NodeJS.ProcessEnv): Promise<Program> {
  const child = spawn("/bin/sh", ["-c", HELD_START, spec.command], {
    cwd: spec.folder,
    env: { ...environment, ...spec.variables },
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const [input, output, errors, hold] = child.stdio as unknown as [Writable, Readable, Readable, Writable];
  const exited = new Promise<number | null>((resolve) => child.once("exit", resolve));
  const closed = new Promise((resolve) => child.once("close", resolve));

  await once(child, "spawn").catch((error) => {
    const cause = existsSync(spec.folder) ? messageOf(error) : "that folder does not exist";
    throw new ExpectedError(`${spec.command} could not start in ${spec.folder}: ${cause}.`);
  });

  // These pipes break only when the program has ended, and its exit reports that.
  input.on("error", () => {});
  hold.on("error", () => {});

  let errorOutput = "";
  errors.setEncoding("utf8").on("data", (text: string) => {
    errorOutput = (errorOutput + text).slice(-limits.maxErrorOutputChars);
  });

  try {
    const group = await identifyGroup(child.pid as number);
    const untrack = spec.track(group, spec.command);
    let ending: Promise<void> | undefined;

    async function end(): Promise<void> {
      await endGroup(group);

      // A daemon that left the group may hold the pipes open for ever.
      await Promise.race([closed, delay(DRAIN_MS)]);
      for (const pipe of child.stdio) pipe?.destroy();

      untrack();
    }

    hold.end("\n");

    return { input, output, exited, errorOutput: () => errorOutput, end: () => (ending ??= end()) };
  } catch (error) {
    hold.destroy();
    throw error;
  }
}
