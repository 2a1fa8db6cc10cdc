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

  return new RepositoryError(code, `${context} ${reason}`, { cause: error });
}

const maxNamedPaths = 5;

/** Paths for a sentence: the first few, and how many more there are. */
export function namePaths(paths: string[]): string {
  const named = paths.slice(0, maxNamedPaths).join(", ");

  return paths.length > maxNamedPaths ? `${named} and ${paths.length - maxNamedPaths} more` : named;
}
