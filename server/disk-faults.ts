import { StorageError } from "./errors.ts";

const DISK_FAULTS: Record<string, string> = {
  ENOSPC: "its disk is full. Make room",
  EDQUOT: "your quota on its disk is used up. Make room",
  EROFS: "its disk is read-only. Make that writable",
};

/** Says in the user's terms when a file's disk or mode is what failed. Any other error is returned as it is. */
export function nameDiskFault(error: unknown, what = "A file"): unknown {
  const { code = "", path = what, dest = path } = (error ?? {}) as NodeJS.ErrnoException & { dest?: string };
  if (code === "EACCES")
    return new StorageError(
      `Your account has no permission for ${dest}. Check who owns it and its folder, and their modes.`,
      { cause: error },
    );

  const fault = DISK_FAULTS[code];
  if (!fault) return error;

  return new StorageError(`${dest} could not be written, because ${fault}, then try again.`, { cause: error });
}
