import { renameSync, writeFileSync } from "node:fs";

/** Writes a file that only its owner can read. A crash leaves the old content or the new, never part of one. */
export function writePrivateFile(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
