import { renameSync, rmSync, writeFileSync } from "node:fs";
import { nameDiskFault } from "./disk-faults.ts";

/** Writes a file that only its owner can read. A crash leaves the old content or the new, never part of one. */
export function writePrivateFile(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;

  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
  } catch (error) {
    rmSync(draft, { force: true });
    throw nameDiskFault(error, path);
  }

  renameSync(draft, path);
}
