import { spawnSync } from "node:child_process";

/** A zombie counts as gone: a container may have nothing that reaps it. */
export function isRunning(pid: number | string): boolean {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();

  return state !== "" && !state.startsWith("Z");
}
