import { closeSync, fsyncSync, openSync } from "node:fs";
import Database from "libsql";
import { limits } from "../limits.ts";
import { nameFault } from "./faults.ts";

/** Writes the database as it stands at one moment into a new file, while others go on writing to it. */
export function copyDatabase(path: string, copy: string): void {
  const file = openSync(copy, "wx", 0o600);
  const native = new Database(path, { timeout: limits.databaseBusyMs });

  try {
    native.prepare("VACUUM INTO ?").run([copy]);
    fsyncSync(file);
  } catch (error) {
    // Only the copy is written, and only the original can be damaged.
    throw nameFault((error as { code?: unknown }).code === "SQLITE_FULL" ? copy : path, error);
  } finally {
    native.close();
    closeSync(file);
  }
}
