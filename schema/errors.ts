import { RepositoryError, type RepositoryErrorCode } from "../git-engine/errors.ts";
import {
  IdempotencyConflictError,
  InvalidInputError,
  InvalidStateError,
  ModelError,
  NotFoundError,
  RevisionConflictError,
} from "../server/errors.ts";
import { builder, type Types } from "./builder.ts";
import { enumType } from "./fields.ts";

export type ErrorClass = new (...args: never[]) => Error;

export const ErrorInterface: PothosSchemaTypes.InterfaceRef<Types, Error> = builder
  .interfaceRef<Error>("Error")
  .implement({
    description: "An expected failure. Nothing was changed.",
    fields: (t) => ({
      message: t.exposeString("message", { description: "What happened and what to do, for a person to read." }),
    }),
  });

/** What any mutation may return. */
export const commonErrors: ErrorClass[] = [
  InvalidInputError,
  NotFoundError,
  InvalidStateError,
  RevisionConflictError,
  IdempotencyConflictError,
];

const interfaces = [ErrorInterface];

builder.objectType(NotFoundError, {
  name: "NotFoundError",
  interfaces,
  description: "An id names nothing in this workspace.",
});
builder.objectType(InvalidStateError, {
  name: "InvalidStateError",
  interfaces,
  description: "This cannot be done as things stand.",
});
builder.objectType(ModelError, {
  name: "ModelError",
  interfaces,
  description: "A model could not be reached, or refused the call.",
});
builder.objectType(IdempotencyConflictError, {
  name: "IdempotencyConflictError",
  interfaces,
  description: "The idempotency key was used before with other input.",
});

builder.objectType(InvalidInputError, {
  name: "InvalidInputError",
  interfaces,
  description: "A value is missing, malformed or past a limit.",
  fields: (t) => ({ field: t.exposeString("field", { description: "The input field at fault." }) }),
});

builder.objectType(RevisionConflictError, {
  name: "RevisionConflictError",
  interfaces,
  description: "It has changed since the revision that you expected.",
  fields: (t) => ({ currentRevision: t.exposeInt("currentRevision", { description: "Its revision now." }) }),
});

const RepositoryErrorCodeType = enumType<RepositoryErrorCode>(
  "RepositoryErrorCode",
  "What is wrong with a repository.",
  {
    PATH_MISSING: "The folder does not exist.",
    NOT_A_REPOSITORY: "The folder is not a Git working tree.",
    NO_COMMITS: "It has no commits yet.",
    DETACHED_HEAD: "It is on no branch, and none was named.",
    IDENTITY_CHANGED: "The folder now holds another repository.",
    OPERATION_IN_PROGRESS: "A rebase, merge or other Git operation is unfinished.",
    BRANCH_MISSING: "There is no such branch.",
    LFS_MISSING: "It uses Git LFS, which is not installed.",
    WORKTREE_FAILED: "A worktree could not be made.",
    WORKTREE_DAMAGED: "A worktree is gone, or holds what cannot be committed.",
    TARGET_MOVED: "The branch is not at the expected commit.",
    TARGET_DIRTY: "The branch's checkout has changes that a merge would disturb.",
    OBJECT_MISSING: "Git no longer has the commit.",
    GIT_FAILED: "Git failed for another reason.",
  },
);

builder.objectType(RepositoryError, {
  name: "RepositoryError",
  interfaces,
  description: "A Git repository cannot be used as asked.",
  fields: (t) => ({ code: t.expose("code", { type: RepositoryErrorCodeType, description: "The cause." }) }),
});
