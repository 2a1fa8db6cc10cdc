import type Database from "libsql";
import { StorageError } from "../errors.ts";

const DAMAGED = "is damaged. Keep a copy of it, then open a backup with wardroom restore.";

const FAULTS: Record<string, string> = {
  FULL: "could not be written, because its disk is full. This change was not saved. Make room, then try again.",
  IOERR: "could not be read or written. Check that its disk works and has room, then try again.",
  READONLY: "is read-only, so this change was not saved. Make it and its folder writable, then start Wardroom again.",
  CORRUPT: DAMAGED,
  NOTADB: DAMAGED,
};

/** Runs something on the database, and says in the user's terms when its file is what failed. */
export function namingFaults<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const [, family = ""] = /^SQLITE_([A-Z]+)/.exec(String((error as { code?: unknown })?.code)) ?? [];
    const fault = FAULTS[family];

    throw fault ? new StorageError(`${path} ${fault}`, { cause: error }) : error;
  }
}

/** One immediate transaction. The driver's own hides a full disk behind the failure of a rollback that SQLite has already made. */
export function transact<Result>(native: Database.Database, work: () => Result): Result {
  native.exec("BEGIN IMMEDIATE");

  try {
    const result = work();
    native.exec("COMMIT");

    return result;
  } catch (error) {
    if (native.inTransaction) native.exec("ROLLBACK");
    throw error;
  }
}
