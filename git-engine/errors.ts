export const repositoryErrorCodes = [
  "PATH_MISSING",
  "NOT_A_REPOSITORY",
  "NO_COMMITS",
  "DETACHED_HEAD",
  "IDENTITY_CHANGED",
  "OPERATION_IN_PROGRESS",
  "BRANCH_MISSING",
  "LFS_MISSING",
  "WORKTREE_FAILED",
  "WORKTREE_DAMAGED",
  "TARGET_MOVED",
  "TARGET_DIRTY",
  "OBJECT_MISSING",
  "DISK_FULL",
  "GIT_FAILED",
] as const;

export type RepositoryErrorCode = (typeof repositoryErrorCodes)[number];

/** Every failure of the Git engine. The message is written for the user. */
export class RepositoryError extends Error {
  override readonly name = "RepositoryError";
  readonly code: RepositoryErrorCode;

  constructor(code: RepositoryErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Gives a failure that has no name of its own, from Git or the file system, a code and a context. */
export function explain(error: unknown, code: RepositoryErrorCode, context: string): RepositoryError {
  if (error instanceof RepositoryError && error.code !== "GIT_FAILED") {
    return error;
  }

  const reason = error instanceof Error ? error.message : String(error);

  if (/^(ENOSPC|EDQUOT):/.test(reason)) {
    return new RepositoryError("DISK_FULL", `A disk is full. Make room, then try again. ${reason}`, { cause: error });
  }

  return new RepositoryError(code, `${context} ${reason}`, { cause: error });
}

/** A lock file is never removed for the user, since the command that holds it may be alive. */
export function lockedBy(lock: string, subject: string): RepositoryError {
  return new RepositoryError(
    "OPERATION_IN_PROGRESS",
    `${subject} is locked by ${lock}. Wait for the other Git command to end or, if none is running, delete that file. Then try again.`,
  );
}
