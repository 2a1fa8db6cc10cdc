import type { EnumRef } from "@pothos/core";
import { RepositoryError, type RepositoryErrorCode } from "../git-engine/errors.ts";
import {
  ForbiddenError,
  IdempotencyConflictError,
  InvalidInputError,
  InvalidStateError,
  ModelError,
  NotFoundError,
  RevisionConflictError,
  type Scope,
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
  ForbiddenError,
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

export const ScopeType: EnumRef<Types, Scope> = builder.enumType("Scope", {
  description: "What a named token may do. None includes another.",
  values: {
    READ: { value: "read", description: "Queries, subscriptions and downloads." },
    WRITE: { value: "write", description: "Messages, tasks, comments, uploads and other everyday changes." },
    APPROVE: {
      value: "approve",
      description: "Gates, merges, agreements, reviewers, and the settings that decide what may run.",
    },
  } as const,
});

builder.objectType(ForbiddenError, {
  name: "ForbiddenError",
  interfaces,
  description: "Your token may not do this.",
  fields: (t) => ({
    requiredScope: t.expose("requiredScope", {
      type: ScopeType,
      nullable: true,
      description: "The scope that it lacks. Null when no scope would do.",
    }),
  }),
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
    DISK_FULL: "A disk that Git writes to is full.",
    GIT_FAILED: "Git failed for another reason.",
  },
);

builder.objectType(RepositoryError, {
  name: "RepositoryError",
  interfaces,
  description: "A Git repository cannot be used as asked.",
  fields: (t) => ({ code: t.expose("code", { type: RepositoryErrorCodeType, description: "The cause." }) }),
});
