/** A failure that the user can understand and act on. Any other error is a bug, and the API masks it. */
export class ExpectedError extends Error {}

export class InvalidInputError extends ExpectedError {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export class NotFoundError extends ExpectedError {}

/** The input is fine, but the thing that it names is in no state for this. */
export class InvalidStateError extends ExpectedError {}

export class RevisionConflictError extends ExpectedError {
  constructor(
    subject: string,
    readonly currentRevision: number,
  ) {
    super(
      `This ${subject} has changed since you loaded it, so nothing was done. Look at it as it is now, then try again.`,
    );
  }
}

export class IdempotencyConflictError extends ExpectedError {
  constructor() {
    super("This idempotency key was used before with other input. Use a new key for a new request.");
  }
}

/** What a named token may do. None includes another. */
export const scopes = ["read", "write", "approve"] as const;
export type Scope = (typeof scopes)[number];

export class ForbiddenError extends ExpectedError {
  constructor(
    /** Null when no scope would do. */
    readonly requiredScope: Scope | null,
    message: string,
  ) {
    super(message);
  }
}

/** The database's file or its disk has failed. Whatever was committed before is as it was. */
export class StorageError extends ExpectedError {}

/** A model could not be reached, or refused the call. */
export class ModelError extends ExpectedError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
