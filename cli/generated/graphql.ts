/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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
  /** Hosts to allow for the whole workspace, such as its package hosts. */
  allowHosts?: Array<string> | null | undefined;
  /** Run by the server on each delivery. */
  checkCommands?: Array<string> | null | undefined;
  /** The target of a task that names none. */
  defaultBranch?: string | null | undefined;
  /** What it is for. */
  description?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** If it has no commits, commits its files first. */
  makeFirstCommit?: boolean | null | undefined;
  /** What to call it. */
  name?: string | null | undefined;
  /** Any folder in the repository, on the server's machine. */
  path: string;
  /** Whether set-up and checks may run without a sandbox. */
  scriptApproval?: ScriptApproval | null | undefined;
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

/** What `cancelIntegration` takes. */
export type CancelIntegrationInput = {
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

/** What `checkProvider` takes. */
export type CheckProviderInput = {
  /** What to check. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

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

/** What `connectModel` takes. */
export type ConnectModelInput = {
  /** Left out, the key already saved for this URL is used, if any. */
  apiKey?: string | null | undefined;
  /** The root of the API, usually ending in /v1. */
  baseUrl: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** A preset's `foundKeyVariable`, to use the key in it. */
  keyVariable?: string | null | undefined;
  /** Left out, a preset's URL gives its kind, and any other OPENAI_COMPATIBLE. */
  kind?: ProviderKind | null | undefined;
  /** Makes it the workspace's default. */
  makeDefault?: boolean | null | undefined;
  /** The model's name at the endpoint. */
  model: string;
  /** What to call the provider, if it is new. */
  providerName?: string | null | undefined;
  /** Marks its replies as canned, which every screen then says. */
  scripted?: boolean | null | undefined;
};

/** What `continueRequest` takes. */
export type ContinueRequestInput = {
  /** Files sent to `/uploads`. */
  attachmentIds?: Array<string> | null | undefined;
  /** Their words. */
  body?: string | null | undefined;
  /** One of its `choices`. */
  choice?: string | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `createToken` takes. */
export type CreateTokenInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Who or what will use it. */
  name: string;
  /** At least one. None includes another. */
  scopes: Array<Scope>;
};

/** A side of a diff. */
export type DiffSide =
  /** The changed commit. */
  | 'AFTER'
  /** The base commit. */
  | 'BEFORE';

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

/** What a gate asks. */
export type GateKind =
  /** Whether work may go on past a token budget. */
  | 'BUDGET'
  /** Whether an agent may run a command. */
  | 'COMMAND'
  /** Whether commands may reach a host. */
  | 'HOST'
  /** Whether an external agent may do what it asks. */
  | 'PERMISSION'
  /** An agent's question. */
  | 'QUESTION'
  /** Whether set-up and checks may run outside a sandbox. */
  | 'SCRIPTS';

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
  /** The room's planner decides whether to answer, discuss, ask or start tasks. */
  | 'AUTO'
  /** Asks for an answer, and changes no code. */
  | 'DISCUSS'
  /** Starts one or more tasks. In reply to a task, it amends that task. */
  | 'EXECUTE'
  /** Wakes nobody. */
  | 'NOTE';

/** Whether a task's work is on its target. */
export type LandingState =
  /** It is. */
  | 'LANDED'
  /** A merge is under way. */
  | 'MERGING'
  /** It is not. */
  | 'NOT_LANDED'
  /** A merge waits its turn. */
  | 'QUEUED';

/** What `leaveMergeQueue` takes. */
export type LeaveMergeQueueInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** A reason for the merge gate to be closed. */
export type MergeBlockerKind =
  /** The integration's files were edited after the candidate was frozen. */
  | 'CANDIDATE_CHANGED'
  /** A check, or set-up, failed. */
  | 'CHECK_FAILED'
  /** A check has no result on this commit. */
  | 'CHECK_MISSING'
  /** A check, or set-up, changed tracked files. */
  | 'CHECK_VOID'
  /** The commit is not the latest delivery. */
  | 'COMMIT_OUTDATED'
  /** A task that it builds on, in the same repository, has not landed. */
  | 'DEPENDENCY_NOT_LANDED'
  /** An integration has begun and has no candidate yet. */
  | 'INTEGRATION_UNFINISHED'
  /** The user has not accepted this delivery. */
  | 'NOT_ACCEPTED'
  /** The pull request is closed or merged. */
  | 'NOT_OPEN'
  /** This commit has no valid review. */
  | 'REVIEW_MISSING'
  /** The reviewer asked for changes. */
  | 'REVIEW_REJECTED'
  /** The commit has a new syntax error, or has not been parsed yet. */
  | 'SYNTAX_ERROR'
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

/** What `mergeWhenReady` takes. */
export type MergeWhenReadyInput = {
  /** Consents to merging although no check of the user's ran. */
  allowUnverified?: boolean | null | undefined;
  /** The delivery's commit. */
  commit: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** How far a message has come. */
export type MessageStatus =
  /** Its turn ended without publishing it, so lists leave it out. */
  | 'DISCARDED'
  /** It is final. */
  | 'PUBLISHED'
  /** A member is writing it. It has its id and place already, and no body yet. */
  | 'STREAMING';

/** What is wanted of the user. */
export type NeedKind =
  /** A yes or no at a gate. */
  | 'APPROVAL'
  /** An answer, before anything is planned. */
  | 'CLARIFICATION'
  /** The resolution of an integration's conflict. */
  | 'CONFLICT'
  /** A decision on work that checks or review held back. */
  | 'DECISION'
  /** A decision on a task that waits for one that will not come. */
  | 'DEPENDENCY'
  /** Continuing or stopping a discussion that has spent its budget, or in which an answer failed. */
  | 'DISCUSSION_PAUSED'
  /** A retry, or giving up. */
  | 'FAILURE'
  /** Acceptance of a pull request that is ready. */
  | 'MERGE'
  /** An answer to an agent's question. */
  | 'QUESTION'
  /** Resuming the merge queue. */
  | 'QUEUE_PAUSED'
  /** A decision on a run that outlived a server. */
  | 'RECOVERY';

/** The wire format that a provider speaks. */
export type ProviderKind =
  /** Anthropic's Messages API. */
  | 'ANTHROPIC'
  /** Google's Gemini API. */
  | 'GOOGLE'
  /** OpenAI's Responses API. */
  | 'OPENAI'
  /** Chat completions, as most hosted and local servers offer them. */
  | 'OPENAI_COMPATIBLE';

/** How a pull request stands. */
export type PullRequestState =
  /** The user set it aside. */
  | 'CLOSED'
  /** It landed. */
  | 'MERGED'
  /** It may still land. */
  | 'OPEN';

/** How an entry of the merge queue stands. */
export type QueueEntryState =
  /** It was merged. */
  | 'LANDED'
  /** Its target cannot take a merge. The user clears that, then resumes the queue. */
  | 'PAUSED'
  /** It waits for its turn, or is being integrated, checked, reviewed or merged. */
  | 'QUEUED'
  /** It left the queue without landing. */
  | 'TAKEN_OUT';

/** Whether a model can take work. */
export type ReadinessState =
  /** Work for it waits its turn. */
  | 'BUSY'
  /** The check got no clear answer. Work may start. */
  | 'CHECK_FAILED'
  /** Its provider answered, and serves it. */
  | 'READY'
  /** Its provider is down, or refuses the key. No work starts. */
  | 'UNAVAILABLE'
  /** It has not been checked, or its provider does not say. Work may start. */
  | 'UNKNOWN';

/** What became of a request. */
export type RequestState =
  /** It amended the task that it replied to. */
  | 'AMENDED'
  /** Its planner answered it. */
  | 'ANSWERED'
  /** It has tasks. That is not finished: see `outcome`. */
  | 'ASSIGNED'
  /** It went to the room's discussion. */
  | 'DISCUSSED'
  /** Planning failed, and started nothing. */
  | 'FAILED'
  /** It waits for the user's answer to `reason`. */
  | 'NEEDS_CLARIFICATION'
  /** Its planner is deciding what it needs. */
  | 'PLANNING'
  /** The user stopped its planning. */
  | 'STOPPED';

/** What `retryRequest` takes. */
export type RetryRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What a named token may do. None includes another. */
export type Scope =
  /** Gates, merges, agreements, reviewers, and the settings that decide what may run. */
  | 'APPROVE'
  /** Queries, subscriptions and downloads. */
  | 'READ'
  /** Messages, tasks, comments, uploads and other everyday changes. */
  | 'WRITE';

/** Whether a project's set-up and checks may run where there is no sandbox. */
export type ScriptApproval =
  /** They may, whatever a delivery changes. */
  | 'ALWAYS'
  /** The user is asked before they first run. */
  | 'ASK'
  /** They may, and the user is asked again when a delivery changes their scripts. */
  | 'UNTIL_CHANGED';

/** What `sendMessage` takes. */
export type SendMessageInput = {
  /** Files sent to `/uploads`. */
  attachmentIds?: Array<string> | null | undefined;
  /** Markdown. */
  body: string;
  /** For EXECUTE: tasks that must pass checks and review before it starts. */
  dependsOn?: Array<string> | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** AUTO, unless given. */
  intent?: Intent | null | undefined;
  /** The members to address. An “@” in the body is only text. */
  mentionIds?: Array<string> | null | undefined;
  /** The project in which any tasks are to work. */
  projectId?: string | null | undefined;
  /** The projects that it is about. */
  referencedProjectIds?: Array<string> | null | undefined;
  /** The tasks that it is about. */
  referencedTaskIds?: Array<string> | null | undefined;
  /** A message of this room. The reply stays in its topic. */
  replyToId?: string | null | undefined;
  /** Where to say it. */
  roomId: string;
  /** For EXECUTE: the branch to start from and land on, instead of the project's default. */
  targetBranch?: string | null | undefined;
};

/** What `startTask` takes. */
export type StartTaskInput = {
  /** Approves this task's commands in advance. Needs the approve scope. */
  allowCommands?: boolean | null | undefined;
  /** A message in General or a room of the project, as untrusted context. */
  attachedMessageId?: string | null | undefined;
  /** Files sent to `/uploads`. */
  attachmentIds?: Array<string> | null | undefined;
  /** Checks for this task, besides the project's. Needs the approve scope. */
  checkCommands?: Array<string> | null | undefined;
  /** Tasks that must pass checks and review before it starts. */
  dependsOn?: Array<string> | null | undefined;
  /** What to do. */
  goal: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** An open issue. Both roles read it, and the merge closes it. */
  issueId?: string | null | undefined;
  /** The room's least busy developer, unless given. */
  memberId?: string | null | undefined;
  /** What to work on. */
  projectId: string;
  /** An unmerged pull request, from whose current delivery it starts. */
  revises?: string | null | undefined;
  /** The project's home room, unless given. */
  roomId?: string | null | undefined;
  /** The project's default branch, unless given. */
  targetBranch?: string | null | undefined;
};

/** What `stopRequest` takes. */
export type StopRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** How far a task has come. */
export type TaskStage =
  /** Running the checks on that commit. */
  | 'CHECK'
  /** The developer's turn. */
  | 'DEVELOP'
  /** Joining its delivery to a target that has moved. */
  | 'INTEGRATE'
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
  /** The user gave it up for good. Its history is kept, and its worktree may be cleaned up. */
  | 'ABANDONED'
  /** Its delivery passed checks and review. */
  | 'AWAITING_ACCEPTANCE'
  /** The user stopped it. Its work is kept. */
  | 'CANCELLED'
  /** It landed. */
  | 'COMPLETED'
  /** A step failed, and can be retried. */
  | 'FAILED'
  /** The agent asked a question, and goes on once its gate is answered. */
  | 'NEEDS_ANSWER'
  /** A gate waits for the user's approval. */
  | 'NEEDS_APPROVAL'
  /** Checks, review or a conflict hold its work, and the user decides what comes next. See `reasonCode`. */
  | 'NEEDS_INPUT'
  /** It waits for a slot. */
  | 'QUEUED'
  /** Something of it outlived an earlier server, and holds its slot. */
  | 'RECOVERY_REQUIRED'
  /** A step is under way. */
  | 'RUNNING'
  /** It was cancelled, and its processes are not yet confirmed gone. */
  | 'STOPPING'
  /** It starts once the tasks that it builds on have passed checks and review. */
  | 'WAITING_FOR_DEPENDENCY';

/** A reviewer's decision. */
export type Verdict =
  /** The commit may land. */
  | 'APPROVE'
  /** It may not. */
  | 'REQUEST_CHANGES';

/** What the checks say of a commit. */
export type Verification =
  /** At least one failed, or was void. */
  | 'FAILED'
  /** All passed. */
  | 'PASSED'
  /** They have not finished. */
  | 'PENDING'
  /** None failed, but one was interrupted or skipped. */
  | 'STOPPED'
  /** None of the user's ran. */
  | 'UNVERIFIED';

type Refused_ForbiddenError_Fragment = { refusal: string };

type Refused_IdempotencyConflictError_Fragment = { refusal: string };

type Refused_InvalidInputError_Fragment = { refusal: string };

type Refused_InvalidStateError_Fragment = { refusal: string };

type Refused_MergeBlockedError_Fragment = { refusal: string };

type Refused_ModelError_Fragment = { refusal: string };

type Refused_NotFoundError_Fragment = { refusal: string };

type Refused_RepositoryError_Fragment = { refusal: string };

type Refused_RevisionConflictError_Fragment = { refusal: string };

export type RefusedFragment =
  | Refused_ForbiddenError_Fragment
  | Refused_IdempotencyConflictError_Fragment
  | Refused_InvalidInputError_Fragment
  | Refused_InvalidStateError_Fragment
  | Refused_MergeBlockedError_Fragment
  | Refused_ModelError_Fragment
  | Refused_NotFoundError_Fragment
  | Refused_RepositoryError_Fragment
  | Refused_RevisionConflictError_Fragment
;

export type PingQueryVariables = Exact<{ [key: string]: never; }>;


export type PingQuery = { __typename: 'Query' };

export type AnswerGateMutationVariables = Exact<{
  input: AnswerGateInput;
}>;


export type AnswerGateMutation = { result:
    | { __typename: 'ForbiddenError', refusal: string }
    | { __typename: 'Gate' }
    | { __typename: 'IdempotencyConflictError', refusal: string }
    | { __typename: 'InvalidInputError', refusal: string }
    | { __typename: 'InvalidStateError', refusal: string }
    | { __typename: 'NotFoundError', refusal: string }
    | { __typename: 'RevisionConflictError', refusal: string }
   };

export type CancelTaskMutationVariables = Exact<{
  input: CancelTaskInput;
}>;


export type CancelTaskMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string, number: number, title: string, needsUser: boolean, reason: string | null, waitingFor: string | null, createdAt: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { address: string }, pullRequest: { number: number } | null }
   };

export type CheckProviderMutationVariables = Exact<{
  input: CheckProviderInput;
}>;


export type CheckProviderMutation = { result:
    | { __typename: 'ForbiddenError', refusal: string }
    | { __typename: 'IdempotencyConflictError', refusal: string }
    | { __typename: 'InvalidInputError', refusal: string }
    | { __typename: 'InvalidStateError', refusal: string }
    | { __typename: 'NotFoundError', refusal: string }
    | { __typename: 'Provider' }
    | { __typename: 'RevisionConflictError', refusal: string }
   };

export type ConnectModelMutationVariables = Exact<{
  input: ConnectModelInput;
}>;


export type ConnectModelMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { provider: { id: string } }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
   };

