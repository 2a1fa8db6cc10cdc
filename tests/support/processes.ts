import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "./repository.ts";

/** A zombie counts as gone: a container may have nothing that reaps it. */
export function isRunning(pid: number | string): boolean {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();

  return state !== "" && !state.startsWith("Z");
}

/** Whether any process has this text in its command line. */
export function isListed(mark: string): boolean {
  return execFileSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" }).includes(mark);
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

/** A command that runs until the test lets it go, then exits with 0. */
export function heldCommand(prefix = "") {
  const folder = scratchFolder();
  const [pidFile, releaseFile] = [join(folder, "pid"), join(folder, "release")];
  const release = () => writeFileSync(releaseFile, "");
  onTestFinished(release);

  return {
    command: `${prefix} echo $$ >> ${pidFile}; while [ -d ${folder} ] && [ ! -e ${releaseFile} ]; do sleep 0.05; done`,
    release,
    pids: () => readFileSync(pidFile, "utf8").trim().split("\n"),
    started: () => expect.poll(() => existsSync(pidFile) && readFileSync(pidFile, "utf8")).toMatch(/\d\n/),
  };
}
