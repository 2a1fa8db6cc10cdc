import type Database from "libsql";
import { messageOf, StorageError } from "../errors.ts";

/** The database takes no writes for now, and is itself sound. */
export class UnwritableError extends StorageError {
  constructor(
    /** What is wrong, without the advice to whoever asked for the write. */
    readonly problem: string,
    advice: string,
    cause: unknown,
  ) {
    super(`${problem} ${advice}`, { cause });
  }
}

const DAMAGE = ["CORRUPT", "NOTADB"];
// SQLite gives those two files the mode of the database, so an attempt to open a read-only one leaves them read-only.
const MAKE_WRITABLE = "Make it, its folder and any -wal and -shm file beside it writable, then start Wardroom again.";

const REFUSALS: Record<string, [problem: string, advice: string]> = {
  FULL: ["could not be written, because its disk is full.", "This change was not saved. Make room, then try again."],
  IOERR: ["could not be read or written.", "Check that its disk works and has room, then try again."],
  BUSY: ["is locked by another program.", "This change was not saved. Close that program, then try again."],
  READONLY: ["is read-only.", `This change was not saved. ${MAKE_WRITABLE}`],
  CANTOPEN: ["could not be opened for writing.", MAKE_WRITABLE],
};

/** Runs something on the database, and says in the user's terms when its file is what failed. */
export function namingFaults<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw nameFault(path, error);
  }
}

/** An error that is not the file's is returned as it is. */
export function nameFault(path: string, cause: unknown): unknown {
  // A request that was waiting for Git or the network when the server stopped. Its caller has been cut off already.
  if (messageOf(cause) === "The database connection is not open")
    return new StorageError("The server has stopped. Start it, then try again.", { cause });

  const family = familyOf(cause);
  const refusal = REFUSALS[family];
  if (refusal) return new UnwritableError(`${path} ${refusal[0]}`, refusal[1], cause);
  if (!DAMAGE.includes(family)) return cause;

  return new StorageError(`${path} is damaged. Keep a copy of it, then open a backup with \`wardroom restore\`.`, {
    cause,
  });
}

export function isLocked(error: unknown): boolean {
  return error instanceof UnwritableError && familyOf(error.cause) === "BUSY";
}

function familyOf(error: unknown): string {
  // The driver gives no code when it cannot open the file.
  if (messageOf(error).startsWith("ConnectionFailed(")) return "CANTOPEN";

  return /^SQLITE_([A-Z]+)/.exec(String((error as { code?: unknown })?.code))?.[1] ?? "";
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