export type StartTaskMutationVariables = Exact<{
  input: StartTaskInput;
}>;


export type StartTaskMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { targetBranch: string, id: string, number: number, title: string, needsUser: boolean, reason: string | null, waitingFor: string | null, createdAt: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { address: string }, pullRequest: { number: number } | null }
   };

export type AddProjectMutationVariables = Exact<{
  input: AddProjectInput;
}>;


export type AddProjectMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string, branches: Array<string>, problem: { message: string } | null }
    | { refusal: string }
    | { refusal: string }
   };

export type PagingFragment = { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null };

export type ModelFragment = { id: string, name: string, provider: { id: string, name: string, baseUrl: string }, readiness: { state: ReadinessState, reason: string | null } };

export type ModelsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ModelsQuery = { models: { edges: Array<{ node: { id: string, name: string, provider: { id: string, name: string, baseUrl: string }, readiness: { state: ReadinessState, reason: string | null } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } };

export type SandboxQueryVariables = Exact<{ [key: string]: never; }>;


export type SandboxQuery = { workspace: { sandbox: { active: boolean, problem: string | null, remedy: string | null } } };

export type BundleQueryVariables = Exact<{
  id: string;
}>;


export type BundleQuery = { project: { bundle: { downloadUrl: string | null, problem: string | null, lostVersions: Array<number> } } | null };

export type ProjectRecordQueryVariables = Exact<{
  id: string;
}>;


export type ProjectRecordQuery = { project: { recordUrl: string } | null };

export type WorkspaceRecordQueryVariables = Exact<{ [key: string]: never; }>;


export type WorkspaceRecordQuery = { workspace: { recordUrl: string } };

export type CreateTokenMutationVariables = Exact<{
  input: CreateTokenInput;
}>;


export type CreateTokenMutation = { result:
    | { secret: string | null }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
   };

export type ScopesQueryVariables = Exact<{ [key: string]: never; }>;


export type ScopesQuery = { currentToken: { scopes: Array<Scope> } | null };

export type LandingFragment = { state: PullRequestState, targetBranch: string, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, integration: { id: string } | null, mergeBlockers: Array<{ kind: MergeBlockerKind, message: string }> };

export type LandingQueryVariables = Exact<{
  id: string;
  number: number;
}>;


export type LandingQuery = { project: { found: { state: PullRequestState, targetBranch: string, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, integration: { id: string } | null, mergeBlockers: Array<{ kind: MergeBlockerKind, message: string }> } | null } | null };

export type IntegrationQueryVariables = Exact<{
  id: string;
}>;


export type IntegrationQuery = { task: { pullRequest: { integration: { id: string } | null } | null } | null };

export type CancelIntegrationMutationVariables = Exact<{
  input: CancelIntegrationInput;
}>;


export type CancelIntegrationMutation = { result:
    | { __typename: 'ForbiddenError', refusal: string }
    | { __typename: 'IdempotencyConflictError', refusal: string }
    | { __typename: 'Integration' }
    | { __typename: 'InvalidInputError', refusal: string }
    | { __typename: 'InvalidStateError', refusal: string }
    | { __typename: 'NotFoundError', refusal: string }
    | { __typename: 'RevisionConflictError', refusal: string }
   };

export type RequestIdQueryVariables = Exact<{
  id: string;
}>;


export type RequestIdQuery = { request: { id: string } | null };

export type ContinueRequestMutationVariables = Exact<{
  input: ContinueRequestInput;
}>;


export type ContinueRequestMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> }
    | { refusal: string }
   };

