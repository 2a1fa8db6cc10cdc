/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What `acceptDelivery` takes. */
export type AcceptDeliveryInput = {
  /** The delivery's commit. */
  commit: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What an activity is. */
export type ActivityKind =
  /** The agent's words. */
  | 'MESSAGE'
  /** Something that the user should know, such as a retry. */
  | 'NOTICE'
  /** The model's reasoning. */
  | 'REASONING'
  /** A tool call. */
  | 'TOOL';

/** How a tool call stands. */
export type ActivityStatus =
  /** It failed, and the model was told. */
  | 'FAILED'
  /** Its run ended first. */
  | 'INTERRUPTED'
  /** It is under way, or waits at a gate. */
  | 'RUNNING'
  /** It ended well. Other kinds of activity are always this. */
  | 'SUCCEEDED';

/** Who did something. */
export type ActorKind =
  /** A room's member. */
  | 'MEMBER'
  /** Wardroom itself. */
  | 'SERVER'
  /** The user. */
  | 'USER';

/** What `addProject` takes. */
export type AddProjectInput = {
  /** Run by the server on each delivery. */
  checkCommands?: Array<string> | null | undefined;
  /** The target of a task that names none. */
  defaultBranch?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** If it has no commits, commits its files first. */
  makeFirstCommit?: boolean | null | undefined;
  /** What to call it. */
  name?: string | null | undefined;
  /** Any folder in the repository, on the server's machine. */
  path: string;
  /** Runs first in each new checkout. Null means none. */
  setupCommand?: string | null | undefined;
};

/** What `answerGate` takes. */
export type AnswerGateInput = {
  /** Words for the agent, such as why not. */
  answer?: string | null | undefined;
  /** Yes or no. */
  approve: boolean;
  /** The key of one of its `choices`. */
  choice?: string | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `cancelTask` takes. */
export type CancelTaskInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** Where a check comes from. */
export type CheckOrigin =
  /** The project's settings. */
  | 'PROJECT'
  /** It is the project's set-up command. */
  | 'SETUP'
  /** The user gave it for this task. */
  | 'TASK';

/** A check's result. */
export type CheckStatus =
  /** It did not. */
  | 'FAILED'
  /** It was cancelled, or the server stopped under it. */
  | 'INTERRUPTED'
  /** It exited with 0. */
  | 'PASSED'
  /** It has not started. */
  | 'PENDING'
  /** It is under way. */
  | 'RUNNING'
  /** What came before it stopped it from running. */
  | 'SKIPPED'
  /** It changed tracked files, so it says nothing about the commit. */
  | 'VOID';

/** What `closePullRequest` takes. */
export type ClosePullRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `connectModel` takes. */
export type ConnectModelInput = {
  /** Left out, the key already saved for this URL is used, if any. */
  apiKey?: string | null | undefined;
  /** The root of an OpenAI-compatible API, usually ending in /v1. */
  baseUrl: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Makes it the workspace's default. */
  makeDefault?: boolean | null | undefined;
  /** The model's name at the endpoint. */
  model: string;
  /** Marks its replies as canned, which every screen then says. */
  scripted?: boolean | null | undefined;
};

/** What `createRoom` takes. */
export type CreateRoomInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to call it. */
  name: string;
  /** The projects that it may use. */
  projectIds?: Array<string> | null | undefined;
};

/** A side of a diff. */
export type DiffSide =
  /** The changed commit. */
  | 'AFTER'
  /** The base commit. */
  | 'BEFORE';

/** What `discoverModels` takes. */
export type DiscoverModelsInput = {
  /** Left out, the key already saved for this URL is used, if any. */
  apiKey?: string | null | undefined;
  /** The root of an OpenAI-compatible API, usually ending in /v1. */
  baseUrl: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What happened to a file. */
export type FileStatus =
  /** It is new. */
  | 'ADDED'
  /** It is gone. */
  | 'DELETED'
  /** Its content or mode changed. */
  | 'MODIFIED'
  /** It moved, and may have changed too. */
  | 'RENAMED';

/** How a gate stands. */
export type GateStatus =
  /** The user said yes. */
  | 'APPROVED'
  /** The user said no. */
  | 'DENIED'
  /** It waits for the user. */
  | 'PENDING'
  /** Its run ended before an answer came. */
  | 'WITHDRAWN';

/** What `inspectRepository` takes. */
export type InspectRepositoryInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Any folder in the repository, on the server's machine. */
  path: string;
};

/** What the user wants of a message. */
export type Intent =
  /** Leaves it to the room, whose coordinator answers. */
  | 'AUTO'
  /** Asks for an answer, and changes no code. */
  | 'DISCUSS'
  /** Starts a task. */
  | 'EXECUTE'
  /** Wakes nobody. */
  | 'NOTE';

/** A reason for the merge gate to be closed. */
export type MergeBlockerKind =
  /** A check, or set-up, failed. */
  | 'CHECK_FAILED'
  /** A check has no result on this commit. */
  | 'CHECK_MISSING'
  /** A check, or set-up, changed tracked files. */
  | 'CHECK_VOID'
  /** The commit is not the latest delivery. */
  | 'COMMIT_OUTDATED'
  /** The user has not accepted this delivery. */
  | 'NOT_ACCEPTED'
  /** The pull request is closed or merged. */
  | 'NOT_OPEN'
  /** This commit has no valid review. */
  | 'REVIEW_MISSING'
  /** The reviewer asked for changes. */
  | 'REVIEW_REJECTED'
  /** The target's checkout has uncommitted changes, or files that the merge would overwrite. */
  | 'TARGET_DIRTY'
  /** The target is not at the expected commit. */
  | 'TARGET_MOVED'
  /** The repository or branch is missing, or Git is busy with it. */
  | 'TARGET_UNAVAILABLE'
  /** Its task is at work, or stopped short. */
  | 'TASK_UNFINISHED'
  /** No check of the user's ran, and they have not consented to that. */
  | 'UNVERIFIED';

/** What `mergePullRequest` takes. */
export type MergePullRequestInput = {
  /** Accepts the delivery too. */
  accept?: boolean | null | undefined;
  /** Consents to merging although no check of the user's ran. */
  allowUnverified?: boolean | null | undefined;
  /** The commit to land. */
  commit: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** Where the target must be: the commit's `baseCommit`. */
  expectedTargetCommit: string;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** Where live text comes from. */
export type OutputChannel =
  /** A command's output. */
  | 'COMMAND'
  /** The model's reasoning. */
  | 'REASONING'
  /** The model's reply. */
  | 'TEXT';

/** How a pull request stands. */
export type PullRequestState =
  /** The user set it aside. */
  | 'CLOSED'
  /** It landed. */
  | 'MERGED'
  /** It may still land. */
  | 'OPEN';

/** What `reopenPullRequest` takes. */
export type ReopenPullRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `requestChanges` takes. */
export type RequestChangesInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The user's own words for the developer. */
  instructions?: string | null | undefined;
};

/** What `retryTask` takes. */
export type RetryTaskInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What an agent is for. */
export type Role =
  /** Answers the user. */
  | 'COORDINATOR'
  /** Carries out tasks. */
  | 'DEVELOPER'
  /** Reviews deliveries. */
  | 'REVIEWER';

/** How a room came to be. */
export type RoomKind =
  /** The user created it. */
  | 'CUSTOM'
  /** The one room that spans all projects. */
  | 'GENERAL'
  /** A project's own room. */
  | 'HOME';

/** What a run executes. */
export type RunKind =
  /** A check. */
  | 'CHECK'
  /** A developer's turn. */
  | 'DEVELOPMENT'
  /** A member's answer in a room. */
  | 'DISCUSSION'
  /** A reviewer's turn. */
  | 'REVIEW'
  /** A project's set-up command. */
  | 'SETUP';

/** How a run stands. */
export type RunStatus =
  /** The user stopped it. */
  | 'CANCELLED'
  /** It ended with an error. */
  | 'FAILED'
  /** The server stopped under it. */
  | 'INTERRUPTED'
  /** It is under way. */
  | 'RUNNING'
  /** It ended well. */
  | 'SUCCEEDED'
  /** It waits at a gate. */
  | 'WAITING';

/** What `sendMessage` takes. */
export type SendMessageInput = {
  /** Markdown. */
  body: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** AUTO, unless given. */
  intent?: Intent | null | undefined;
  /** For EXECUTE, when the room has several projects. */
  projectId?: string | null | undefined;
  /** Where to say it. */
  roomId: string;
  /** For EXECUTE: the branch to start from and land on, instead of the project's default. */
  targetBranch?: string | null | undefined;
};

/** How far a task has come. */
export type TaskStage =
  /** Running the checks on that commit. */
  | 'CHECK'
  /** The developer's turn. */
  | 'DEVELOP'
  /** With the user, to merge or send back. */
  | 'LAND'
  /** Committing the worktree's files. */
  | 'PIN'
  /** Making its worktree and running set-up. */
  | 'PREPARE'
  /** The reviewer's turn. */
  | 'REVIEW';

/** How a task stands. */
export type TaskState =
  /** Its delivery passed checks and review. */
  | 'AWAITING_ACCEPTANCE'
  /** The user stopped it. Its work is kept. */
  | 'CANCELLED'
  /** It landed. */
  | 'COMPLETED'
  /** A step failed, and can be retried. */
  | 'FAILED'
  /** A gate waits for the user's approval. */
  | 'NEEDS_APPROVAL'
  /** The agent asked a question, or checks or review hold the delivery and the user decides what comes next. */
  | 'NEEDS_INPUT'
  /** It waits for a slot. */
  | 'QUEUED'
  /** Something of it outlived an earlier server, and holds its slot. */
  | 'RECOVERY_REQUIRED'
  /** A step is under way. */
  | 'RUNNING'
  /** It was cancelled, and its processes are not yet confirmed gone. */
  | 'STOPPING';

/** What `updateMember` takes. */
export type UpdateMemberInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Its own model. Null goes back to its agent's. */
  modelId?: string | null | undefined;
  /** Its new name. */
  name?: string | null | undefined;
};

