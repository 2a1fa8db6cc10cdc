import { spawnSync } from "node:child_process";
import { onTestFinished } from "vitest";

/** A zombie counts as gone: a container may have nothing that reaps it. */
export function isRunning(pid: number | string): boolean {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();

  return state !== "" && !state.startsWith("Z");
}

/** Tells how many bytes this process has grown by at most. The system's own peak may be an earlier test's. */
export function watchMemory(): () => number {
  const start = process.memoryUsage.rss();
  let peak = start;

  const growth = () => {
    peak = Math.max(peak, process.memoryUsage.rss());
    return peak - start;
  };
  const timer = setInterval(growth, 10);
  onTestFinished(() => clearInterval(timer));

  return growth;
}