export type RetryRequestMutationVariables = Exact<{
  input: RetryRequestInput;
}>;


export type RetryRequestMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> }
    | { refusal: string }
   };

export type StopRequestMutationVariables = Exact<{
  input: StopRequestInput;
}>;


export type StopRequestMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> }
    | { refusal: string }
   };

export type WorkplaceFragment = { id: string, branches: Array<string>, problem: { message: string } | null };

export type InspectMutationVariables = Exact<{
  input: InspectRepositoryInput;
}>;


export type InspectMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { branch: string | null, project: { id: string, branches: Array<string>, problem: { message: string } | null } | null }
    | { refusal: string }
   };

export type HomeRoomQueryVariables = Exact<{
  id: string;
}>;


export type HomeRoomQuery = { project: { homeRoom: { id: string, name: string } } | null };

export type WatchSubscriptionVariables = Exact<{
  after?: string | null | undefined;
  roomId?: string | null | undefined;
  projectId?: string | null | undefined;
  taskId?: string | null | undefined;
}>;


export type WatchSubscription = { event: { cursor: string, kind: string, detail: string | null, createdAt: string, room: { name: string } | null, project: { address: string } | null, task: { number: number } | null, node:
      | { __typename: 'Activity', id: string }
      | { __typename: 'Agent', id: string }
      | { __typename: 'Agreement', id: string }
      | { __typename: 'AgreementNotice', id: string }
      | { __typename: 'AgreementVersion', id: string }
      | { __typename: 'Attachment', id: string }
      | { __typename: 'Check', id: string }
      | { __typename: 'Comment', id: string }
      | { __typename: 'Compression', id: string }
      | { __typename: 'ContextSnapshot', id: string }
      | { __typename: 'Delivery', id: string }
      | { __typename: 'FileCopy', id: string }
      | { __typename: 'Gate', id: string }
      | { __typename: 'Integration', id: string }
      | { __typename: 'Issue', id: string }
      | { __typename: 'IssueComment', id: string }
      | { __typename: 'McpServer', id: string }
      | { __typename: 'Member', id: string }
      | { __typename: 'Message', id: string, authorKind: ActorKind, body: string, status: MessageStatus, createdAt: string, member: { name: string } | null, viaToken: { name: string } | null, request: { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> } | null }
      | { __typename: 'Model', id: string }
      | { __typename: 'ModelCall', id: string }
      | { __typename: 'Notification', id: string }
      | { __typename: 'Project', id: string }
      | { __typename: 'Proposal', id: string }
      | { __typename: 'Provider', id: string }
      | { __typename: 'PullRequest', id: string }
      | { __typename: 'QueueEntry', id: string }
      | { __typename: 'Request', id: string }
      | { __typename: 'RequestAddition', id: string }
      | { __typename: 'Review', id: string }
      | { __typename: 'Room', id: string }
      | { __typename: 'Run', id: string }
      | { __typename: 'Star', id: string }
      | { __typename: 'Steering', id: string }
      | { __typename: 'Task', id: string }
      | { __typename: 'TaskChange', id: string }
      | { __typename: 'TimelineEntry', id: string }
      | { __typename: 'Token', id: string }
      | { __typename: 'Topic', id: string }
      | { __typename: 'Turn', id: string }
      | { __typename: 'Version', id: string }
      | { __typename: 'Workspace', id: string }
     | null } };