/** What `updateProject` takes. */
export type UpdateProjectInput = {
  /** Run by the server on each delivery. */
  checkCommands?: Array<string> | null | undefined;
  /** The target of a task that names none. */
  defaultBranch?: string | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to call it. */
  name?: string | null | undefined;
  /** Where the same repository is now, after a move. */
  path?: string | null | undefined;
  /** False lets new tasks land without review, which their receipts then say. */
  reviewRequired?: boolean | null | undefined;
  /** Runs first in each new checkout. Null means none. */
  setupCommand?: string | null | undefined;
};

/** What `updateRoom` takes. */
export type UpdateRoomInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Its new name. */
  name?: string | null | undefined;
  /** All the projects that it may use from now on. */
  projectIds?: Array<string> | null | undefined;
};

/** What `updateWorkspace` takes. */
export type UpdateWorkspaceInput = {
  /** For members with no model of their own. */
  defaultModelId?: string | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** How many tasks may run at once. */
  maxRunningTasks?: number | null | undefined;
};

/** A reviewer's decision. */
export type Verdict =
  /** The commit may land. */
  | 'APPROVE'
  /** It may not. */
  | 'REQUEST_CHANGES';

/** What the checks say of a commit. */
export type Verification =
  /** At least one did not pass. */
  | 'FAILED'
  /** All passed. */
  | 'PASSED'
  /** They have not finished. */
  | 'PENDING'
  /** None of the user's ran. */
  | 'UNVERIFIED';

export type EventCursorQueryVariables = Exact<{ [key: string]: never; }>;


export type EventCursorQuery = { workspace: { id: string, eventCursor: string } };

type Refusal_IdempotencyConflictError_Fragment = { message: string };

type Refusal_InvalidInputError_Fragment = { message: string };

type Refusal_InvalidStateError_Fragment = { message: string };

type Refusal_MergeBlockedError_Fragment = { message: string };

type Refusal_ModelError_Fragment = { message: string };

type Refusal_NotFoundError_Fragment = { message: string };

type Refusal_RepositoryError_Fragment = { message: string };

type Refusal_RevisionConflictError_Fragment = { message: string };

export type RefusalFragment =
  | Refusal_IdempotencyConflictError_Fragment
  | Refusal_InvalidInputError_Fragment
  | Refusal_InvalidStateError_Fragment
  | Refusal_MergeBlockedError_Fragment
  | Refusal_ModelError_Fragment
  | Refusal_NotFoundError_Fragment
  | Refusal_RepositoryError_Fragment
  | Refusal_RevisionConflictError_Fragment
;

export type EarlierPagesFragment = { hasPreviousPage: boolean, startCursor: string | null };

export type LaterPagesFragment = { hasNextPage: boolean, endCursor: string | null };

export type GateCardFragment = { id: string, createdAt: string, revision: number, subject: string, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number } | null };

export type AnswerGateMutationVariables = Exact<{
  input: AnswerGateInput;
}>;


export type AnswerGateMutation = { result:
    | { __typename: 'Gate' }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveGateFragment = { status: GateStatus, id: string, createdAt: string, revision: number, subject: string, room: { id: string } | null, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number } | null };

export type TaskRowFragment = { id: string, createdAt: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, project: { id: string, name: string } };

export type InboxQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type InboxQuery = { tasks: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DiscoverModelsMutationVariables = Exact<{
  input: DiscoverModelsInput;
}>;


export type DiscoverModelsMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'ModelError', message: string }
    | { __typename: 'ModelListing', names: Array<string> }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ConnectModelMutationVariables = Exact<{
  input: ConnectModelInput;
}>;


export type ConnectModelMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Model' }
    | { __typename: 'ModelError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveModelFragment = { id: string, name: string, provider: { id: string, baseUrl: string, hasKey: boolean, scripted: boolean } };

export type LiveProviderFragment = { id: string, baseUrl: string, hasKey: boolean, scripted: boolean };

export type ProviderSummaryFragment = { id: string, baseUrl: string, hasKey: boolean, scripted: boolean };

export type ModelChoiceFragment = { id: string, name: string, provider: { id: string, baseUrl: string, hasKey: boolean, scripted: boolean } };

export type ModelsQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelsQuery = { models: { edges: Array<{ node: { id: string, name: string, provider: { id: string, baseUrl: string, hasKey: boolean, scripted: boolean } } }> } };

export type InspectionFragment = { root: string, name: string, hasCommits: boolean, branch: string | null, branches: Array<string>, warnings: Array<string>, setup: { command: string, source: string } | null, checks: Array<{ command: string, source: string }>, project: { id: string, name: string, homeRoom: { id: string } } | null };

export type InspectRepositoryMutationVariables = Exact<{
  input: InspectRepositoryInput;
}>;


export type InspectRepositoryMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RepositoryInspection', root: string, name: string, hasCommits: boolean, branch: string | null, branches: Array<string>, warnings: Array<string>, setup: { command: string, source: string } | null, checks: Array<{ command: string, source: string }>, project: { id: string, name: string, homeRoom: { id: string } } | null }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type AddProjectMutationVariables = Exact<{
  input: AddProjectInput;
}>;


export type AddProjectMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project', id: string, homeRoom: { id: string } }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type BranchesQueryVariables = Exact<{
  id: string;
}>;


export type BranchesQuery = { project: { id: string, branches: Array<string> } | null };

export type LiveProjectFragment = { id: string, createdAt: string, name: string, defaultBranch: string, revision: number, path: string, setupCommand: string | null, checkCommands: Array<string>, reviewRequired: boolean, homeRoom: { id: string } };

export type LiveVersionFragment = { id: string, createdAt: string, number: number, commit: string, project: { id: string }, pullRequest: { id: string, title: string, task: { id: string } } | null };

export type ProjectQueryVariables = Exact<{
  id: string;
}>;


export type ProjectQuery = { project: { id: string, createdAt: string, name: string, defaultBranch: string, revision: number, path: string, setupCommand: string | null, checkCommands: Array<string>, reviewRequired: boolean, problem: { message: string } | null, homeRoom: { id: string } } | null };

export type ProjectSettingsFragment = { id: string, revision: number, name: string, path: string, defaultBranch: string, setupCommand: string | null, checkCommands: Array<string>, reviewRequired: boolean };

export type UpdateProjectMutationVariables = Exact<{
  input: UpdateProjectInput;
}>;


export type UpdateProjectMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type VersionRowFragment = { id: string, createdAt: string, number: number, commit: string, pullRequest: { id: string, title: string, task: { id: string } } | null };

