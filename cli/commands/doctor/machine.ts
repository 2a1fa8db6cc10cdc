import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Diagnosis, failed, ok } from "./diagnosis.ts";

const OLDEST_NODE = "20.19";
const OLDEST_GIT = "2.39";

export function checkNode(): Diagnosis {
  const { node } = process.versions;

  return isAtLeast(node, OLDEST_NODE)
    ? ok("node", node)
    : failed("node", `${node} is too old.`, `Install Node ${OLDEST_NODE} or later.`);
}

export async function checkGit(): Promise<Diagnosis> {
  const fix = `Install Git ${OLDEST_GIT} or later, and put it first on PATH.`;
  const answer = await promisify(execFile)("git", ["--version"]).catch(() => null);
  const version = answer?.stdout.match(/\d+(\.\d+)+/)?.[0];

  if (!version) return failed("git", "It was not found, or does not run.", fix);

  return isAtLeast(version, OLDEST_GIT) ? ok("git", version) : failed("git", `${version} is too old.`, fix);
}

function isAtLeast(version: string, oldest: string): boolean {
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}