export type LoggedFragment = { command: string | null, log: { text: string } | null };

export type LogsQueryVariables = Exact<{
  id: string;
}>;


export type LogsQuery = { task: { reasonCode: string | null, runs: { edges: Array<{ node: { command: string | null, log: { text: string } | null } }> }, pullRequest: { delivery: { setup: { status: CheckStatus, run: { command: string | null, log: { text: string } | null } | null } | null, checks: { edges: Array<{ node: { status: CheckStatus, run: { command: string | null, log: { text: string } | null } | null } }> } } } | null } | null };

export type TaskEventsSubscriptionVariables = Exact<{
  after: string;
  taskId: string;
}>;


export type TaskEventsSubscription = { events: { kind: string, detail: string | null, task: { state: TaskState, stage: TaskStage } | null, node:
      | { __typename: 'Activity', kind: ActivityKind, toolName: string | null, text: string }
      | { __typename: 'Agent' }
      | { __typename: 'Agreement' }
      | { __typename: 'AgreementNotice' }
      | { __typename: 'AgreementVersion' }
      | { __typename: 'Attachment' }
      | { __typename: 'Check' }
      | { __typename: 'Comment' }
      | { __typename: 'Compression' }
      | { __typename: 'ContextSnapshot' }
      | { __typename: 'Delivery' }
      | { __typename: 'FileCopy' }
      | { __typename: 'Gate', id: string, status: GateStatus }
      | { __typename: 'Integration' }
      | { __typename: 'Issue' }
      | { __typename: 'IssueComment' }
      | { __typename: 'McpServer' }
      | { __typename: 'Member' }
      | { __typename: 'Message' }
      | { __typename: 'Model' }
      | { __typename: 'ModelCall' }
      | { __typename: 'Notification' }
      | { __typename: 'Project' }
      | { __typename: 'Proposal' }
      | { __typename: 'Provider' }
      | { __typename: 'PullRequest' }
      | { __typename: 'QueueEntry' }
      | { __typename: 'Request' }
      | { __typename: 'RequestAddition' }
      | { __typename: 'Review' }
      | { __typename: 'Room' }
      | { __typename: 'Run' }
      | { __typename: 'Star' }
      | { __typename: 'Steering' }
      | { __typename: 'Task' }
      | { __typename: 'TaskChange' }
      | { __typename: 'TimelineEntry' }
      | { __typename: 'Token' }
      | { __typename: 'Topic' }
      | { __typename: 'Turn' }
      | { __typename: 'Version' }
      | { __typename: 'Workspace' }
     | null } };

export type EntryEventsSubscriptionVariables = Exact<{
  after: string;
  taskId: string;
}>;


export type EntryEventsSubscription = { events: { cursor: string, kind: string, detail: string | null } };

export type MergeWhenReadyMutationVariables = Exact<{
  input: MergeWhenReadyInput;
}>;


export type MergeWhenReadyMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string }
    | { refusal: string }
   };

export type LeaveQueueMutationVariables = Exact<{
  input: LeaveMergeQueueInput;
}>;


export type LeaveQueueMutation = { result:
    | { __typename: 'ForbiddenError', refusal: string }
    | { __typename: 'IdempotencyConflictError', refusal: string }
    | { __typename: 'InvalidInputError', refusal: string }
    | { __typename: 'InvalidStateError', refusal: string }
    | { __typename: 'NotFoundError', refusal: string }
    | { __typename: 'QueueEntry' }
    | { __typename: 'RevisionConflictError', refusal: string }
   };

export type OutcomeQueryVariables = Exact<{
  id: string;
}>;


export type OutcomeQuery = { task: { state: TaskState, reason: string | null, reasonCode: string | null, summary: string | null, pullRequest: { id: string, number: number, revision: number, delivery: { commit: string, verification: Verification, setup: { command: string, status: CheckStatus } | null, checks: { edges: Array<{ node: { command: string, status: CheckStatus, exitCode: number | null } }> }, review: { verdict: Verdict | null } | null } } | null } | null };