export type VersionsQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type VersionsQuery = { project: { id: string, versions: { edges: Array<{ node: { id: string, createdAt: string, number: number, commit: string, pullRequest: { id: string, title: string, task: { id: string } } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type ChangedFileFragment = { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean };

export type DeliveryFilesQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type DeliveryFilesQuery = { node:
    | { __typename: 'Activity', id: string }
    | { __typename: 'Agent', id: string }
    | { __typename: 'Check', id: string }
    | { __typename: 'Delivery', id: string, files: { edges: Array<{ node: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelCall', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Provider', id: string }
    | { __typename: 'PullRequest', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Room', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Task', id: string }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null };

export type DeliveryPatchQueryVariables = Exact<{
  id: string;
  path: string;
}>;


export type DeliveryPatchQuery = { node:
    | { __typename: 'Activity', id: string }
    | { __typename: 'Agent', id: string }
    | { __typename: 'Check', id: string }
    | { __typename: 'Delivery', id: string, patch: { text: string, truncated: boolean } | null }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelCall', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Provider', id: string }
    | { __typename: 'PullRequest', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Room', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Task', id: string }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null };

export type CheckRowFragment = { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null };

export type DeliveryChecksFragment = { id: string, commit: string, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } };

export type DeliveryEvidenceFragment = { number: number, commit: string, summary: string, id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } };

export type PullRequestPaneFragment = { id: string, revision: number, state: PullRequestState, accepted: boolean, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } }, deliveries: { edges: Array<{ node: { id: string, number: number, commit: string } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, receipt: { previousCommit: string, unverified: boolean, developer: string, developerModel: string, mergedBy: string, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, actions: { accept: { open: boolean, reason: string | null }, merge: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } };

export type EarlierDeliveryQueryVariables = Exact<{
  id: string;
}>;


export type EarlierDeliveryQuery = { node:
    | { __typename: 'Activity', id: string }
    | { __typename: 'Agent', id: string }
    | { __typename: 'Check', id: string }
    | { __typename: 'Delivery', id: string, number: number, commit: string, summary: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelCall', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Provider', id: string }
    | { __typename: 'PullRequest', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Room', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Task', id: string }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null };

export type EvidenceFragment = { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null };

export type FindingFragment = { path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string };

export type LivePullRequestFragment = { id: string, createdAt: string, number: number, title: string, state: PullRequestState, revision: number, accepted: boolean, targetBranch: string, project: { id: string }, task: { id: string, pullRequest: { id: string } | null }, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } }, deliveries: { edges: Array<{ node: { id: string, number: number, commit: string } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, receipt: { previousCommit: string, unverified: boolean, developer: string, developerModel: string, mergedBy: string, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, actions: { accept: { open: boolean, reason: string | null }, merge: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } };

export type PullActionsFragment = { id: string, revision: number, state: PullRequestState, accepted: boolean, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification }, actions: { accept: { open: boolean, reason: string | null }, merge: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } };

export type AcceptDeliveryMutationVariables = Exact<{
  input: AcceptDeliveryInput;
}>;


export type AcceptDeliveryMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type MergePullRequestMutationVariables = Exact<{
  input: MergePullRequestInput;
}>;


export type MergePullRequestMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'MergeBlockedError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ClosePullRequestMutationVariables = Exact<{
  input: ClosePullRequestInput;
}>;


export type ClosePullRequestMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ReopenPullRequestMutationVariables = Exact<{
  input: ReopenPullRequestInput;
}>;


export type ReopenPullRequestMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type PullRequestRowFragment = { id: string, createdAt: string, number: number, title: string, state: PullRequestState, task: { id: string } };

export type PullRequestsQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type PullRequestsQuery = { project: { id: string, pullRequests: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, state: PullRequestState, task: { id: string } } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type VersionReceiptFragment = { id: string, createdAt: string, number: number, branch: string, commit: string, receipt: { previousCommit: string, unverified: boolean, developer: string, developerModel: string, mergedBy: string, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null };

export type RequestChangesMutationVariables = Exact<{
  input: RequestChangesInput;
}>;


export type RequestChangesMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ReviewReportFragment = { id: string, commit: string, verdict: Verdict | null, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> };

export type MergeBlockersQueryVariables = Exact<{
  id: string;
}>;


export type MergeBlockersQuery = { pullRequest: { id: string, mergeBlockers: Array<{ kind: MergeBlockerKind, message: string }> } | null };

export type AuthorFragment = { id: string, name: string, agent: { id: string, role: Role } };

export type ComposerRoomFragment = { id: string, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } } }> } };

export type LiveRoomCountsFragment = { room: { id: string, attentionCount: number, runningCount: number } | null };

export type LiveRoomFragment = { id: string, createdAt: string, name: string, kind: RoomKind, attentionCount: number, runningCount: number, revision: number, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } } }> } };

export type LiveMemberFragment = { revision: number, id: string, name: string, room: { id: string }, model: { id: string } | null, agent: { id: string, role: Role } };

export type LiveMessageFragment = { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, body: string, room: { id: string }, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number } | null, card: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, reason: string | null, project: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null } } | null } | null };

export type MessageRowFragment = { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, body: string, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number } | null, card: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, reason: string | null, project: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null } } | null } | null };

export type TurnFragment = { id: string, createdAt: string, member: { id: string, name: string, agent: { id: string, role: Role } } | null };

export type CreateRoomMutationVariables = Exact<{
  input: CreateRoomInput;
}>;


export type CreateRoomMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Room', id: string }
   };

export type SendMessageMutationVariables = Exact<{
  input: SendMessageInput;
}>;


export type SendMessageMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RoomQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type RoomQuery = { room: { id: string, members: { edges: Array<{ node: { id: string, name: string, agent: { id: string, role: Role } } }> }, gates: { edges: Array<{ node: { id: string, createdAt: string, revision: number, subject: string, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number } | null } }> }, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } } }> }, messages: { edges: Array<{ node: { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, body: string, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number } | null, card: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, reason: string | null, project: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null } } | null } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } }, activeTurns: { edges: Array<{ node: { id: string, createdAt: string, member: { id: string, name: string, agent: { id: string, role: Role } } | null } }> } } | null };

export type RoomSettingsFragment = { revision: number, name: string, kind: RoomKind, id: string, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } } }> } };

export type MemberSettingsFragment = { revision: number, id: string, name: string, model: { id: string } | null, agent: { id: string, role: Role } };

export type RoomSettingsScreenQueryVariables = Exact<{
  id: string;
}>;


export type RoomSettingsScreenQuery = { room: { revision: number, name: string, kind: RoomKind, id: string, members: { edges: Array<{ node: { revision: number, id: string, name: string, model: { id: string } | null, agent: { id: string, role: Role } } }> }, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } } }> } } | null };

export type UpdateRoomMutationVariables = Exact<{
  input: UpdateRoomInput;
}>;


export type UpdateRoomMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Room' }
   };

export type UpdateMemberMutationVariables = Exact<{
  input: UpdateMemberInput;
}>;


export type UpdateMemberMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Member' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type TimelineRoomFragment = { id: string, messages: { edges: Array<{ node: { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, body: string, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number } | null, card: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, reason: string | null, project: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null } } | null } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } }, activeTurns: { edges: Array<{ node: { id: string, createdAt: string, member: { id: string, name: string, agent: { id: string, role: Role } } | null } }> } };

export type ActivityRowFragment = { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string } };

export type ToolOutputQueryVariables = Exact<{
  id: string;
}>;


export type ToolOutputQuery = { node:
    | { __typename: 'Activity', output: string | null, id: string }
    | { __typename: 'Agent', id: string }
    | { __typename: 'Check', id: string }
    | { __typename: 'Delivery', id: string }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelCall', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Provider', id: string }
    | { __typename: 'PullRequest', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Room', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Task', id: string }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null };

export type RunSummaryFragment = { id: string, createdAt: string, endedAt: string | null, kind: RunKind, status: RunStatus, modelName: string | null, command: string | null, exitCode: number | null, error: string | null, member: { id: string, name: string, agent: { id: string, role: Role } } | null };

export type TaskActivityQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type TaskActivityQuery = { task: { id: string, activeRun: { id: string } | null, runs: { edges: Array<{ node: { id: string, createdAt: string, endedAt: string | null, kind: RunKind, status: RunStatus, modelName: string | null, command: string | null, exitCode: number | null, error: string | null, member: { id: string, name: string, agent: { id: string, role: Role } } | null } }> }, activities: { edges: Array<{ node: { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string } } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type LiveRunFragment = { id: string, createdAt: string, endedAt: string | null, kind: RunKind, status: RunStatus, modelName: string | null, command: string | null, exitCode: number | null, error: string | null, room: { id: string } | null, task: { id: string, activeRun: { id: string } | null } | null, member: { id: string, name: string, agent: { id: string, role: Role } } | null };

export type LiveActivityFragment = { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string, task: { id: string } | null } };

export type RunLogQueryVariables = Exact<{
  id: string;
}>;


export type RunLogQuery = { node:
    | { __typename: 'Activity', id: string }
    | { __typename: 'Agent', id: string }
    | { __typename: 'Check', id: string }
    | { __typename: 'Delivery', id: string }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelCall', id: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'Provider', id: string }
    | { __typename: 'PullRequest', id: string }
    | { __typename: 'Review', id: string }
    | { __typename: 'Room', id: string }
    | { __typename: 'Run', id: string, log: { text: string, offset: number, truncated: boolean, downloadUrl: string } | null }
    | { __typename: 'Task', id: string }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null };

export type RunOutputSubscriptionVariables = Exact<{
  runId: string;
}>;


export type RunOutputSubscription = { runOutput: { channel: OutputChannel, reset: boolean, text: string } };

export type SearchMessagesQueryVariables = Exact<{
  query: string;
}>;


export type SearchMessagesQuery = { searchMessages: { edges: Array<{ node: { id: string, createdAt: string, authorKind: ActorKind, body: string, member: { id: string, name: string } | null, room: { id: string, name: string } } }>, pageInfo: { hasPreviousPage: boolean } } };

export type WorkspaceSettingsFragment = { id: string, revision: number, maxRunningTasks: number, defaultModel: { id: string } | null };

export type SettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type SettingsQuery = { workspace: { dataFolder: string, id: string, revision: number, maxRunningTasks: number, defaultModel: { id: string } | null } };

export type UpdateWorkspaceMutationVariables = Exact<{
  input: UpdateWorkspaceInput;
}>;


export type UpdateWorkspaceMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Workspace' }
   };

export type LiveWorkspaceFragment = { workspace: { id: string, scripted: boolean, attentionCount: number, revision: number, maxRunningTasks: number, defaultModel: { id: string, name: string } | null } };

export type RoomLinkFragment = { id: string, createdAt: string, name: string, kind: RoomKind, attentionCount: number, runningCount: number };

export type WorkspaceStatusFragment = { id: string, scripted: boolean, attentionCount: number, defaultModel: { id: string, name: string } | null };

export type ProjectChoiceFragment = { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } };

export type WorkspaceQueryVariables = Exact<{ [key: string]: never; }>;


export type WorkspaceQuery = { workspace: { id: string, scripted: boolean, attentionCount: number, defaultModel: { id: string, name: string } | null } };

export type RoomsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RoomsQuery = { rooms: { edges: Array<{ node: { id: string, createdAt: string, name: string, kind: RoomKind, attentionCount: number, runningCount: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProjectsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ProjectsQuery = { projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, homeRoom: { id: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LiveTaskFragment = { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, reason: string | null, revision: number, createdAt: string, goal: string, summary: string | null, targetBranch: string, baseCommit: string | null, worktreePath: string | null, project: { id: string, name: string }, pullRequest: { id: string, revision: number, state: PullRequestState, accepted: boolean, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, fileCount: number, additions: number, deletions: number, number: number, summary: string, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } }, deliveries: { edges: Array<{ node: { id: string, number: number, commit: string } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, receipt: { previousCommit: string, unverified: boolean, developer: string, developerModel: string, mergedBy: string, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, actions: { accept: { open: boolean, reason: string | null }, merge: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } } | null, actions: { cancel: { open: boolean }, retry: { open: boolean } }, room: { id: string, name: string }, sourceMessage: { id: string } | null, configuration: { setupCommand: string | null, checkCommands: Array<string>, allowCommands: boolean, developer: { name: string, modelName: string, instructions: string }, reviewer: { name: string, modelName: string, instructions: string } | null } };

export type TaskCardFragment = { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needsUser: boolean, reason: string | null, project: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null } } | null };

export type ProfileFragment = { name: string, modelName: string, instructions: string };

export type TaskDetailsFragment = { id: string, createdAt: string, goal: string, summary: string | null, targetBranch: string, baseCommit: string | null, worktreePath: string | null, project: { id: string, name: string }, room: { id: string, name: string }, sourceMessage: { id: string } | null, configuration: { setupCommand: string | null, checkCommands: Array<string>, allowCommands: boolean, developer: { name: string, modelName: string, instructions: string }, reviewer: { name: string, modelName: string, instructions: string } | null } };

export type TaskOutcomeFragment = { id: string, revision: number, number: number, title: string, state: TaskState, stage: TaskStage, reason: string | null, actions: { cancel: { open: boolean }, retry: { open: boolean } }, pullRequest: { id: string, revision: number, state: PullRequestState, accepted: boolean, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } }, deliveries: { edges: Array<{ node: { id: string, number: number, commit: string } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, receipt: { previousCommit: string, unverified: boolean, developer: string, developerModel: string, mergedBy: string, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, actions: { accept: { open: boolean, reason: string | null }, merge: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } } | null };

export type CancelTaskMutationVariables = Exact<{
  input: CancelTaskInput;
}>;


export type CancelTaskMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type RetryTaskMutationVariables = Exact<{
  input: RetryTaskInput;
}>;


export type RetryTaskMutation = { result:
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type TaskPaneQueryVariables = Exact<{
  id: string;
}>;


export type TaskPaneQuery = { task: { id: string, revision: number, number: number, title: string, state: TaskState, stage: TaskStage, reason: string | null, createdAt: string, goal: string, summary: string | null, targetBranch: string, baseCommit: string | null, worktreePath: string | null, gates: { edges: Array<{ node: { id: string, createdAt: string, revision: number, subject: string, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number } | null } }> }, actions: { cancel: { open: boolean }, retry: { open: boolean } }, pullRequest: { id: string, revision: number, state: PullRequestState, accepted: boolean, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, commit: string, summary: string, limitations: Array<string>, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, run: { id: string, endedAt: string | null } | null } }> } }, deliveries: { edges: Array<{ node: { id: string, number: number, commit: string } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, receipt: { previousCommit: string, unverified: boolean, developer: string, developerModel: string, mergedBy: string, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, actions: { accept: { open: boolean, reason: string | null }, merge: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } } | null, project: { id: string, name: string }, room: { id: string, name: string }, sourceMessage: { id: string } | null, configuration: { setupCommand: string | null, checkCommands: Array<string>, allowCommands: boolean, developer: { name: string, modelName: string, instructions: string }, reviewer: { name: string, modelName: string, instructions: string } | null } } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const RefusalFragmentDoc = new TypedDocumentString(`
    fragment Refusal on Error {
  message
}
    `, {"fragmentName":"Refusal"}) as unknown as TypedDocumentString<RefusalFragment, unknown>;
export const LaterPagesFragmentDoc = new TypedDocumentString(`
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"LaterPages"}) as unknown as TypedDocumentString<LaterPagesFragment, unknown>;
export const GateCardFragmentDoc = new TypedDocumentString(`
    fragment GateCard on Gate {
  id
  createdAt
  revision
  subject
  run {
    id
    member {
      id
      name
    }
  }
  task {
    id
    number
  }
}
    `, {"fragmentName":"GateCard"}) as unknown as TypedDocumentString<GateCardFragment, unknown>;
export const LiveGateFragmentDoc = new TypedDocumentString(`
    fragment LiveGate on Gate {
  ...GateCard
  status
  room {
    id
  }
}
    fragment GateCard on Gate {
  id
  createdAt
  revision
  subject
  run {
    id
    member {
      id
      name
    }
  }
  task {
    id
    number
  }
}`, {"fragmentName":"LiveGate"}) as unknown as TypedDocumentString<LiveGateFragment, unknown>;
export const ProviderSummaryFragmentDoc = new TypedDocumentString(`
    fragment ProviderSummary on Provider {
  id
  baseUrl
  hasKey
  scripted
}
    `, {"fragmentName":"ProviderSummary"}) as unknown as TypedDocumentString<ProviderSummaryFragment, unknown>;
export const ModelChoiceFragmentDoc = new TypedDocumentString(`
    fragment ModelChoice on Model {
  id
  name
  provider {
    ...ProviderSummary
  }
}
    fragment ProviderSummary on Provider {
  id
  baseUrl
  hasKey
  scripted
}`, {"fragmentName":"ModelChoice"}) as unknown as TypedDocumentString<ModelChoiceFragment, unknown>;
export const LiveModelFragmentDoc = new TypedDocumentString(`
    fragment LiveModel on Model {
  ...ModelChoice
}
    fragment ProviderSummary on Provider {
  id
  baseUrl
  hasKey
  scripted
}
fragment ModelChoice on Model {
  id
  name
  provider {
    ...ProviderSummary
  }
}`, {"fragmentName":"LiveModel"}) as unknown as TypedDocumentString<LiveModelFragment, unknown>;
export const LiveProviderFragmentDoc = new TypedDocumentString(`
    fragment LiveProvider on Provider {
  ...ProviderSummary
}
    fragment ProviderSummary on Provider {
  id
  baseUrl
  hasKey
  scripted
}`, {"fragmentName":"LiveProvider"}) as unknown as TypedDocumentString<LiveProviderFragment, unknown>;
export const InspectionFragmentDoc = new TypedDocumentString(`
    fragment Inspection on RepositoryInspection {
  root
  name
  hasCommits
  branch
  branches
  setup {
    command
    source
  }
  checks {
    command
    source
  }
  warnings
  project {
    id
    name
    homeRoom {
      id
    }
  }
}
    `, {"fragmentName":"Inspection"}) as unknown as TypedDocumentString<InspectionFragment, unknown>;
export const ProjectChoiceFragmentDoc = new TypedDocumentString(`
    fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}
    `, {"fragmentName":"ProjectChoice"}) as unknown as TypedDocumentString<ProjectChoiceFragment, unknown>;
export const ProjectSettingsFragmentDoc = new TypedDocumentString(`
    fragment ProjectSettings on Project {
  id
  revision
  name
  path
  defaultBranch
  setupCommand
  checkCommands
  reviewRequired
}
    `, {"fragmentName":"ProjectSettings"}) as unknown as TypedDocumentString<ProjectSettingsFragment, unknown>;
export const LiveProjectFragmentDoc = new TypedDocumentString(`
    fragment LiveProject on Project {
  ...ProjectChoice
  ...ProjectSettings
}
    fragment ProjectSettings on Project {
  id
  revision
  name
  path
  defaultBranch
  setupCommand
  checkCommands
  reviewRequired
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`, {"fragmentName":"LiveProject"}) as unknown as TypedDocumentString<LiveProjectFragment, unknown>;
export const VersionRowFragmentDoc = new TypedDocumentString(`
    fragment VersionRow on Version {
  id
  createdAt
  number
  commit
  pullRequest {
    id
    title
    task {
      id
    }
  }
}
    `, {"fragmentName":"VersionRow"}) as unknown as TypedDocumentString<VersionRowFragment, unknown>;
export const LiveVersionFragmentDoc = new TypedDocumentString(`
    fragment LiveVersion on Version {
  ...VersionRow
  project {
    id
  }
}
    fragment VersionRow on Version {
  id
  createdAt
  number
  commit
  pullRequest {
    id
    title
    task {
      id
    }
  }
}`, {"fragmentName":"LiveVersion"}) as unknown as TypedDocumentString<LiveVersionFragment, unknown>;
export const ChangedFileFragmentDoc = new TypedDocumentString(`
    fragment ChangedFile on ChangedFile {
  path
  previousPath
  status
  additions
  deletions
  binary
}
    `, {"fragmentName":"ChangedFile"}) as unknown as TypedDocumentString<ChangedFileFragment, unknown>;
export const PullActionsFragmentDoc = new TypedDocumentString(`
    fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  actions {
    accept {
      open
      reason
    }
    merge {
      open
      reason
    }
    acceptAndMerge {
      open
      reason
    }
    requestChanges {
      open
      reason
    }
    close {
      open
      reason
    }
    reopen {
      open
      reason
    }
  }
}
    `, {"fragmentName":"PullActions"}) as unknown as TypedDocumentString<PullActionsFragment, unknown>;
export const EvidenceFragmentDoc = new TypedDocumentString(`
    fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
    `, {"fragmentName":"Evidence"}) as unknown as TypedDocumentString<EvidenceFragment, unknown>;
export const CheckRowFragmentDoc = new TypedDocumentString(`
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
    `, {"fragmentName":"CheckRow"}) as unknown as TypedDocumentString<CheckRowFragment, unknown>;
export const DeliveryChecksFragmentDoc = new TypedDocumentString(`
    fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}`, {"fragmentName":"DeliveryChecks"}) as unknown as TypedDocumentString<DeliveryChecksFragment, unknown>;
export const FindingFragmentDoc = new TypedDocumentString(`
    fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
    `, {"fragmentName":"Finding"}) as unknown as TypedDocumentString<FindingFragment, unknown>;
export const ReviewReportFragmentDoc = new TypedDocumentString(`
    fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}
    fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}`, {"fragmentName":"ReviewReport"}) as unknown as TypedDocumentString<ReviewReportFragment, unknown>;
export const DeliveryEvidenceFragmentDoc = new TypedDocumentString(`
    fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}`, {"fragmentName":"DeliveryEvidence"}) as unknown as TypedDocumentString<DeliveryEvidenceFragment, unknown>;
export const VersionReceiptFragmentDoc = new TypedDocumentString(`
    fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  receipt {
    previousCommit
    checks {
      command
      exitCode
    }
    unverified
    review {
      verdict
      reviewer
      model
    }
    developer
    developerModel
    mergedBy
  }
}
    `, {"fragmentName":"VersionReceipt"}) as unknown as TypedDocumentString<VersionReceiptFragment, unknown>;
export const PullRequestPaneFragmentDoc = new TypedDocumentString(`
    fragment PullRequestPane on PullRequest {
  ...PullActions
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 50) {
    edges {
      node {
        id
        number
        commit
      }
    }
  }
  version {
    ...VersionReceipt
  }
}
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  actions {
    accept {
      open
      reason
    }
    merge {
      open
      reason
    }
    acceptAndMerge {
      open
      reason
    }
    requestChanges {
      open
      reason
    }
    close {
      open
      reason
    }
    reopen {
      open
      reason
    }
  }
}
fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  receipt {
    previousCommit
    checks {
      command
      exitCode
    }
    unverified
    review {
      verdict
      reviewer
      model
    }
    developer
    developerModel
    mergedBy
  }
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}`, {"fragmentName":"PullRequestPane"}) as unknown as TypedDocumentString<PullRequestPaneFragment, unknown>;
export const PullRequestRowFragmentDoc = new TypedDocumentString(`
    fragment PullRequestRow on PullRequest {
  id
  createdAt
  number
  title
  state
  task {
    id
  }
}
    `, {"fragmentName":"PullRequestRow"}) as unknown as TypedDocumentString<PullRequestRowFragment, unknown>;
export const LivePullRequestFragmentDoc = new TypedDocumentString(`
    fragment LivePullRequest on PullRequest {
  ...PullRequestPane
  ...PullRequestRow
  project {
    id
  }
  task {
    id
    pullRequest {
      id
    }
  }
}
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 50) {
    edges {
      node {
        id
        number
        commit
      }
    }
  }
  version {
    ...VersionReceipt
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  actions {
    accept {
      open
      reason
    }
    merge {
      open
      reason
    }
    acceptAndMerge {
      open
      reason
    }
    requestChanges {
      open
      reason
    }
    close {
      open
      reason
    }
    reopen {
      open
      reason
    }
  }
}
fragment PullRequestRow on PullRequest {
  id
  createdAt
  number
  title
  state
  task {
    id
  }
}
fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  receipt {
    previousCommit
    checks {
      command
      exitCode
    }
    unverified
    review {
      verdict
      reviewer
      model
    }
    developer
    developerModel
    mergedBy
  }
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}`, {"fragmentName":"LivePullRequest"}) as unknown as TypedDocumentString<LivePullRequestFragment, unknown>;
export const LiveRoomCountsFragmentDoc = new TypedDocumentString(`
    fragment LiveRoomCounts on Event {
  room {
    id
    attentionCount
    runningCount
  }
}
    `, {"fragmentName":"LiveRoomCounts"}) as unknown as TypedDocumentString<LiveRoomCountsFragment, unknown>;
export const RoomLinkFragmentDoc = new TypedDocumentString(`
    fragment RoomLink on Room {
  id
  createdAt
  name
  kind
  attentionCount
  runningCount
}
    `, {"fragmentName":"RoomLink"}) as unknown as TypedDocumentString<RoomLinkFragment, unknown>;
export const ComposerRoomFragmentDoc = new TypedDocumentString(`
    fragment ComposerRoom on Room {
  id
  projects(first: 200) {
    edges {
      node {
        ...ProjectChoice
      }
    }
  }
}
    fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`, {"fragmentName":"ComposerRoom"}) as unknown as TypedDocumentString<ComposerRoomFragment, unknown>;
export const RoomSettingsFragmentDoc = new TypedDocumentString(`
    fragment RoomSettings on Room {
  revision
  name
  kind
  ...ComposerRoom
}
    fragment ComposerRoom on Room {
  id
  projects(first: 200) {
    edges {
      node {
        ...ProjectChoice
      }
    }
  }
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`, {"fragmentName":"RoomSettings"}) as unknown as TypedDocumentString<RoomSettingsFragment, unknown>;
export const LiveRoomFragmentDoc = new TypedDocumentString(`
    fragment LiveRoom on Room {
  ...RoomLink
  ...RoomSettings
}
    fragment ComposerRoom on Room {
  id
  projects(first: 200) {
    edges {
      node {
        ...ProjectChoice
      }
    }
  }
}
fragment RoomSettings on Room {
  revision
  name
  kind
  ...ComposerRoom
}
fragment RoomLink on Room {
  id
  createdAt
  name
  kind
  attentionCount
  runningCount
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`, {"fragmentName":"LiveRoom"}) as unknown as TypedDocumentString<LiveRoomFragment, unknown>;
export const AuthorFragmentDoc = new TypedDocumentString(`
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
    `, {"fragmentName":"Author"}) as unknown as TypedDocumentString<AuthorFragment, unknown>;
export const MemberSettingsFragmentDoc = new TypedDocumentString(`
    fragment MemberSettings on Member {
  revision
  model {
    id
  }
  ...Author
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}`, {"fragmentName":"MemberSettings"}) as unknown as TypedDocumentString<MemberSettingsFragment, unknown>;
export const LiveMemberFragmentDoc = new TypedDocumentString(`
    fragment LiveMember on Member {
  ...MemberSettings
  room {
    id
  }
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment MemberSettings on Member {
  revision
  model {
    id
  }
  ...Author
}`, {"fragmentName":"LiveMember"}) as unknown as TypedDocumentString<LiveMemberFragment, unknown>;
export const TaskCardFragmentDoc = new TypedDocumentString(`
    fragment TaskCard on Task {
  id
  number
  title
  state
  stage
  needsUser
  reason
  project {
    id
    name
  }
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
    fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}`, {"fragmentName":"TaskCard"}) as unknown as TypedDocumentString<TaskCardFragment, unknown>;
export const MessageRowFragmentDoc = new TypedDocumentString(`
    fragment MessageRow on Message {
  id
  createdAt
  authorKind
  intent
  body
  member {
    ...Author
  }
  task {
    id
    number
  }
  card {
    ...TaskCard
  }
}
    fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment TaskCard on Task {
  id
  number
  title
  state
  stage
  needsUser
  reason
  project {
    id
    name
  }
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}`, {"fragmentName":"MessageRow"}) as unknown as TypedDocumentString<MessageRowFragment, unknown>;
export const LiveMessageFragmentDoc = new TypedDocumentString(`
    fragment LiveMessage on Message {
  ...MessageRow
  room {
    id
  }
}
    fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment MessageRow on Message {
  id
  createdAt
  authorKind
  intent
  body
  member {
    ...Author
  }
  task {
    id
    number
  }
  card {
    ...TaskCard
  }
}
fragment TaskCard on Task {
  id
  number
  title
  state
  stage
  needsUser
  reason
  project {
    id
    name
  }
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}`, {"fragmentName":"LiveMessage"}) as unknown as TypedDocumentString<LiveMessageFragment, unknown>;
export const EarlierPagesFragmentDoc = new TypedDocumentString(`
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
    `, {"fragmentName":"EarlierPages"}) as unknown as TypedDocumentString<EarlierPagesFragment, unknown>;
export const TurnFragmentDoc = new TypedDocumentString(`
    fragment Turn on Run {
  id
  createdAt
  member {
    ...Author
  }
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}`, {"fragmentName":"Turn"}) as unknown as TypedDocumentString<TurnFragment, unknown>;
export const TimelineRoomFragmentDoc = new TypedDocumentString(`
    fragment TimelineRoom on Room {
  id
  messages(last: 50, before: $before) {
    edges {
      node {
        ...MessageRow
      }
    }
    pageInfo {
      ...EarlierPages
    }
  }
  activeTurns(first: 50) {
    edges {
      node {
        ...Turn
      }
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment MessageRow on Message {
  id
  createdAt
  authorKind
  intent
  body
  member {
    ...Author
  }
  task {
    id
    number
  }
  card {
    ...TaskCard
  }
}
fragment Turn on Run {
  id
  createdAt
  member {
    ...Author
  }
}
fragment TaskCard on Task {
  id
  number
  title
  state
  stage
  needsUser
  reason
  project {
    id
    name
  }
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}`, {"fragmentName":"TimelineRoom"}) as unknown as TypedDocumentString<TimelineRoomFragment, unknown>;
export const RunSummaryFragmentDoc = new TypedDocumentString(`
    fragment RunSummary on Run {
  id
  createdAt
  endedAt
  kind
  status
  modelName
  command
  exitCode
  error
  member {
    ...Author
  }
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}`, {"fragmentName":"RunSummary"}) as unknown as TypedDocumentString<RunSummaryFragment, unknown>;
export const LiveRunFragmentDoc = new TypedDocumentString(`
    fragment LiveRun on Run {
  ...RunSummary
  room {
    id
  }
  task {
    id
    activeRun {
      id
    }
  }
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment RunSummary on Run {
  id
  createdAt
  endedAt
  kind
  status
  modelName
  command
  exitCode
  error
  member {
    ...Author
  }
}`, {"fragmentName":"LiveRun"}) as unknown as TypedDocumentString<LiveRunFragment, unknown>;
export const ActivityRowFragmentDoc = new TypedDocumentString(`
    fragment ActivityRow on Activity {
  id
  createdAt
  kind
  status
  text
  toolName
  additions
  deletions
  run {
    id
  }
}
    `, {"fragmentName":"ActivityRow"}) as unknown as TypedDocumentString<ActivityRowFragment, unknown>;
export const LiveActivityFragmentDoc = new TypedDocumentString(`
    fragment LiveActivity on Activity {
  ...ActivityRow
  run {
    id
    task {
      id
    }
  }
}
    fragment ActivityRow on Activity {
  id
  createdAt
  kind
  status
  text
  toolName
  additions
  deletions
  run {
    id
  }
}`, {"fragmentName":"LiveActivity"}) as unknown as TypedDocumentString<LiveActivityFragment, unknown>;
export const WorkspaceStatusFragmentDoc = new TypedDocumentString(`
    fragment WorkspaceStatus on Workspace {
  id
  scripted
  attentionCount
  defaultModel {
    id
    name
  }
}
    `, {"fragmentName":"WorkspaceStatus"}) as unknown as TypedDocumentString<WorkspaceStatusFragment, unknown>;
export const WorkspaceSettingsFragmentDoc = new TypedDocumentString(`
    fragment WorkspaceSettings on Workspace {
  id
  revision
  maxRunningTasks
  defaultModel {
    id
  }
}
    `, {"fragmentName":"WorkspaceSettings"}) as unknown as TypedDocumentString<WorkspaceSettingsFragment, unknown>;
export const LiveWorkspaceFragmentDoc = new TypedDocumentString(`
    fragment LiveWorkspace on Event {
  workspace {
    ...WorkspaceStatus
    ...WorkspaceSettings
  }
}
    fragment WorkspaceSettings on Workspace {
  id
  revision
  maxRunningTasks
  defaultModel {
    id
  }
}
fragment WorkspaceStatus on Workspace {
  id
  scripted
  attentionCount
  defaultModel {
    id
    name
  }
}`, {"fragmentName":"LiveWorkspace"}) as unknown as TypedDocumentString<LiveWorkspaceFragment, unknown>;
export const TaskOutcomeFragmentDoc = new TypedDocumentString(`
    fragment TaskOutcome on Task {
  id
  revision
  number
  title
  state
  stage
  reason
  actions {
    cancel {
      open
    }
    retry {
      open
    }
  }
  pullRequest {
    ...PullRequestPane
  }
}
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 50) {
    edges {
      node {
        id
        number
        commit
      }
    }
  }
  version {
    ...VersionReceipt
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  actions {
    accept {
      open
      reason
    }
    merge {
      open
      reason
    }
    acceptAndMerge {
      open
      reason
    }
    requestChanges {
      open
      reason
    }
    close {
      open
      reason
    }
    reopen {
      open
      reason
    }
  }
}
fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  receipt {
    previousCommit
    checks {
      command
      exitCode
    }
    unverified
    review {
      verdict
      reviewer
      model
    }
    developer
    developerModel
    mergedBy
  }
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}`, {"fragmentName":"TaskOutcome"}) as unknown as TypedDocumentString<TaskOutcomeFragment, unknown>;
export const ProfileFragmentDoc = new TypedDocumentString(`
    fragment Profile on Profile {
  name
  modelName
  instructions
}
    `, {"fragmentName":"Profile"}) as unknown as TypedDocumentString<ProfileFragment, unknown>;
export const TaskDetailsFragmentDoc = new TypedDocumentString(`
    fragment TaskDetails on Task {
  id
  createdAt
  goal
  summary
  targetBranch
  baseCommit
  worktreePath
  project {
    id
    name
  }
  room {
    id
    name
  }
  sourceMessage {
    id
  }
  configuration {
    developer {
      ...Profile
    }
    reviewer {
      ...Profile
    }
    setupCommand
    checkCommands
    allowCommands
  }
}
    fragment Profile on Profile {
  name
  modelName
  instructions
}`, {"fragmentName":"TaskDetails"}) as unknown as TypedDocumentString<TaskDetailsFragment, unknown>;
export const TaskRowFragmentDoc = new TypedDocumentString(`
    fragment TaskRow on Task {
  id
  createdAt
  number
  title
  state
  stage
  needsUser
  project {
    id
    name
  }
}
    `, {"fragmentName":"TaskRow"}) as unknown as TypedDocumentString<TaskRowFragment, unknown>;
export const LiveTaskFragmentDoc = new TypedDocumentString(`
    fragment LiveTask on Task {
  ...TaskCard
  ...TaskOutcome
  ...TaskDetails
  ...TaskRow
}
    fragment TaskRow on Task {
  id
  createdAt
  number
  title
  state
  stage
  needsUser
  project {
    id
    name
  }
}
fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 50) {
    edges {
      node {
        id
        number
        commit
      }
    }
  }
  version {
    ...VersionReceipt
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  actions {
    accept {
      open
      reason
    }
    merge {
      open
      reason
    }
    acceptAndMerge {
      open
      reason
    }
    requestChanges {
      open
      reason
    }
    close {
      open
      reason
    }
    reopen {
      open
      reason
    }
  }
}
fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  receipt {
    previousCommit
    checks {
      command
      exitCode
    }
    unverified
    review {
      verdict
      reviewer
      model
    }
    developer
    developerModel
    mergedBy
  }
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}
fragment TaskCard on Task {
  id
  number
  title
  state
  stage
  needsUser
  reason
  project {
    id
    name
  }
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
fragment Profile on Profile {
  name
  modelName
  instructions
}
fragment TaskDetails on Task {
  id
  createdAt
  goal
  summary
  targetBranch
  baseCommit
  worktreePath
  project {
    id
    name
  }
  room {
    id
    name
  }
  sourceMessage {
    id
  }
  configuration {
    developer {
      ...Profile
    }
    reviewer {
      ...Profile
    }
    setupCommand
    checkCommands
    allowCommands
  }
}
fragment TaskOutcome on Task {
  id
  revision
  number
  title
  state
  stage
  reason
  actions {
    cancel {
      open
    }
    retry {
      open
    }
  }
  pullRequest {
    ...PullRequestPane
  }
}`, {"fragmentName":"LiveTask"}) as unknown as TypedDocumentString<LiveTaskFragment, unknown>;
export const EventCursorDocument = new TypedDocumentString(`
    query EventCursor {
  workspace {
    id
    eventCursor
  }
}
    `) as unknown as TypedDocumentString<EventCursorQuery, EventCursorQueryVariables>;
export const AnswerGateDocument = new TypedDocumentString(`
    mutation AnswerGate($input: AnswerGateInput!) {
  result: answerGate(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AnswerGateMutation, AnswerGateMutationVariables>;
export const InboxDocument = new TypedDocumentString(`
    query Inbox($after: String) {
  tasks(needsUser: true, first: 200, after: $after) {
    edges {
      node {
        ...TaskRow
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  state
  stage
  needsUser
  project {
    id
    name
  }
}`) as unknown as TypedDocumentString<InboxQuery, InboxQueryVariables>;
export const DiscoverModelsDocument = new TypedDocumentString(`
    mutation DiscoverModels($input: DiscoverModelsInput!) {
  result: discoverModels(input: $input) {
    __typename
    ...Refusal
    ... on ModelListing {
      names
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DiscoverModelsMutation, DiscoverModelsMutationVariables>;
export const ConnectModelDocument = new TypedDocumentString(`
    mutation ConnectModel($input: ConnectModelInput!) {
  result: connectModel(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ConnectModelMutation, ConnectModelMutationVariables>;
export const ModelsDocument = new TypedDocumentString(`
    query Models {
  models(first: 200) {
    edges {
      node {
        ...ModelChoice
      }
    }
  }
}
    fragment ProviderSummary on Provider {
  id
  baseUrl
  hasKey
  scripted
}
fragment ModelChoice on Model {
  id
  name
  provider {
    ...ProviderSummary
  }
}`) as unknown as TypedDocumentString<ModelsQuery, ModelsQueryVariables>;
export const InspectRepositoryDocument = new TypedDocumentString(`
    mutation InspectRepository($input: InspectRepositoryInput!) {
  result: inspectRepository(input: $input) {
    __typename
    ...Refusal
    ...Inspection
  }
}
    fragment Refusal on Error {
  message
}
fragment Inspection on RepositoryInspection {
  root
  name
  hasCommits
  branch
  branches
  setup {
    command
    source
  }
  checks {
    command
    source
  }
  warnings
  project {
    id
    name
    homeRoom {
      id
    }
  }
}`) as unknown as TypedDocumentString<InspectRepositoryMutation, InspectRepositoryMutationVariables>;
export const AddProjectDocument = new TypedDocumentString(`
    mutation AddProject($input: AddProjectInput!) {
  result: addProject(input: $input) {
    __typename
    ...Refusal
    ... on Project {
      id
      homeRoom {
        id
      }
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AddProjectMutation, AddProjectMutationVariables>;
export const BranchesDocument = new TypedDocumentString(`
    query Branches($id: ID!) {
  project(id: $id) {
    id
    branches
  }
}
    `) as unknown as TypedDocumentString<BranchesQuery, BranchesQueryVariables>;
export const ProjectDocument = new TypedDocumentString(`
    query Project($id: ID!) {
  project(id: $id) {
    ...ProjectChoice
    ...ProjectSettings
    problem {
      message
    }
  }
}
    fragment ProjectSettings on Project {
  id
  revision
  name
  path
  defaultBranch
  setupCommand
  checkCommands
  reviewRequired
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<ProjectQuery, ProjectQueryVariables>;
export const UpdateProjectDocument = new TypedDocumentString(`
    mutation UpdateProject($input: UpdateProjectInput!) {
  result: updateProject(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateProjectMutation, UpdateProjectMutationVariables>;
export const VersionsDocument = new TypedDocumentString(`
    query Versions($id: ID!, $before: String) {
  project(id: $id) {
    id
    versions(last: 100, before: $before) {
      edges {
        node {
          ...VersionRow
        }
      }
      pageInfo {
        ...EarlierPages
      }
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment VersionRow on Version {
  id
  createdAt
  number
  commit
  pullRequest {
    id
    title
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const DeliveryFilesDocument = new TypedDocumentString(`
    query DeliveryFiles($id: ID!, $after: String) {
  node(id: $id) {
    __typename
    id
    ... on Delivery {
      files(first: 200, after: $after) {
        edges {
          node {
            ...ChangedFile
          }
        }
        pageInfo {
          ...LaterPages
        }
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment ChangedFile on ChangedFile {
  path
  previousPath
  status
  additions
  deletions
  binary
}`) as unknown as TypedDocumentString<DeliveryFilesQuery, DeliveryFilesQueryVariables>;
export const DeliveryPatchDocument = new TypedDocumentString(`
    query DeliveryPatch($id: ID!, $path: String!) {
  node(id: $id) {
    __typename
    id
    ... on Delivery {
      patch(path: $path) {
        text
        truncated
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DeliveryPatchQuery, DeliveryPatchQueryVariables>;
export const EarlierDeliveryDocument = new TypedDocumentString(`
    query EarlierDelivery($id: ID!) {
  node(id: $id) {
    __typename
    id
    ...DeliveryEvidence
  }
}
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}`) as unknown as TypedDocumentString<EarlierDeliveryQuery, EarlierDeliveryQueryVariables>;
export const AcceptDeliveryDocument = new TypedDocumentString(`
    mutation AcceptDelivery($input: AcceptDeliveryInput!) {
  result: acceptDelivery(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AcceptDeliveryMutation, AcceptDeliveryMutationVariables>;
export const MergePullRequestDocument = new TypedDocumentString(`
    mutation MergePullRequest($input: MergePullRequestInput!) {
  result: mergePullRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<MergePullRequestMutation, MergePullRequestMutationVariables>;
export const ClosePullRequestDocument = new TypedDocumentString(`
    mutation ClosePullRequest($input: ClosePullRequestInput!) {
  result: closePullRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ClosePullRequestMutation, ClosePullRequestMutationVariables>;
export const ReopenPullRequestDocument = new TypedDocumentString(`
    mutation ReopenPullRequest($input: ReopenPullRequestInput!) {
  result: reopenPullRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ReopenPullRequestMutation, ReopenPullRequestMutationVariables>;
export const PullRequestsDocument = new TypedDocumentString(`
    query PullRequests($id: ID!, $before: String) {
  project(id: $id) {
    id
    pullRequests(last: 100, before: $before) {
      edges {
        node {
          ...PullRequestRow
        }
      }
      pageInfo {
        ...EarlierPages
      }
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment PullRequestRow on PullRequest {
  id
  createdAt
  number
  title
  state
  task {
    id
  }
}`) as unknown as TypedDocumentString<PullRequestsQuery, PullRequestsQueryVariables>;
export const RequestChangesDocument = new TypedDocumentString(`
    mutation RequestChanges($input: RequestChangesInput!) {
  result: requestChanges(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RequestChangesMutation, RequestChangesMutationVariables>;
export const MergeBlockersDocument = new TypedDocumentString(`
    query MergeBlockers($id: ID!) {
  pullRequest(id: $id) {
    id
    mergeBlockers {
      kind
      message
    }
  }
}
    `) as unknown as TypedDocumentString<MergeBlockersQuery, MergeBlockersQueryVariables>;
export const CreateRoomDocument = new TypedDocumentString(`
    mutation CreateRoom($input: CreateRoomInput!) {
  result: createRoom(input: $input) {
    __typename
    ...Refusal
    ... on Room {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CreateRoomMutation, CreateRoomMutationVariables>;
export const SendMessageDocument = new TypedDocumentString(`
    mutation SendMessage($input: SendMessageInput!) {
  result: sendMessage(input: $input) {
    __typename
    ...Refusal
    ... on Message {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<SendMessageMutation, SendMessageMutationVariables>;
export const RoomDocument = new TypedDocumentString(`
    query Room($id: ID!, $before: String) {
  room(id: $id) {
    id
    members(first: 200) {
      edges {
        node {
          id
          name
          agent {
            id
            role
          }
        }
      }
    }
    gates(first: 50) {
      edges {
        node {
          ...GateCard
        }
      }
    }
    ...ComposerRoom
    ...TimelineRoom
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment GateCard on Gate {
  id
  createdAt
  revision
  subject
  run {
    id
    member {
      id
      name
    }
  }
  task {
    id
    number
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment ComposerRoom on Room {
  id
  projects(first: 200) {
    edges {
      node {
        ...ProjectChoice
      }
    }
  }
}
fragment MessageRow on Message {
  id
  createdAt
  authorKind
  intent
  body
  member {
    ...Author
  }
  task {
    id
    number
  }
  card {
    ...TaskCard
  }
}
fragment Turn on Run {
  id
  createdAt
  member {
    ...Author
  }
}
fragment TimelineRoom on Room {
  id
  messages(last: 50, before: $before) {
    edges {
      node {
        ...MessageRow
      }
    }
    pageInfo {
      ...EarlierPages
    }
  }
  activeTurns(first: 50) {
    edges {
      node {
        ...Turn
      }
    }
  }
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}
fragment TaskCard on Task {
  id
  number
  title
  state
  stage
  needsUser
  reason
  project {
    id
    name
  }
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}`) as unknown as TypedDocumentString<RoomQuery, RoomQueryVariables>;
export const RoomSettingsScreenDocument = new TypedDocumentString(`
    query RoomSettingsScreen($id: ID!) {
  room(id: $id) {
    ...RoomSettings
    members(first: 200) {
      edges {
        node {
          ...MemberSettings
        }
      }
    }
  }
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment ComposerRoom on Room {
  id
  projects(first: 200) {
    edges {
      node {
        ...ProjectChoice
      }
    }
  }
}
fragment RoomSettings on Room {
  revision
  name
  kind
  ...ComposerRoom
}
fragment MemberSettings on Member {
  revision
  model {
    id
  }
  ...Author
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<RoomSettingsScreenQuery, RoomSettingsScreenQueryVariables>;
export const UpdateRoomDocument = new TypedDocumentString(`
    mutation UpdateRoom($input: UpdateRoomInput!) {
  result: updateRoom(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateRoomMutation, UpdateRoomMutationVariables>;
export const UpdateMemberDocument = new TypedDocumentString(`
    mutation UpdateMember($input: UpdateMemberInput!) {
  result: updateMember(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateMemberMutation, UpdateMemberMutationVariables>;
export const ToolOutputDocument = new TypedDocumentString(`
    query ToolOutput($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Activity {
      output
    }
  }
}
    `) as unknown as TypedDocumentString<ToolOutputQuery, ToolOutputQueryVariables>;
export const TaskActivityDocument = new TypedDocumentString(`
    query TaskActivity($id: ID!, $before: String) {
  task(id: $id) {
    id
    activeRun {
      id
    }
    runs(last: 200) {
      edges {
        node {
          ...RunSummary
        }
      }
    }
    activities(last: 100, before: $before) {
      edges {
        node {
          ...ActivityRow
        }
      }
      pageInfo {
        ...EarlierPages
      }
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment ActivityRow on Activity {
  id
  createdAt
  kind
  status
  text
  toolName
  additions
  deletions
  run {
    id
  }
}
fragment RunSummary on Run {
  id
  createdAt
  endedAt
  kind
  status
  modelName
  command
  exitCode
  error
  member {
    ...Author
  }
}`) as unknown as TypedDocumentString<TaskActivityQuery, TaskActivityQueryVariables>;
export const RunLogDocument = new TypedDocumentString(`
    query RunLog($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Run {
      log {
        text
        offset
        truncated
        downloadUrl
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RunLogQuery, RunLogQueryVariables>;
export const RunOutputDocument = new TypedDocumentString(`
    subscription RunOutput($runId: ID!) {
  runOutput(runId: $runId) {
    channel
    reset
    text
  }
}
    `) as unknown as TypedDocumentString<RunOutputSubscription, RunOutputSubscriptionVariables>;
export const SearchMessagesDocument = new TypedDocumentString(`
    query SearchMessages($query: String!) {
  searchMessages(query: $query, last: 50) {
    edges {
      node {
        id
        createdAt
        authorKind
        body
        member {
          id
          name
        }
        room {
          id
          name
        }
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
}
    `) as unknown as TypedDocumentString<SearchMessagesQuery, SearchMessagesQueryVariables>;
export const SettingsDocument = new TypedDocumentString(`
    query Settings {
  workspace {
    dataFolder
    ...WorkspaceSettings
  }
}
    fragment WorkspaceSettings on Workspace {
  id
  revision
  maxRunningTasks
  defaultModel {
    id
  }
}`) as unknown as TypedDocumentString<SettingsQuery, SettingsQueryVariables>;
export const UpdateWorkspaceDocument = new TypedDocumentString(`
    mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {
  result: updateWorkspace(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateWorkspaceMutation, UpdateWorkspaceMutationVariables>;
export const WorkspaceDocument = new TypedDocumentString(`
    query Workspace {
  workspace {
    ...WorkspaceStatus
  }
}
    fragment WorkspaceStatus on Workspace {
  id
  scripted
  attentionCount
  defaultModel {
    id
    name
  }
}`) as unknown as TypedDocumentString<WorkspaceQuery, WorkspaceQueryVariables>;
export const RoomsDocument = new TypedDocumentString(`
    query Rooms($after: String) {
  rooms(first: 200, after: $after) {
    edges {
      node {
        ...RoomLink
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment RoomLink on Room {
  id
  createdAt
  name
  kind
  attentionCount
  runningCount
}`) as unknown as TypedDocumentString<RoomsQuery, RoomsQueryVariables>;
export const ProjectsDocument = new TypedDocumentString(`
    query Projects($after: String) {
  projects(first: 200, after: $after) {
    edges {
      node {
        ...ProjectChoice
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const CancelTaskDocument = new TypedDocumentString(`
    mutation CancelTask($input: CancelTaskInput!) {
  result: cancelTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CancelTaskMutation, CancelTaskMutationVariables>;
export const RetryTaskDocument = new TypedDocumentString(`
    mutation RetryTask($input: RetryTaskInput!) {
  result: retryTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RetryTaskMutation, RetryTaskMutationVariables>;
export const TaskPaneDocument = new TypedDocumentString(`
    query TaskPane($id: ID!) {
  task(id: $id) {
    ...TaskOutcome
    ...TaskDetails
    gates(first: 50) {
      edges {
        node {
          ...GateCard
        }
      }
    }
  }
}
    fragment GateCard on Gate {
  id
  createdAt
  revision
  subject
  run {
    id
    member {
      id
      name
    }
  }
  task {
    id
    number
  }
}
fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  run {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  setup {
    ...CheckRow
  }
  checks(first: 200) {
    edges {
      node {
        ...CheckRow
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 50) {
    edges {
      node {
        id
        number
        commit
      }
    }
  }
  version {
    ...VersionReceipt
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  review {
    id
    verdict
  }
}
fragment Finding on Finding {
  path
  side
  line
  problem
  evidence
  consequence
  fix
}
fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  actions {
    accept {
      open
      reason
    }
    merge {
      open
      reason
    }
    acceptAndMerge {
      open
      reason
    }
    requestChanges {
      open
      reason
    }
    close {
      open
      reason
    }
    reopen {
      open
      reason
    }
  }
}
fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  receipt {
    previousCommit
    checks {
      command
      exitCode
    }
    unverified
    review {
      verdict
      reviewer
      model
    }
    developer
    developerModel
    mergedBy
  }
}
fragment ReviewReport on Review {
  id
  commit
  verdict
  summary
  limitations
  reviewer {
    id
    name
  }
  findings {
    ...Finding
  }
  rejectedSubmissions {
    submission
    problems
  }
}
fragment Profile on Profile {
  name
  modelName
  instructions
}
fragment TaskDetails on Task {
  id
  createdAt
  goal
  summary
  targetBranch
  baseCommit
  worktreePath
  project {
    id
    name
  }
  room {
    id
    name
  }
  sourceMessage {
    id
  }
  configuration {
    developer {
      ...Profile
    }
    reviewer {
      ...Profile
    }
    setupCommand
    checkCommands
    allowCommands
  }
}
fragment TaskOutcome on Task {
  id
  revision
  number
  title
  state
  stage
  reason
  actions {
    cancel {
      open
    }
    retry {
      open
    }
  }
  pullRequest {
    ...PullRequestPane
  }
}`) as unknown as TypedDocumentString<TaskPaneQuery, TaskPaneQueryVariables>;