import { readdirSync, readFileSync } from "node:fs";

/** What a process itself holds in memory, on Linux. */
export function ownMib(pid: number | string): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
}

/** What a process and all its descendants hold in memory, on Linux. */
export function residentMib(pid: number | string): number {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [],
  );

  return children.reduce((sum, child) => sum + residentMib(child), ownMib(pid));
}