export type StallSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type StallSubscription = { stall: { reason: string } | null };

export type GateFragment = { id: string, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, task: { number: number, project: { address: string } } | null };

export type GateQueryVariables = Exact<{
  id: string;
}>;


export type GateQuery = { node:
    | { id: string, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, task: { number: number, project: { address: string } } | null }
    | Record<PropertyKey, never>
   | null };

export type PendingGatesQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
  gateCount?: number | null | undefined;
}>;


export type PendingGatesQuery = { rooms: { edges: Array<{ node: { gates: { edges: Array<{ node: { id: string, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, task: { number: number, project: { address: string } } | null } }> } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } };

export type ProjectFragment = { id: string, address: string, name: string, path: string, defaultBranch: string };

export type ProjectsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ProjectsQuery = { projects: { edges: Array<{ node: { id: string, address: string, name: string, path: string, defaultBranch: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } };

export type ProjectAtMutationVariables = Exact<{
  input: InspectRepositoryInput;
}>;


export type ProjectAtMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { project: { id: string, address: string, name: string, path: string, defaultBranch: string } | null }
    | { refusal: string }
   };

export type PullFragment = { id: string, number: number, title: string, state: PullRequestState, targetBranch: string, createdAt: string, project: { address: string }, task: { number: number, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, delivery: { commit: string } };

export type PullsQueryVariables = Exact<{
  id: string;
  states?: Array<PullRequestState> | PullRequestState | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type PullsQuery = { project: { pullRequests: { edges: Array<{ node: { id: string, number: number, title: string, state: PullRequestState, targetBranch: string, createdAt: string, project: { address: string }, task: { number: number, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, delivery: { commit: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type PullDetailsQueryVariables = Exact<{
  id: string;
  number: number;
}>;


export type PullDetailsQuery = { project: { found: { id: string, number: number, title: string, state: PullRequestState, targetBranch: string, createdAt: string, mergeBlockers: Array<{ kind: MergeBlockerKind, message: string }>, version: { number: number } | null, delivery: { id: string, baseCommit: string, summary: string, commit: string, checks: { edges: Array<{ node: { command: string, status: CheckStatus, exitCode: number | null } }> }, review: { verdict: Verdict | null, summary: string, limitations: Array<string>, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }> } | null }, project: { address: string }, task: { number: number, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState } } | null } | null };

export type FilesQueryVariables = Exact<{
  id: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type FilesQuery = { node:
    | { files: { edges: Array<{ node: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } }
    | Record<PropertyKey, never>
   | null };

export type PatchQueryVariables = Exact<{
  id: string;
  path: string;
  slice?: number | null | undefined;
}>;


export type PatchQuery = { node:
    | { patch: { text: string, binary: boolean, sliceCount: number } | null }
    | Record<PropertyKey, never>
   | null };

export type RequestFragment = { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> };

export type RequestsQueryVariables = Exact<{
  running?: boolean | null | undefined;
  needsUser?: boolean | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type RequestsQuery = { requests: { edges: Array<{ node: { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } };

export type MessageFragment = { id: string, authorKind: ActorKind, body: string, status: MessageStatus, createdAt: string, member: { name: string } | null, viaToken: { name: string } | null, request: { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> } | null };

export type RoomsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type RoomsQuery = { rooms: { edges: Array<{ node: { id: string, name: string, homeProject: { address: string } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } };

export type MessagesQueryVariables = Exact<{
  id: string;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type MessagesQuery = { room: { messages: { edges: Array<{ node: { id: string, authorKind: ActorKind, body: string, status: MessageStatus, createdAt: string, member: { name: string } | null, viaToken: { name: string } | null, request: { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type SendMessageMutationVariables = Exact<{
  input: SendMessageInput;
}>;


export type SendMessageMutation = { result:
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { refusal: string }
    | { id: string, authorKind: ActorKind, body: string, status: MessageStatus, createdAt: string, member: { name: string } | null, viaToken: { name: string } | null, request: { id: string, title: string, state: RequestState, reason: string | null, choices: Array<string>, taskCount: number, room: { name: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string } | null }> } | null }
    | { refusal: string }
    | { refusal: string }
   };

export type StandingFragment = { state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState };

export type TaskFragment = { id: string, number: number, title: string, needsUser: boolean, reason: string | null, waitingFor: string | null, createdAt: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { address: string }, pullRequest: { number: number } | null };

export type TasksQueryVariables = Exact<{
  projectId?: string | null | undefined;
  states?: Array<TaskState> | TaskState | null | undefined;
  needsUser?: boolean | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type TasksQuery = { tasks: { edges: Array<{ node: { id: string, number: number, title: string, needsUser: boolean, reason: string | null, waitingFor: string | null, createdAt: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { address: string }, pullRequest: { number: number } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null, hasPreviousPage: boolean, startCursor: string | null } } };

export type TaskDetailsQueryVariables = Exact<{
  id: string;
  number: number;
}>;


export type TaskDetailsQuery = { project: { found: { goal: string, summary: string | null, targetBranch: string, worktreePath: string | null, id: string, number: number, title: string, needsUser: boolean, reason: string | null, waitingFor: string | null, createdAt: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, member: { name: string }, gates: { edges: Array<{ node: { id: string, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, task: { number: number, project: { address: string } } | null } }> }, project: { address: string }, pullRequest: { number: number } | null } | null } | null };

export type TaskIdQueryVariables = Exact<{
  id: string;
  number: number;
}>;


export type TaskIdQuery = { project: { found: { id: string } | null } | null };

export type WorkspaceQueryVariables = Exact<{ [key: string]: never; }>;


export type WorkspaceQuery = { workspace: { dataFolder: string, eventCursor: string, defaultModel: { id: string, name: string } | null } };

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
export const RefusedFragmentDoc = new TypedDocumentString(`
    fragment Refused on Error {
  refusal: message
}
    `, {"fragmentName":"Refused"}) as unknown as TypedDocumentString<RefusedFragment, unknown>;
export const PagingFragmentDoc = new TypedDocumentString(`
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
    `, {"fragmentName":"Paging"}) as unknown as TypedDocumentString<PagingFragment, unknown>;
export const ModelFragmentDoc = new TypedDocumentString(`
    fragment Model on Model {
  id
  name
  provider {
    id
    name
    baseUrl
  }
  readiness {
    state
    reason
  }
}
    `, {"fragmentName":"Model"}) as unknown as TypedDocumentString<ModelFragment, unknown>;
export const StandingFragmentDoc = new TypedDocumentString(`
    fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}
    `, {"fragmentName":"Standing"}) as unknown as TypedDocumentString<StandingFragment, unknown>;
export const LandingFragmentDoc = new TypedDocumentString(`
    fragment Landing on PullRequest {
  state
  targetBranch
  task {
    id
    ...Standing
  }
  integration {
    id
  }
  mergeBlockers {
    kind
    message
  }
}
    fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"Landing"}) as unknown as TypedDocumentString<LandingFragment, unknown>;
export const WorkplaceFragmentDoc = new TypedDocumentString(`
    fragment Workplace on Project {
  id
  branches
  problem {
    message
  }
}
    `, {"fragmentName":"Workplace"}) as unknown as TypedDocumentString<WorkplaceFragment, unknown>;
export const LoggedFragmentDoc = new TypedDocumentString(`
    fragment Logged on Run {
  command
  log {
    text
  }
}
    `, {"fragmentName":"Logged"}) as unknown as TypedDocumentString<LoggedFragment, unknown>;
export const GateFragmentDoc = new TypedDocumentString(`
    fragment Gate on Gate {
  id
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  task {
    number
    project {
      address
    }
  }
}
    `, {"fragmentName":"Gate"}) as unknown as TypedDocumentString<GateFragment, unknown>;
export const ProjectFragmentDoc = new TypedDocumentString(`
    fragment Project on Project {
  id
  address
  name
  path
  defaultBranch
}
    `, {"fragmentName":"Project"}) as unknown as TypedDocumentString<ProjectFragment, unknown>;
export const PullFragmentDoc = new TypedDocumentString(`
    fragment Pull on PullRequest {
  id
  project {
    address
  }
  number
  title
  state
  task {
    number
    ...Standing
  }
  targetBranch
  delivery {
    commit
  }
  createdAt
}
    fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"Pull"}) as unknown as TypedDocumentString<PullFragment, unknown>;
export const RequestFragmentDoc = new TypedDocumentString(`
    fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}
    `, {"fragmentName":"Request"}) as unknown as TypedDocumentString<RequestFragment, unknown>;
export const MessageFragmentDoc = new TypedDocumentString(`
    fragment Message on Message {
  id
  authorKind
  member {
    name
  }
  viaToken {
    name
  }
  body
  status
  request {
    ...Request
  }
  createdAt
}
    fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}`, {"fragmentName":"Message"}) as unknown as TypedDocumentString<MessageFragment, unknown>;
export const TaskFragmentDoc = new TypedDocumentString(`
    fragment Task on Task {
  id
  project {
    address
  }
  number
  title
  ...Standing
  needsUser
  reason
  waitingFor
  pullRequest {
    number
  }
  createdAt
}
    fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"Task"}) as unknown as TypedDocumentString<TaskFragment, unknown>;
export const PingDocument = new TypedDocumentString(`
    query Ping {
  __typename
}
    `) as unknown as TypedDocumentString<PingQuery, PingQueryVariables>;
export const AnswerGateDocument = new TypedDocumentString(`
    mutation AnswerGate($input: AnswerGateInput!) {
  result: answerGate(input: $input) {
    __typename
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<AnswerGateMutation, AnswerGateMutationVariables>;
export const CancelTaskDocument = new TypedDocumentString(`
    mutation CancelTask($input: CancelTaskInput!) {
  result: cancelTask(input: $input) {
    ...Task
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}
fragment Task on Task {
  id
  project {
    address
  }
  number
  title
  ...Standing
  needsUser
  reason
  waitingFor
  pullRequest {
    number
  }
  createdAt
}`) as unknown as TypedDocumentString<CancelTaskMutation, CancelTaskMutationVariables>;
export const CheckProviderDocument = new TypedDocumentString(`
    mutation CheckProvider($input: CheckProviderInput!) {
  result: checkProvider(input: $input) {
    __typename
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<CheckProviderMutation, CheckProviderMutationVariables>;
export const ConnectModelDocument = new TypedDocumentString(`
    mutation ConnectModel($input: ConnectModelInput!) {
  result: connectModel(input: $input) {
    ... on Model {
      provider {
        id
      }
    }
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<ConnectModelMutation, ConnectModelMutationVariables>;
export const StartTaskDocument = new TypedDocumentString(`
    mutation StartTask($input: StartTaskInput!) {
  result: startTask(input: $input) {
    ... on Task {
      ...Task
      targetBranch
    }
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}
fragment Task on Task {
  id
  project {
    address
  }
  number
  title
  ...Standing
  needsUser
  reason
  waitingFor
  pullRequest {
    number
  }
  createdAt
}`) as unknown as TypedDocumentString<StartTaskMutation, StartTaskMutationVariables>;
export const AddProjectDocument = new TypedDocumentString(`
    mutation AddProject($input: AddProjectInput!) {
  result: addProject(input: $input) {
    ...Workplace
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Workplace on Project {
  id
  branches
  problem {
    message
  }
}`) as unknown as TypedDocumentString<AddProjectMutation, AddProjectMutationVariables>;
export const ModelsDocument = new TypedDocumentString(`
    query Models($first: Int, $after: String) {
  models(first: $first, after: $after) {
    edges {
      node {
        ...Model
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Model on Model {
  id
  name
  provider {
    id
    name
    baseUrl
  }
  readiness {
    state
    reason
  }
}`) as unknown as TypedDocumentString<ModelsQuery, ModelsQueryVariables>;
export const SandboxDocument = new TypedDocumentString(`
    query Sandbox {
  workspace {
    sandbox {
      active
      problem
      remedy
    }
  }
}
    `) as unknown as TypedDocumentString<SandboxQuery, SandboxQueryVariables>;
export const BundleDocument = new TypedDocumentString(`
    query Bundle($id: ID!) {
  project(id: $id) {
    bundle {
      downloadUrl
      problem
      lostVersions
    }
  }
}
    `) as unknown as TypedDocumentString<BundleQuery, BundleQueryVariables>;
export const ProjectRecordDocument = new TypedDocumentString(`
    query ProjectRecord($id: ID!) {
  project(id: $id) {
    recordUrl
  }
}
    `) as unknown as TypedDocumentString<ProjectRecordQuery, ProjectRecordQueryVariables>;
export const WorkspaceRecordDocument = new TypedDocumentString(`
    query WorkspaceRecord {
  workspace {
    recordUrl
  }
}
    `) as unknown as TypedDocumentString<WorkspaceRecordQuery, WorkspaceRecordQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($input: CreateTokenInput!) {
  result: createToken(input: $input) {
    ... on CreatedToken {
      secret
    }
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const ScopesDocument = new TypedDocumentString(`
    query Scopes {
  currentToken {
    scopes
  }
}
    `) as unknown as TypedDocumentString<ScopesQuery, ScopesQueryVariables>;
export const LandingDocument = new TypedDocumentString(`
    query Landing($id: ID!, $number: Int!) {
  project(id: $id) {
    found: pullRequest(number: $number) {
      ...Landing
    }
  }
}
    fragment Landing on PullRequest {
  state
  targetBranch
  task {
    id
    ...Standing
  }
  integration {
    id
  }
  mergeBlockers {
    kind
    message
  }
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<LandingQuery, LandingQueryVariables>;
export const IntegrationDocument = new TypedDocumentString(`
    query Integration($id: ID!) {
  task(id: $id) {
    pullRequest {
      integration {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<IntegrationQuery, IntegrationQueryVariables>;
export const CancelIntegrationDocument = new TypedDocumentString(`
    mutation CancelIntegration($input: CancelIntegrationInput!) {
  result: cancelIntegration(input: $input) {
    __typename
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<CancelIntegrationMutation, CancelIntegrationMutationVariables>;
export const RequestIdDocument = new TypedDocumentString(`
    query RequestId($id: ID!) {
  request(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RequestIdQuery, RequestIdQueryVariables>;
export const ContinueRequestDocument = new TypedDocumentString(`
    mutation ContinueRequest($input: ContinueRequestInput!) {
  result: continueRequest(input: $input) {
    ...Request
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<ContinueRequestMutation, ContinueRequestMutationVariables>;
export const RetryRequestDocument = new TypedDocumentString(`
    mutation RetryRequest($input: RetryRequestInput!) {
  result: retryRequest(input: $input) {
    ...Request
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<RetryRequestMutation, RetryRequestMutationVariables>;
export const StopRequestDocument = new TypedDocumentString(`
    mutation StopRequest($input: StopRequestInput!) {
  result: stopRequest(input: $input) {
    ...Request
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<StopRequestMutation, StopRequestMutationVariables>;
export const InspectDocument = new TypedDocumentString(`
    mutation Inspect($input: InspectRepositoryInput!) {
  result: inspectRepository(input: $input) {
    ... on RepositoryInspection {
      branch
      project {
        ...Workplace
      }
    }
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Workplace on Project {
  id
  branches
  problem {
    message
  }
}`) as unknown as TypedDocumentString<InspectMutation, InspectMutationVariables>;
export const HomeRoomDocument = new TypedDocumentString(`
    query HomeRoom($id: ID!) {
  project(id: $id) {
    homeRoom {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<HomeRoomQuery, HomeRoomQueryVariables>;
export const WatchDocument = new TypedDocumentString(`
    subscription Watch($after: String, $roomId: ID, $projectId: ID, $taskId: ID) {
  event: events(
    after: $after
    roomId: $roomId
    projectId: $projectId
    taskId: $taskId
  ) {
    cursor
    kind
    detail
    createdAt
    room {
      name
    }
    project {
      address
    }
    task {
      number
    }
    node {
      id
      __typename
      ...Message
    }
  }
}
    fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}
fragment Message on Message {
  id
  authorKind
  member {
    name
  }
  viaToken {
    name
  }
  body
  status
  request {
    ...Request
  }
  createdAt
}`) as unknown as TypedDocumentString<WatchSubscription, WatchSubscriptionVariables>;
export const LogsDocument = new TypedDocumentString(`
    query Logs($id: ID!) {
  task(id: $id) {
    reasonCode
    runs(last: 1) {
      edges {
        node {
          ...Logged
        }
      }
    }
    pullRequest {
      delivery {
        setup {
          status
          run {
            ...Logged
          }
        }
        checks {
          edges {
            node {
              status
              run {
                ...Logged
              }
            }
          }
        }
      }
    }
  }
}
    fragment Logged on Run {
  command
  log {
    text
  }
}`) as unknown as TypedDocumentString<LogsQuery, LogsQueryVariables>;
export const TaskEventsDocument = new TypedDocumentString(`
    subscription TaskEvents($after: String!, $taskId: ID!) {
  events(after: $after, taskId: $taskId) {
    kind
    detail
    task {
      state
      stage
    }
    node {
      __typename
      ... on Gate {
        id
        status
      }
      ... on Activity {
        kind
        toolName
        text
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TaskEventsSubscription, TaskEventsSubscriptionVariables>;
export const EntryEventsDocument = new TypedDocumentString(`
    subscription EntryEvents($after: String!, $taskId: ID!) {
  events(after: $after, taskId: $taskId) {
    cursor
    kind
    detail
  }
}
    `) as unknown as TypedDocumentString<EntryEventsSubscription, EntryEventsSubscriptionVariables>;
export const MergeWhenReadyDocument = new TypedDocumentString(`
    mutation MergeWhenReady($input: MergeWhenReadyInput!) {
  result: mergeWhenReady(input: $input) {
    ... on QueueEntry {
      id
    }
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<MergeWhenReadyMutation, MergeWhenReadyMutationVariables>;
export const LeaveQueueDocument = new TypedDocumentString(`
    mutation LeaveQueue($input: LeaveMergeQueueInput!) {
  result: leaveMergeQueue(input: $input) {
    __typename
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}`) as unknown as TypedDocumentString<LeaveQueueMutation, LeaveQueueMutationVariables>;
export const OutcomeDocument = new TypedDocumentString(`
    query Outcome($id: ID!) {
  task(id: $id) {
    state
    reason
    reasonCode
    summary
    pullRequest {
      id
      number
      revision
      delivery {
        commit
        verification
        setup {
          command
          status
        }
        checks {
          edges {
            node {
              command
              status
              exitCode
            }
          }
        }
        review {
          verdict
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OutcomeQuery, OutcomeQueryVariables>;
export const StallDocument = new TypedDocumentString(`
    subscription Stall {
  stall {
    reason
  }
}
    `) as unknown as TypedDocumentString<StallSubscription, StallSubscriptionVariables>;
export const GateDocument = new TypedDocumentString(`
    query Gate($id: ID!) {
  node(id: $id) {
    ...Gate
  }
}
    fragment Gate on Gate {
  id
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  task {
    number
    project {
      address
    }
  }
}`) as unknown as TypedDocumentString<GateQuery, GateQueryVariables>;
export const PendingGatesDocument = new TypedDocumentString(`
    query PendingGates($first: Int, $after: String, $gateCount: Int) {
  rooms(first: $first, after: $after) {
    edges {
      node {
        gates(first: $gateCount) {
          edges {
            node {
              ...Gate
            }
          }
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Gate on Gate {
  id
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  task {
    number
    project {
      address
    }
  }
}`) as unknown as TypedDocumentString<PendingGatesQuery, PendingGatesQueryVariables>;
export const ProjectsDocument = new TypedDocumentString(`
    query Projects($first: Int, $after: String) {
  projects(first: $first, after: $after) {
    edges {
      node {
        ...Project
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Project on Project {
  id
  address
  name
  path
  defaultBranch
}`) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const ProjectAtDocument = new TypedDocumentString(`
    mutation ProjectAt($input: InspectRepositoryInput!) {
  result: inspectRepository(input: $input) {
    ... on RepositoryInspection {
      project {
        ...Project
      }
    }
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Project on Project {
  id
  address
  name
  path
  defaultBranch
}`) as unknown as TypedDocumentString<ProjectAtMutation, ProjectAtMutationVariables>;
export const PullsDocument = new TypedDocumentString(`
    query Pulls($id: ID!, $states: [PullRequestState!], $last: Int, $before: String) {
  project(id: $id) {
    pullRequests(states: $states, last: $last, before: $before) {
      edges {
        node {
          ...Pull
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Pull on PullRequest {
  id
  project {
    address
  }
  number
  title
  state
  task {
    number
    ...Standing
  }
  targetBranch
  delivery {
    commit
  }
  createdAt
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<PullsQuery, PullsQueryVariables>;
export const PullDetailsDocument = new TypedDocumentString(`
    query PullDetails($id: ID!, $number: Int!) {
  project(id: $id) {
    found: pullRequest(number: $number) {
      ...Pull
      mergeBlockers {
        kind
        message
      }
      version {
        number
      }
      delivery {
        id
        baseCommit
        summary
        checks {
          edges {
            node {
              command
              status
              exitCode
            }
          }
        }
        review {
          verdict
          summary
          limitations
          findings {
            path
            side
            line
            problem
            evidence
            consequence
            fix
          }
        }
      }
    }
  }
}
    fragment Pull on PullRequest {
  id
  project {
    address
  }
  number
  title
  state
  task {
    number
    ...Standing
  }
  targetBranch
  delivery {
    commit
  }
  createdAt
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<PullDetailsQuery, PullDetailsQueryVariables>;
export const FilesDocument = new TypedDocumentString(`
    query Files($id: ID!, $first: Int, $after: String) {
  node(id: $id) {
    ... on Delivery {
      files(first: $first, after: $after) {
        edges {
          node {
            path
            previousPath
            status
            additions
            deletions
          }
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}`) as unknown as TypedDocumentString<FilesQuery, FilesQueryVariables>;
export const PatchDocument = new TypedDocumentString(`
    query Patch($id: ID!, $path: String!, $slice: Int) {
  node(id: $id) {
    ... on Delivery {
      patch(path: $path, slice: $slice) {
        text
        binary
        sliceCount
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PatchQuery, PatchQueryVariables>;
export const RequestsDocument = new TypedDocumentString(`
    query Requests($running: Boolean, $needsUser: Boolean, $last: Int, $before: String) {
  requests(running: $running, needsUser: $needsUser, last: $last, before: $before) {
    edges {
      node {
        ...Request
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<RequestsQuery, RequestsQueryVariables>;
export const RoomsDocument = new TypedDocumentString(`
    query Rooms($first: Int, $after: String) {
  rooms(first: $first, after: $after) {
    edges {
      node {
        id
        name
        homeProject {
          address
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}`) as unknown as TypedDocumentString<RoomsQuery, RoomsQueryVariables>;
export const MessagesDocument = new TypedDocumentString(`
    query Messages($id: ID!, $last: Int, $before: String) {
  room(id: $id) {
    messages(last: $last, before: $before) {
      edges {
        node {
          ...Message
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}
fragment Message on Message {
  id
  authorKind
  member {
    name
  }
  viaToken {
    name
  }
  body
  status
  request {
    ...Request
  }
  createdAt
}`) as unknown as TypedDocumentString<MessagesQuery, MessagesQueryVariables>;
export const SendMessageDocument = new TypedDocumentString(`
    mutation SendMessage($input: SendMessageInput!) {
  result: sendMessage(input: $input) {
    ...Message
    ...Refused
  }
}
    fragment Refused on Error {
  refusal: message
}
fragment Request on Request {
  id
  room {
    name
  }
  title
  state
  reason
  choices
  taskCount
  needs {
    kind
    message
    task {
      id
    }
  }
}
fragment Message on Message {
  id
  authorKind
  member {
    name
  }
  viaToken {
    name
  }
  body
  status
  request {
    ...Request
  }
  createdAt
}`) as unknown as TypedDocumentString<SendMessageMutation, SendMessageMutationVariables>;
export const TasksDocument = new TypedDocumentString(`
    query Tasks($projectId: ID, $states: [TaskState!], $needsUser: Boolean, $last: Int, $before: String) {
  tasks(
    projectId: $projectId
    states: $states
    needsUser: $needsUser
    last: $last
    before: $before
  ) {
    edges {
      node {
        ...Task
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
  hasPreviousPage
  startCursor
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}
fragment Task on Task {
  id
  project {
    address
  }
  number
  title
  ...Standing
  needsUser
  reason
  waitingFor
  pullRequest {
    number
  }
  createdAt
}`) as unknown as TypedDocumentString<TasksQuery, TasksQueryVariables>;
export const TaskDetailsDocument = new TypedDocumentString(`
    query TaskDetails($id: ID!, $number: Int!) {
  project(id: $id) {
    found: task(number: $number) {
      ...Task
      goal
      summary
      member {
        name
      }
      targetBranch
      worktreePath
      gates {
        edges {
          node {
            ...Gate
          }
        }
      }
    }
  }
}
    fragment Gate on Gate {
  id
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  task {
    number
    project {
      address
    }
  }
}
fragment Standing on Task {
  state
  stage
  needKind
  queueState
  landing
}
fragment Task on Task {
  id
  project {
    address
  }
  number
  title
  ...Standing
  needsUser
  reason
  waitingFor
  pullRequest {
    number
  }
  createdAt
}`) as unknown as TypedDocumentString<TaskDetailsQuery, TaskDetailsQueryVariables>;
export const TaskIdDocument = new TypedDocumentString(`
    query TaskId($id: ID!, $number: Int!) {
  project(id: $id) {
    found: task(number: $number) {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<TaskIdQuery, TaskIdQueryVariables>;
export const WorkspaceDocument = new TypedDocumentString(`
    query Workspace {
  workspace {
    dataFolder
    eventCursor
    defaultModel {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<WorkspaceQuery, WorkspaceQueryVariables>;