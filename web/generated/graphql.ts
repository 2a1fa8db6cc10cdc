/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What `abandonTask` takes. */
export type AbandonTaskInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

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

/** What `addDeveloperForTask` takes. */
export type AddDeveloperForTaskInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `addMcpServer` takes. */
export type AddMcpServerInput = {
  /** The shell line that starts it, or its URL. */
  address: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Up to 24 letters, digits, - or _. */
  name: string;
  /** Its variables or headers. */
  secrets?: Array<SecretInput> | null | undefined;
  /** How it is reached. */
  transport: McpTransport;
};

/** What `addMember` takes. */
export type AddMemberInput = {
  /** Whom. */
  agentId: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to call it there. The agent's name, unless given. */
  name?: string | null | undefined;
  /** The projects that it may use. Left out, those that the room has now. Null means all, later ones too. */
  projectIds?: Array<string> | null | undefined;
  /** Where. */
  roomId: string;
};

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

/** What `adoptCheck` takes. */
export type AdoptCheckInput = {
  /** The check's latest result. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `adoptProposal` takes. */
export type AdoptProposalInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What made a version. */
export type AgreementChange =
  /** The user took it out of force. */
  | 'DISABLED'
  /** The user changed its text. */
  | 'EDITED'
  /** The user pinned the agreement. */
  | 'PINNED'
  /** The user put it, or an earlier text, back in force. */
  | 'RESTORED';

/** What `allowHosts` takes. */
export type AllowHostsInput = {
  /** Names such as `pypi.org` or `*.example.com`. */
  hosts: Array<string>;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `amendTask` takes. */
export type AmendTaskInput = {
  /** What to do besides, or instead. The reviewer reads it too. */
  amendment: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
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

/** What `archiveProject` takes. */
export type ArchiveProjectInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `archiveRoom` takes. */
export type ArchiveRoomInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** How a failed check does without the delivery. */
export type BaseResult =
  /** It fails there too. */
  | 'FAILED'
  /** It passes on the base. */
  | 'PASSED'
  /** Set-up failed there, or tracked files were changed. */
  | 'UNKNOWN';

/** What came of a model call. */
export type CallOutcome =
  /** The reply was whole, and was used. */
  | 'COMPLETE'
  /** The provider refused the call, or could not be reached. */
  | 'FAILED'
  /** The reply was cut off, stalled or dropped. */
  | 'INCOMPLETE'
  /** The reply was whole, but not valid. */
  | 'REJECTED';

/** What `cancelIntegration` takes. */
export type CancelIntegrationInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `cancelRun` takes. */
export type CancelRunInput = {
  /** The run. */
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

/** Something that an agent may be allowed to do. */
export type Capability =
  /** Answer in a room. */
  | 'DISCUSS'
  /** Carry out tasks. */
  | 'PROPOSE_CHANGES'
  /** Review deliveries. */
  | 'REVIEW'
  /** Star projects. */
  | 'STAR';

/** What `checkMcpServer` takes. */
export type CheckMcpServerInput = {
  /** The server. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** Where a check comes from. */
export type CheckOrigin =
  /** The developer added it. It can block a merge, and does not make a delivery verified. */
  | 'DECLARED'
  /** The project's settings. */
  | 'PROJECT'
  /** It is the project's set-up command. */
  | 'SETUP'
  /** The user gave it for this task. */
  | 'TASK';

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

/** What `claimNotification` takes. */
export type ClaimNotificationInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `cleanUp` takes. */
export type CleanUpInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** As given to the preview. */
  projectId?: string | null | undefined;
  /** As given to the preview. */
  taskId?: string | null | undefined;
  /** From `cleanupPreview`. It lasts ten minutes. */
  token: string;
};

/** How a task's cleanup stands. */
export type CleanupState =
  /** It stopped, and can be asked for again. */
  | 'FAILED'
  /** The worktrees are gone. History, logs and refs stay. */
  | 'REMOVED'
  /** It is under way, and goes on after a restart. */
  | 'REMOVING';

/** What `closeIssue` takes. */
export type CloseIssueInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `closePullRequest` takes. */
export type ClosePullRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `commentOnIssue` takes. */
export type CommentOnIssueInput = {
  /** Markdown. */
  body: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to comment on. */
  issueId: string;
};

/** What `commentOnPullRequest` takes. */
export type CommentOnPullRequestInput = {
  /** Markdown. */
  body: string;
  /** One of its deliveries. The latest, unless given. */
  commit?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** A line of that file, counted from 1. */
  line?: number | null | undefined;
  /** A file of that commit, changed or not. */
  path?: string | null | undefined;
  /** What to comment on. */
  pullRequestId: string;
  /** AFTER, unless given. */
  side?: DiffSide | null | undefined;
};

/** How a compression stands. */
export type CompressionState =
  /** It gave no guide. Retrying the request or task takes it up again. */
  | 'FAILED'
  /** Its guide accounts for every agreement. */
  | 'READY'
  /** A model is at it. */
  | 'RUNNING';

/** Who changed an integration's files. */
export type ConflictResolver =
  /** The task's developer. */
  | 'DEVELOPER'
  /** The user, in an editor. */
  | 'USER';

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

/** A part of a snapshot, agreements apart. */
export type ContextSection =
  /** For a task: the last messages of its project's home room and of General. */
  | 'OTHER_ROOMS'
  /** The room's last messages. */
  | 'RECENT'
  /** The message that was answered, and the tasks and projects that were named. */
  | 'REFERENCES'
  /** Older messages of the room that share words with the request. */
  | 'RELATED'
  /** A model's summary of the room's older messages. */
  | 'SUMMARY';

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

/** What `continueTopic` takes. */
export type ContinueTopicInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `copyAgent` takes. */
export type CopyAgentInput = {
  /** The agent to copy. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to call the copy. */
  name?: string | null | undefined;
};

/** What `copyMember` takes. */
export type CopyMemberInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `createAgent` takes. */
export type CreateAgentInput = {
  /** The shell line that starts it, for ACP. Keys belong in `environment`. */
  acpCommand?: string | null | undefined;
  /** What it may do. Null sets no bound. */
  capabilities?: Array<Capability> | null | undefined;
  /** Tokens that it may use in a day before it asks. Null means no budget. */
  dailyTokenBudget?: number | null | undefined;
  /** What drives it. NATIVE for a new agent, unless given. */
  engine?: EngineKind | null | undefined;
  /** Takes the place of all the variables that its command is started with. */
  environment?: Array<SecretInput> | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Added to its role's prompt. */
  instructions?: string | null | undefined;
  /** The MCP servers that it may use, by name. Null sets no bound. */
  mcpServers?: Array<string> | null | undefined;
  /** Null follows the workspace's default. */
  modelId?: string | null | undefined;
  /** What to call it. */
  name: string;
  /** The projects that it may work in. Null means all. */
  projectIds?: Array<string> | null | undefined;
  /** What it is for. */
  role: Role;
  /** The skills that it may load, by name. Null sets no bound. */
  skills?: Array<string> | null | undefined;
  /** How long one of its runs may work. Null sets no bound. */
  timeLimitMinutes?: number | null | undefined;
  /** Which of `restrictableTools` it has. Null sets no bound. */
  tools?: Array<string> | null | undefined;
};

/** What `createIssue` takes. */
export type CreateIssueInput = {
  /** Markdown. */
  body?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What it is about. */
  projectId: string;
  /** One line. */
  title: string;
};

/** What `createProject` takes. */
export type CreateProjectInput = {
  /** 2 to 48 lowercase letters, digits and hyphens, not yet in use. */
  address: string;
  /** What it is for. */
  description?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to call it. */
  name: string;
};

/** What `createRoom` takes. */
export type CreateRoomInput = {
  /** Whom to seat. Left out, the Coordinator, the Developer and the Reviewer. */
  agentIds?: Array<string> | null | undefined;
  /** Which of those agents answers when nobody is mentioned. */
  defaultResponderAgentId?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** PEER, unless given. */
  mode?: RoomMode | null | undefined;
  /** What to call it. */
  name: string;
  /** The projects that it may use. These first members get them all. */
  projectIds?: Array<string> | null | undefined;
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

/** What `deleteComment` takes. */
export type DeleteCommentInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `deliverEdits` takes. */
export type DeliverEditsInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The commit message for the whole change. The developer's, unless given. */
  summary?: string | null | undefined;
};

/** Why a delivery is flagged. */
export type DeliveryFlagKind =
  /** It edits what set-up or a check runs. */
  | 'SCRIPT_EDITED'
  /** It deletes tests. */
  | 'TEST_DELETED';

/** Where a delivery's files came from. */
export type DeliveryOrigin =
  /** The developer's turn. */
  | 'DEVELOPER'
  /** It is a candidate: an earlier delivery's change, applied to a target that had moved. */
  | 'INTEGRATION'
  /** It undoes a version. */
  | 'REVERT'
  /** The user's own edits in the task's worktree. */
  | 'USER';

/** A side of a diff. */
export type DiffSide =
  /** The changed commit. */
  | 'AFTER'
  /** The base commit. */
  | 'BEFORE';

/** What `disableAgreement` takes. */
export type DisableAgreementInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `disallowHost` takes. */
export type DisallowHostInput = {
  /** One of `allowedHosts`. */
  host: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `discoverModels` takes. */
export type DiscoverModelsInput = {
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
};

/** What `dismissProposal` takes. */
export type DismissProposalInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `dropCheck` takes. */
export type DropCheckInput = {
  /** The check's latest result. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `dropDependency` takes. */
export type DropDependencyInput = {
  /** The task to do without. */
  dependencyId: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `editAgreement` takes. */
export type EditAgreementInput = {
  /** The rule. */
  body: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What drives an agent. */
export type EngineKind =
  /** A coding agent of the user's, over the Agent Client Protocol. */
  | 'ACP'
  /** Wardroom's own loop, on a model that calls tools. */
  | 'NATIVE'
  /** One schema-constrained call, for small models without tools. */
  | 'ONE_SHOT';

/** How a file can be shown. */
export type FileFormat =
  /** Not at all. It can be downloaded. */
  | 'BINARY'
  /** As a picture, from its download. */
  | 'IMAGE'
  /** Git holds only this note of a file that is kept in Git LFS. */
  | 'LFS_POINTER'
  /** As lines of UTF-8. */
  | 'TEXT';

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

/** What `forkProject` takes. */
export type ForkProjectInput = {
  /** 2 to 48 lowercase letters, digits and hyphens, not yet in use. */
  address: string;
  /** What it is for. */
  description?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** What to call it. */
  name: string;
  /** What to start from. */
  versionId: string;
};

/** What `freezeIntegration` takes. */
export type FreezeIntegrationInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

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

/** What `integratePullRequest` takes. */
export type IntegratePullRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** How an integration stands. */
export type IntegrationState =
  /** The user cancelled it. */
  | 'CANCELLED'
  /** What runs for it is being stopped. */
  | 'CANCELLING'
  /** Conflicts wait for the user. */
  | 'CONFLICTED'
  /** It has a candidate, which is checked, reviewed and merged like any delivery. */
  | 'FROZEN'
  /** Its candidate was merged. */
  | 'LANDED'
  /** The change is being applied to the target. If that failed, its task says why. */
  | 'PREPARING'
  /** The developer was asked to resolve them. */
  | 'RESOLVING'
  /** A later integration, or more work on the task, took its place. */
  | 'SUPERSEDED';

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

/** How an issue stands. */
export type IssueState =
  /** A merge resolved it, or the user closed it. */
  | 'CLOSED'
  /** It is still to be done. */
  | 'OPEN';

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

/** A line of a file. */
export type LinePlace = {
  /** Counted from 1. */
  line: number;
  /** Which version of the file. */
  side: DiffSide;
};

/** Neighbouring lines of a file. */
export type LineRange = {
  /** The first, counted from 1. */
  from: number;
  /** Which version of the file. */
  side: DiffSide;
  /** The last line. */
  to: number;
};

/** What `markRead` takes. */
export type MarkReadInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The newest message that has been read. */
  messageId: string;
};

/** How an MCP server is reached. */
export type McpTransport =
  /** By Streamable HTTP. */
  | 'HTTP'
  /** By a program's standard input and output. */
  | 'STDIO';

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

/** How a notification reached the user. */
export type NotificationOutcome =
  /** The user was looking at its room or the Inbox. */
  | 'SEEN'
  /** The desktop showed it. */
  | 'SHOWN';

/** How a notification stands. */
export type NotificationState =
  /** It was given up: after too many attempts, for newer ones, or because its kind was turned off. */
  | 'EXPIRED'
  /** It has not reached the user. */
  | 'PENDING'
  /** What it told of no longer holds. */
  | 'RESOLVED'
  /** The user was looking at its room or the Inbox. */
  | 'SEEN'
  /** The desktop showed it. */
  | 'SHOWN';

/** A task, as the user saw it. */
export type NotifiedTaskInput = {
  /** Its revision. */
  expectedRevision: number;
  /** The task. */
  id: string;
};

/** What `notifyTasks` takes. */
export type NotifyTasksInput = {
  /** The number of the version that you mean. */
  expectedRevision: number;
  /** The agreement. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Unfinished tasks of its room. */
  tasks: Array<NotifiedTaskInput>;
};

/** Where live text comes from. */
export type OutputChannel =
  /** A command's output. */
  | 'COMMAND'
  /** The model's reasoning. */
  | 'REASONING'
  /** The model's reply. */
  | 'TEXT';

/** What `pinAgreement` takes. */
export type PinAgreementInput = {
  /** The rule. The message's text, unless given. */
  body?: string | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The message of that room that it comes from. */
  messageId?: string | null | undefined;
  /** Where it holds. */
  roomId: string;
};

/** What adopting a proposal makes. */
export type ProposalKind =
  /** A saved agent. */
  | 'AGENT'
  /** An agreement of its room. */
  | 'AGREEMENT'
  /** A seat in its room for a saved agent. */
  | 'MEMBER'
  /** A task. */
  | 'TASK';

/** How a proposal stands. */
export type ProposalState =
  /** The user carried it out. */
  | 'ADOPTED'
  /** The user turned it down. */
  | 'DISMISSED'
  /** It waits for the user. */
  | 'OPEN'
  /** The run that made it was cancelled. */
  | 'WITHDRAWN';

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

/** What brings a pull request closer to landing. */
export type PullRequestMove =
  /** It is in the merge queue. See `queueEntry`. */
  | 'AWAIT_QUEUE'
  /** `rerunChecks`, to go on with a delivery that had passed and that its developer left unchanged. */
  | 'KEEP_DELIVERY'
  /** `mergePullRequest` with `accept`. If `mergeBlockers` says that the target has moved, `mergeWhenReady`. */
  | 'MERGE'
  /** `mergeWhenReady`, since it cannot land yet. */
  | 'MERGE_WHEN_READY'
  /** `requestChanges`, since this delivery cannot land. */
  | 'REQUEST_CHANGES'
  /** One of its `integration`'s actions. */
  | 'RESOLVE_CONFLICT'
  /** `retryTask`, since its task stopped short. */
  | 'RETRY'
  /** Nothing for now. Its `actions` say why. */
  | 'WAIT';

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

/** What `raiseLimitsForTask` takes. */
export type RaiseLimitsForTaskInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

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

/** What `reattachRun` takes. */
export type ReattachRunInput = {
  /** The run. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What is known of a run that a server left behind. */
export type RecoveryState =
  /** Nothing of it is running. */
  | 'STOPPED'
  /** The user cancelled it, and its commands are not yet confirmed gone. */
  | 'STOPPING'
  /** A command of it was still running when this server started. It holds its slot. */
  | 'SURVIVING'
  /** The user reattached, and the server waits for its commands to end. */
  | 'WATCHED';

/** What would let a queued task start sooner. */
export type Remedy =
  /** `addDeveloperForTask` */
  | 'ADD_DEVELOPER'
  /** `raiseLimitsForTask` */
  | 'RAISE_LIMIT';

/** What `removeAgent` takes. */
export type RemoveAgentInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `removeCommandPrefix` takes. */
export type RemoveCommandPrefixInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** One of its `commandPrefixes`. */
  prefix: string;
  /** The project that has the rule. */
  projectId: string;
};

/** What `removeMcpServer` takes. */
export type RemoveMcpServerInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `removeMember` takes. */
export type RemoveMemberInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The member that takes over its unfinished tasks. None may be under way. */
  successorId?: string | null | undefined;
};

/** What `removeModel` takes. */
export type RemoveModelInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `removeProvider` takes. */
export type RemoveProviderInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `reopenIssue` takes. */
export type ReopenIssueInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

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
  /** Files sent to `/uploads`. */
  attachmentIds?: Array<string> | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The user's own words for the developer. They are kept as a comment. */
  instructions?: string | null | undefined;
};

/** How a request's tasks stand, taken together. */
export type RequestOutcome =
  /** None is at work, and some are ready to merge. */
  | 'AWAITING_ACCEPTANCE'
  /** All have ended, and none was merged. */
  | 'CANCELLED'
  /** All were merged. */
  | 'COMPLETED'
  /** At least one is held up until the user acts. */
  | 'NEEDS_ATTENTION'
  /** All have ended, and only some were merged. */
  | 'PARTLY_DONE'
  /** Some are queued or at work. */
  | 'RUNNING';

/** What `requestReview` takes. */
export type RequestReviewInput = {
  /** Files sent to `/uploads`. */
  attachmentIds?: Array<string> | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** For the reviewer, who then sees the previous review too. */
  instructions?: string | null | undefined;
  /** A member of the room, never an author. The task's reviewer, unless given. */
  memberId?: string | null | undefined;
};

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

/** What `rerunChecks` takes. */
export type RerunChecksInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `resolveIntegration` takes. */
export type ResolveIntegrationInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The user's own words for the developer. */
  instructions?: string | null | undefined;
};

/** What `restoreAgreement` takes. */
export type RestoreAgreementInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Whose text to take. The latest, unless given. */
  versionId?: string | null | undefined;
};

/** What `restoreProject` takes. */
export type RestoreProjectInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `restoreRoom` takes. */
export type RestoreRoomInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `resumeMergeQueue` takes. */
export type ResumeMergeQueueInput = {
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Whose queue it is. */
  projectId: string;
};

/** What `retryRequest` takes. */
export type RetryRequestInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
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

/** What `retryTurn` takes. */
export type RetryTurnInput = {
  /** The turn that failed. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `revertVersion` takes. */
export type RevertVersionInput = {
  /** The version. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `revokeToken` takes. */
export type RevokeTokenInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What an agent is for. */
export type Role =
  /** Plans requests, and answers the user. */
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

/** Who speaks in a topic. */
export type RoomMode =
  /** The coordinator picks the speakers. */
  | 'COORDINATOR'
  /** The mentioned members answer, or else the default responder. */
  | 'DIRECTED'
  /** Whoever is addressed answers, and the others join in when they have something to add. */
  | 'PEER';

/** What a run executes. */
export type RunKind =
  /** A check or its set-up, run on a delivery's base to compare a failure. */
  | 'BASE_CHECK'
  /** A check. */
  | 'CHECK'
  /** A developer's turn. */
  | 'DEVELOPMENT'
  /** A member's answer in a room. */
  | 'DISCUSSION'
  /** A member's check of whether it has anything to say. */
  | 'PARTICIPATION'
  /** A planner's turn on a request. */
  | 'PLANNING'
  /** A reviewer's turn. */
  | 'REVIEW'
  /** A project's set-up command. */
  | 'SETUP'
  /** Bringing a room's summary up to date. */
  | 'SUMMARY';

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

/** An environment variable for a program, or a header for a URL. */
export type SecretInput = {
  /** Its name, which is shown. */
  name: string;
  /** Its value, which is kept in the key file and never shown. */
  value: string;
};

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

/** What `settleNotification` takes. */
export type SettleNotificationInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** How. */
  state: NotificationOutcome;
};

/** What `starProject` takes. */
export type StarProjectInput = {
  /** The project. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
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

/** What `steerTask` takes. */
export type SteerTaskInput = {
  /** What to tell it. */
  body: string;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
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

/** What `stopTopic` takes. */
export type StopTopicInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** How a task was changed. */
export type TaskChangeKind =
  /** Its goal was added to. */
  | 'AMENDED'
  /** It went on without a task that it depended on. */
  | 'DEPENDENCY_DROPPED'
  /** Another developer took it over. */
  | 'REASSIGNED'
  /** Its configuration was frozen again. */
  | 'SETTINGS_REFRESHED';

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

/** How a topic's discussion stands. */
export type TopicState =
  /** Members are taking turns. */
  | 'ACTIVE'
  /** Nobody is speaking or waiting to. */
  | 'IDLE'
  /** A member's answer failed, or one with something unread has no budget left. It needs Continue. */
  | 'PAUSED'
  /** The user stopped it. A reply or Continue takes it up again. */
  | 'STOPPED';

/** What lies at a path. */
export type TreeEntryKind =
  /** An ordinary file. */
  | 'FILE'
  /** It holds other entries. */
  | 'FOLDER'
  /** A symbolic link. Its content is its target, which is not followed. */
  | 'LINK'
  /** Another repository, pinned to a commit. Its files are not in this one. */
  | 'SUBMODULE';

/** What a turn is for. */
export type TurnKind =
  /** A participation check: deciding cheaply whether to speak. */
  | 'CHECK'
  /** Writing one message, or skipping. */
  | 'RESPONSE';

/** How a turn stands. */
export type TurnStatus =
  /** The member chose to respond, which is its next turn. */
  | 'ACCEPTED'
  /** Its message repeated another exactly, and was dropped. */
  | 'DUPLICATE'
  /** It ended with an error. For a check, that is not a yes. */
  | 'FAILED'
  /** The server stopped under it, and a new turn takes its place. */
  | 'INTERRUPTED'
  /** The budget ran out during it. After Continue, a new turn takes its place. */
  | 'OUT_OF_BUDGET'
  /** Its message is in the room. */
  | 'PUBLISHED'
  /** It waits for a slot. */
  | 'QUEUED'
  /** It is under way. */
  | 'RUNNING'
  /** The member had nothing to add. */
  | 'SKIPPED'
  /** The user stopped it. */
  | 'VOID';

/** What `unstarProject` takes. */
export type UnstarProjectInput = {
  /** The project. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

/** What `updateAgent` takes. */
export type UpdateAgentInput = {
  /** The shell line that starts it, for ACP. Keys belong in `environment`. */
  acpCommand?: string | null | undefined;
  /** What it may do. Null sets no bound. */
  capabilities?: Array<Capability> | null | undefined;
  /** Tokens that it may use in a day before it asks. Null means no budget. */
  dailyTokenBudget?: number | null | undefined;
  /** False keeps new work from it. */
  enabled?: boolean | null | undefined;
  /** What drives it. NATIVE for a new agent, unless given. */
  engine?: EngineKind | null | undefined;
  /** Takes the place of all the variables that its command is started with. */
  environment?: Array<SecretInput> | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Added to its role's prompt. */
  instructions?: string | null | undefined;
  /** The MCP servers that it may use, by name. Null sets no bound. */
  mcpServers?: Array<string> | null | undefined;
  /** Null follows the workspace's default. */
  modelId?: string | null | undefined;
  /** Its new name. */
  name?: string | null | undefined;
  /** The projects that it may work in. Null means all. */
  projectIds?: Array<string> | null | undefined;
  /** Its new role. A preset keeps its own. */
  role?: Role | null | undefined;
  /** The skills that it may load, by name. Null sets no bound. */
  skills?: Array<string> | null | undefined;
  /** How long one of its runs may work. Null sets no bound. */
  timeLimitMinutes?: number | null | undefined;
  /** Which of `restrictableTools` it has. Null sets no bound. */
  tools?: Array<string> | null | undefined;
};

/** What `updateIssue` takes. */
export type UpdateIssueInput = {
  /** Markdown. */
  body?: string | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** One line. */
  title?: string | null | undefined;
};

/** What `updateMcpServer` takes. */
export type UpdateMcpServerInput = {
  /** The shell line that starts it, or its URL. */
  address?: string | null | undefined;
  /** Whether developers are given its tools. */
  enabled?: boolean | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Takes the place of all its variables or headers. */
  secrets?: Array<SecretInput> | null | undefined;
};

/** What `updateMember` takes. */
export type UpdateMemberInput = {
  /** Seats another agent in its place. */
  agentId?: string | null | undefined;
  /** What it may do. Null sets no bound. */
  capabilities?: Array<Capability> | null | undefined;
  /** False keeps it from new conversation, tasks and reviews. */
  enabled?: boolean | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** The MCP servers that it may use, by name. Null sets no bound. */
  mcpServers?: Array<string> | null | undefined;
  /** Its own model. Null goes back to its agent's. */
  modelId?: string | null | undefined;
  /** Its new name. */
  name?: string | null | undefined;
  /** The room's projects that it may use. Null means all, later ones too. */
  projectIds?: Array<string> | null | undefined;
  /** The skills that it may load, by name. Null sets no bound. */
  skills?: Array<string> | null | undefined;
  /** How long one of its runs may work. Null sets no bound. */
  timeLimitMinutes?: number | null | undefined;
  /** Which of `restrictableTools` it has. Null sets no bound. */
  tools?: Array<string> | null | undefined;
};

/** What `updateModel` takes. */
export type UpdateModelInput = {
  /** Attached images are sent to it. */
  acceptsImages?: boolean | null | undefined;
  /** US dollars for a million cached input tokens. */
  cachedPrice?: number | null | undefined;
  /** Its context window. Null leaves it to what the provider tells. */
  contextTokens?: number | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** US dollars for a million input tokens. */
  inputPrice?: number | null | undefined;
  /** US dollars for a million output tokens. */
  outputPrice?: number | null | undefined;
};

/** What `updateNotificationSettings` takes. */
export type UpdateNotificationSettingsInput = {
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** Notify when a request's tasks have all ended. */
  notifyWhenEnded?: boolean | null | undefined;
  /** Notify when a request needs the user. */
  notifyWhenNeeded?: boolean | null | undefined;
};

/** What `updateProject` takes. */
export type UpdateProjectInput = {
  /** Whether a failed delivery goes back to its developer unasked. */
  automaticRepair?: boolean | null | undefined;
  /** Run by the server on each delivery. */
  checkCommands?: Array<string> | null | undefined;
  /** Files such as `.env` to copy into each checkout, from the root. Each must exist and be ignored. */
  copiedFiles?: Array<string> | null | undefined;
  /** The target of a task that names none. */
  defaultBranch?: string | null | undefined;
  /** What it is for. */
  description?: string | null | undefined;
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
  /** Whether set-up and checks may run without a sandbox. */
  scriptApproval?: ScriptApproval | null | undefined;
  /** Runs first in each new checkout. Null means none. */
  setupCommand?: string | null | undefined;
  /** Paths for the syntax check to leave out, as in .gitignore, such as `fixtures/`. */
  syntaxExclusions?: Array<string> | null | undefined;
};

/** What `updateProvider` takes. */
export type UpdateProviderInput = {
  /** A key to save in place of the present one. */
  apiKey?: string | null | undefined;
  /** The deadline of each call. Null restores the default. */
  callTimeoutSeconds?: number | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** A preset's `foundKeyVariable`, to use the key in it instead. */
  keyVariable?: string | null | undefined;
  /** How many calls it takes at once. */
  maxConcurrentCalls?: number | null | undefined;
  /** What to call it. */
  name?: string | null | undefined;
  /** Forgets its key. */
  removeKey?: boolean | null | undefined;
};

/** What `updateRoom` takes. */
export type UpdateRoomInput = {
  /** The member that answers when nobody is mentioned. Null chooses none. */
  defaultResponderId?: string | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
  /** How many of its tasks may run at once, within the workspace's limit. */
  maxRunningTasks?: number | null | undefined;
  /** For new topics. Those that exist keep theirs. */
  mode?: RoomMode | null | undefined;
  /** Its new name. */
  name?: string | null | undefined;
  /** All the projects that it may use from now on. Its first go to its members; grant a later one with `updateMember`. */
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
  /** How many tasks one member may work on at once. */
  maxMemberTasks?: number | null | undefined;
  /** How many tasks may run at once. */
  maxRunningTasks?: number | null | undefined;
  /** For participation checks. Null leaves them to each member's own. */
  participationModelId?: string | null | undefined;
  /** Tokens that a task, running ones too, may use before it asks. Null means no budget. */
  taskTokenBudget?: number | null | undefined;
};

/** What to total calls by. */
export type UsageGrouping =
  /** The saved agent, across its seats. */
  | 'AGENT'
  /** The server's local date. */
  | 'DAY'
  /** The project. */
  | 'PROJECT'
  /** The room. */
  | 'ROOM'
  /** The task. */
  | 'TASK';

/** What `useCurrentSettings` takes. */
export type UseCurrentSettingsInput = {
  /** Replaces the checks that were given for this task alone. */
  checkCommands?: Array<string> | null | undefined;
  /** The revision that you last saw. If it has changed since, nothing is done. */
  expectedRevision?: number | null | undefined;
  /** What to change. */
  id: string;
  /** Makes a retry safe: the same key with the same input returns the first result. */
  idempotencyKey?: string | null | undefined;
};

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

export type CreateAgentMutationVariables = Exact<{
  input: CreateAgentInput;
}>;


export type CreateAgentMutation = { result:
    | { __typename: 'Agent' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type UpdateAgentMutationVariables = Exact<{
  input: UpdateAgentInput;
}>;


export type UpdateAgentMutation = { result:
    | { __typename: 'Agent' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CopyAgentMutationVariables = Exact<{
  input: CopyAgentInput;
}>;


export type CopyAgentMutation = { result:
    | { __typename: 'Agent', id: string }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RemoveAgentMutationVariables = Exact<{
  input: RemoveAgentInput;
}>;


export type RemoveAgentMutation = { result:
    | { __typename: 'Agent' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type SavedAgentFragment = { id: string, createdAt: string, revision: number, name: string, role: Role, instructions: string, engine: EngineKind, acpCommand: string | null, environmentNames: Array<string>, preset: boolean, enabled: boolean, dailyTokenBudget: number | null, capabilities: Array<Capability> | null, tools: Array<string> | null, mcpServers: Array<string> | null, skills: Array<string> | null, timeLimitMinutes: number | null, model: { id: string, name: string } | null, projects: { edges: Array<{ node: { id: string } }> } | null, usageToday: { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } };

export type AgentsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type AgentsQuery = { agents: { edges: Array<{ node: { id: string, createdAt: string, revision: number, name: string, role: Role, instructions: string, engine: EngineKind, acpCommand: string | null, environmentNames: Array<string>, preset: boolean, enabled: boolean, dailyTokenBudget: number | null, capabilities: Array<Capability> | null, tools: Array<string> | null, mcpServers: Array<string> | null, skills: Array<string> | null, timeLimitMinutes: number | null, model: { id: string, name: string } | null, projects: { edges: Array<{ node: { id: string } }> } | null, usageToday: { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type EnginesQueryVariables = Exact<{ [key: string]: never; }>;


export type EnginesQuery = { engines: Array<{ kind: EngineKind, description: string, enforced: Array<string>, notEnforced: Array<string> }>, acpAgents: Array<{ name: string, command: string }> };

export type LiveAgentFragment = { removedAt: string | null, id: string, createdAt: string, revision: number, name: string, role: Role, instructions: string, engine: EngineKind, acpCommand: string | null, environmentNames: Array<string>, preset: boolean, enabled: boolean, dailyTokenBudget: number | null, capabilities: Array<Capability> | null, tools: Array<string> | null, mcpServers: Array<string> | null, skills: Array<string> | null, timeLimitMinutes: number | null, model: { id: string, name: string } | null, projects: { edges: Array<{ node: { id: string } }> } | null, usageToday: { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } };

export type MemberSettingsFragment = { revision: number, enabled: boolean, capabilities: Array<Capability> | null, tools: Array<string> | null, mcpServers: Array<string> | null, skills: Array<string> | null, timeLimitMinutes: number | null, createdAt: string, active: boolean, id: string, name: string, agent: { id: string, enabled: boolean, role: Role }, model: { id: string } | null, projects: { edges: Array<{ node: { id: string } }> } | null };

export type AddMemberMutationVariables = Exact<{
  input: AddMemberInput;
}>;


export type AddMemberMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Member' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CopyMemberMutationVariables = Exact<{
  input: CopyMemberInput;
}>;


export type CopyMemberMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Member' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RestrictableQueryVariables = Exact<{ [key: string]: never; }>;


export type RestrictableQuery = { restrictableTools: Array<string>, mcpServers: { edges: Array<{ node: { id: string, name: string } }> }, skills: { edges: Array<{ node: { name: string } }> } };

export type AgreementCardFragment = { id: string, createdAt: string, revision: number, number: number, enabled: boolean, room: { id: string }, sourceMessage: { id: string } | null, latest: { id: string, createdAt: string, number: number, change: AgreementChange, body: string }, notices: { edges: Array<{ node: { id: string, createdAt: string, adoptedAt: string | null, task: { id: string, number: number, project: { id: string, name: string } }, version: { id: string, number: number } } }> } };

export type EditAgreementMutationVariables = Exact<{
  input: EditAgreementInput;
}>;


export type EditAgreementMutation = { result:
    | { __typename: 'Agreement' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type DisableAgreementMutationVariables = Exact<{
  input: DisableAgreementInput;
}>;


export type DisableAgreementMutation = { result:
    | { __typename: 'Agreement' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RoomAgreementsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type RoomAgreementsQuery = { room: { id: string, name: string, agreements: { edges: Array<{ node: { id: string, createdAt: string, revision: number, number: number, enabled: boolean, room: { id: string }, sourceMessage: { id: string } | null, latest: { id: string, createdAt: string, number: number, change: AgreementChange, body: string }, notices: { edges: Array<{ node: { id: string, createdAt: string, adoptedAt: string | null, task: { id: string, number: number, project: { id: string, name: string } }, version: { id: string, number: number } } }> } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type AgreementVersionFragment = { id: string, createdAt: string, number: number, change: AgreementChange, body: string };

export type AgreementHistoryQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type AgreementHistoryQuery = { agreement: { id: string, versions: { edges: Array<{ node: { id: string, createdAt: string, number: number, change: AgreementChange, body: string } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type RestoreAgreementMutationVariables = Exact<{
  input: RestoreAgreementInput;
}>;


export type RestoreAgreementMutation = { result:
    | { __typename: 'Agreement' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveAgreementFragment = { id: string, createdAt: string, revision: number, number: number, enabled: boolean, sourceMessage: { id: string, agreement: { id: string, number: number } | null } | null, room: { id: string }, latest: { id: string, createdAt: string, number: number, change: AgreementChange, body: string }, notices: { edges: Array<{ node: { id: string, createdAt: string, adoptedAt: string | null, task: { id: string, number: number, project: { id: string, name: string } }, version: { id: string, number: number } } }> } };

export type LiveAgreementVersionFragment = { id: string, createdAt: string, number: number, change: AgreementChange, body: string, agreement: { id: string } };

export type LiveAgreementNoticeFragment = { id: string, createdAt: string, adoptedAt: string | null, task: { id: string, number: number, project: { id: string, name: string } }, version: { id: string, number: number } };

export type AgreementNoticeFragment = { id: string, createdAt: string, adoptedAt: string | null, task: { id: string, number: number, project: { id: string, name: string } }, version: { id: string, number: number } };

export type TasksBehindQueryVariables = Exact<{
  id: string;
}>;


export type TasksBehindQuery = { agreement: { id: string, tasksBehind: { edges: Array<{ node: { id: string, revision: number, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasPreviousPage: boolean } } } | null };

export type NotifyTasksMutationVariables = Exact<{
  input: NotifyTasksInput;
}>;


export type NotifyTasksMutation = { result:
    | { __typename: 'Agreement' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type MessageAgreementFragment = { id: string, body: string, citable: boolean, room: { id: string }, agreement: { id: string, number: number } | null };

export type PinAgreementMutationVariables = Exact<{
  input: PinAgreementInput;
}>;


export type PinAgreementMutation = { result:
    | { __typename: 'Agreement' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type EventCursorQueryVariables = Exact<{ [key: string]: never; }>;


export type EventCursorQuery = { workspace: { id: string, eventCursor: string } };

type Refusal_ForbiddenError_Fragment = { message: string };

type Refusal_IdempotencyConflictError_Fragment = { message: string };

type Refusal_InvalidInputError_Fragment = { message: string };

type Refusal_InvalidStateError_Fragment = { message: string };

type Refusal_MergeBlockedError_Fragment = { message: string };

type Refusal_ModelError_Fragment = { message: string };

type Refusal_NotFoundError_Fragment = { message: string };

type Refusal_RepositoryError_Fragment = { message: string };

type Refusal_RevisionConflictError_Fragment = { message: string };

export type RefusalFragment =
  | Refusal_ForbiddenError_Fragment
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

export type AttachedFragment = { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> };

export type UploadedFileQueryVariables = Exact<{
  id: string;
}>;


export type UploadedFileQuery = { node:
    | { __typename: 'Activity', id: string }
    | { __typename: 'Agent', id: string }
    | { __typename: 'Agreement', id: string }
    | { __typename: 'AgreementNotice', id: string }
    | { __typename: 'AgreementVersion', id: string }
    | { __typename: 'Attachment', id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string }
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
    | { __typename: 'Message', id: string }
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
   | null };

export type AttachedFileFragment = { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string };

export type AdoptCheckMutationVariables = Exact<{
  input: AdoptCheckInput;
}>;


export type AdoptCheckMutation = { result:
    | { __typename: 'Check' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type DropCheckMutationVariables = Exact<{
  input: DropCheckInput;
}>;


export type DropCheckMutation = { result:
    | { __typename: 'Check' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type DeliveryInspectionFragment = { id: string, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> };

export type AbandonTaskMutationVariables = Exact<{
  input: AbandonTaskInput;
}>;


export type AbandonTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type CleanupPreviewQueryVariables = Exact<{
  taskId?: string | null | undefined;
  projectId?: string | null | undefined;
}>;


export type CleanupPreviewQuery = { cleanupPreview: { token: string | null, sizeBytes: number, hasMore: boolean, items: Array<{ paths: Array<string>, sizeBytes: number, task: { id: string, number: number, title: string, project: { id: string, name: string } }, blockers: Array<{ message: string }> }> } };

export type CleanUpMutationVariables = Exact<{
  input: CleanUpInput;
}>;


export type CleanUpMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'StartedCleanup', tasks: { edges: Array<{ node: { id: string } }> } }
   };

export type CleanupsQueryVariables = Exact<{
  ids: Array<string> | string;
}>;


export type CleanupsQuery = { nodes: Array<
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
    | { __typename: 'Message', id: string }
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
    | { __typename: 'Task', id: string, cleanup: { state: CleanupState, sizeBytes: number, error: string | null, createdAt: string } | null }
    | { __typename: 'TaskChange', id: string }
    | { __typename: 'TimelineEntry', id: string }
    | { __typename: 'Token', id: string }
    | { __typename: 'Topic', id: string }
    | { __typename: 'Turn', id: string }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null> };

export type TaskCleanupFragment = { id: string, revision: number, number: number, branches: Array<{ ref: string, undelivered: boolean }>, cleanup: { state: CleanupState, sizeBytes: number, error: string | null, createdAt: string } | null, actions: { abandon: { open: boolean }, cleanUp: { open: boolean } } };

export type OpenDeliveriesQueryVariables = Exact<{
  id: string;
}>;


export type OpenDeliveriesQuery = { project: { id: string, pullRequests: { edges: Array<{ node: { id: string, number: number, title: string, delivery: { id: string, commit: string } } }> } } | null };

export type BrowsedPullFragment = { id: string, project: { id: string }, delivery: { id: string, commit: string }, deliveries: { edges: Array<{ node: { id: string, commit: string } }> } };

export type CodeSnapshotQueryVariables = Exact<{
  id: string;
  at?: string | null | undefined;
}>;


export type CodeSnapshotQuery = { project: { id: string, snapshot: { commit: string, downloadPrefix: string, delivery: { id: string, number: number, pullRequest: { id: string, number: number, title: string, task: { id: string } } } | null } | null } | null };

export type ShownEntryFragment = { path: string, name: string, kind: TreeEntryKind, content: { format: FileFormat, sizeBytes: number, text: string, lineCount: number, truncated: boolean } | null };

export type CodeEntryQueryVariables = Exact<{
  id: string;
  at: string;
  path: string;
}>;


export type CodeEntryQuery = { project: { id: string, snapshot: { entry: { pinnedCommit: string | null, path: string, name: string, kind: TreeEntryKind, readme: { path: string, name: string, kind: TreeEntryKind, content: { format: FileFormat, sizeBytes: number, text: string, lineCount: number, truncated: boolean } | null } | null, content: { format: FileFormat, sizeBytes: number, text: string, lineCount: number, truncated: boolean } | null } | null } | null } | null };

export type ShownContentFragment = { format: FileFormat, sizeBytes: number, text: string, lineCount: number, truncated: boolean };

export type FolderEntriesQueryVariables = Exact<{
  id: string;
  at: string;
  path: string;
  after?: string | null | undefined;
}>;


export type FolderEntriesQuery = { project: { id: string, snapshot: { entry: { entries: { edges: Array<{ node: { path: string, name: string, kind: TreeEntryKind } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null } | null } | null };

export type FindFilesQueryVariables = Exact<{
  id: string;
  at: string;
  query: string;
}>;


export type FindFilesQuery = { project: { id: string, snapshot: { findFiles: { edges: Array<{ node: { path: string } }>, pageInfo: { hasNextPage: boolean } } } | null } | null };

export type BlamedLinesFragment = { from: number, to: number, commit: string, subject: string, author: string, authoredAt: string, version: { id: string, number: number, project: { id: string, name: string } } | null, delivery: { id: string, pullRequest: { id: string, number: number, task: { id: string } } } | null };

export type TaskAskedQueryVariables = Exact<{
  id: string;
}>;


export type TaskAskedQuery = { task: { id: string, sourceMessage: { id: string, body: string, createdAt: string, room: { id: string, name: string } } } | null };

export type BlameQueryVariables = Exact<{
  id: string;
  at: string;
  path: string;
}>;


export type BlameQuery = { project: { id: string, snapshot: { entry: { blame: { spans: Array<{ from: number, to: number, commit: string, subject: string, author: string, authoredAt: string, version: { id: string, number: number, project: { id: string, name: string } } | null, delivery: { id: string, pullRequest: { id: string, number: number, task: { id: string } } } | null }> } | null } | null } | null } | null };

export type MessageContextQueryVariables = Exact<{
  id: string;
}>;


export type MessageContextQuery = { node:
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string, context: { id: string } | null }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
   | null };

export type LiveSnapshotFragment = { id: string, createdAt: string, task: { id: string } | null, compression: { id: string, state: CompressionState, modelName: string, batchesDone: number, error: string | null, rules: Array<{ agreementNumbers: Array<number>, text: string }> } | null };

export type LiveCompressionFragment = { id: string, state: CompressionState, modelName: string, batchesDone: number, error: string | null, rules: Array<{ agreementNumbers: Array<number>, text: string }> };

export type CompressionFragment = { id: string, state: CompressionState, modelName: string, batchesDone: number, error: string | null, rules: Array<{ agreementNumbers: Array<number>, text: string }> };

export type SnapshotOriginalsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type SnapshotOriginalsQuery = { contextSnapshot: { id: string, agreements: { edges: Array<{ node: { id: string, number: number, body: string, agreement: { id: string, number: number } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type SnapshotFragment = { id: string, createdAt: string, budgetBytes: number, usedBytes: number | null, text: string | null, agreementCount: number, needsCompression: boolean, compression: { id: string, state: CompressionState, modelName: string, batchesDone: number, error: string | null, rules: Array<{ agreementNumbers: Array<number>, text: string }> } | null, excerpts: Array<{ section: ContextSection, label: string, text: string, omittedBytes: number, message: { id: string, room: { id: string } } | null }>, cuts: Array<{ section: ContextSection, description: string }> };

export type ContextSnapshotQueryVariables = Exact<{
  id: string;
}>;


export type ContextSnapshotQuery = { contextSnapshot: { id: string, createdAt: string, budgetBytes: number, usedBytes: number | null, text: string | null, agreementCount: number, needsCompression: boolean, compression: { id: string, state: CompressionState, modelName: string, batchesDone: number, error: string | null, rules: Array<{ agreementNumbers: Array<number>, text: string }> } | null, excerpts: Array<{ section: ContextSection, label: string, text: string, omittedBytes: number, message: { id: string, room: { id: string } } | null }>, cuts: Array<{ section: ContextSection, description: string }> } | null };

export type TaskContextsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type TaskContextsQuery = { task: { id: string, contexts: { edges: Array<{ node: { id: string, createdAt: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type ProjectExportQueryVariables = Exact<{
  id: string;
}>;


export type ProjectExportQuery = { project: { id: string, recordUrl: string, bundle: { downloadUrl: string | null, problem: string | null, lostVersions: Array<number> } } | null };

export type WorkspaceExportQueryVariables = Exact<{ [key: string]: never; }>;


export type WorkspaceExportQuery = { workspace: { id: string, recordUrl: string } };

export type GateCardFragment = { id: string, createdAt: string, revision: number, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null };

export type AnswerGateMutationVariables = Exact<{
  input: AnswerGateInput;
}>;


export type AnswerGateMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'Gate' }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveGateFragment = { status: GateStatus, id: string, createdAt: string, revision: number, kind: GateKind, subject: string, detail: string | null, room: { id: string } | null, choices: Array<{ key: string, label: string, approves: boolean }>, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null };

export type InboxItemFragment = { id: string, createdAt: string, title: string, state: RequestState, outcome: RequestOutcome | null, taskCount: number, room: { id: string, name: string }, message: { id: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null }>, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type InboxQueryVariables = Exact<{
  needsUser?: boolean | null | undefined;
  running?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type InboxQuery = { requests: { edges: Array<{ node: { id: string, createdAt: string, title: string, state: RequestState, outcome: RequestOutcome | null, taskCount: number, room: { id: string, name: string }, message: { id: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null }>, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type IssueRemarkFragment = { id: string, createdAt: string, body: string, viaToken: { id: string, name: string } | null };

export type IssueCommentsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type IssueCommentsQuery = { issue: { id: string, comments: { edges: Array<{ node: { id: string, createdAt: string, body: string, viaToken: { id: string, name: string } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type CommentOnIssueMutationVariables = Exact<{
  input: CommentOnIssueInput;
}>;


export type CommentOnIssueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'IssueComment' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CreateIssueMutationVariables = Exact<{
  input: CreateIssueInput;
}>;


export type CreateIssueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Issue', id: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type UpdateIssueMutationVariables = Exact<{
  input: UpdateIssueInput;
}>;


export type UpdateIssueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Issue' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type IssueRowFragment = { id: string, createdAt: string, number: number, title: string, state: IssueState, commentCount: number, suggestedGoal: string };

export type IssuesQueryVariables = Exact<{
  id: string;
  states?: Array<IssueState> | IssueState | null | undefined;
  query: string;
  searching: boolean;
  before?: string | null | undefined;
}>;


export type IssuesQuery = { project: { id: string, issues?: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, state: IssueState, commentCount: number, suggestedGoal: string } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } }, searchIssues?: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, state: IssueState, commentCount: number, suggestedGoal: string } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type IssueViewFragment = { id: string, revision: number, createdAt: string, number: number, title: string, body: string, state: IssueState, closedAt: string | null, suggestedGoal: string, viaToken: { id: string, name: string } | null, project: { id: string, homeRoom: { id: string } }, closedBy: { id: string, number: number, task: { id: string } } | null, tasks: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string }, member: { id: string, name: string } } }> }, actions: { edit: { open: boolean, reason: string | null }, comment: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null }, startTask: { open: boolean, reason: string | null } } };

export type IssueQueryVariables = Exact<{
  id: string;
}>;


export type IssueQuery = { issue: { id: string, revision: number, createdAt: string, number: number, title: string, body: string, state: IssueState, closedAt: string | null, suggestedGoal: string, viaToken: { id: string, name: string } | null, project: { id: string, homeRoom: { id: string } }, closedBy: { id: string, number: number, task: { id: string } } | null, tasks: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string }, member: { id: string, name: string } } }> }, actions: { edit: { open: boolean, reason: string | null }, comment: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null }, startTask: { open: boolean, reason: string | null } } } | null };

export type CloseIssueMutationVariables = Exact<{
  input: CloseIssueInput;
}>;


export type CloseIssueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Issue' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ReopenIssueMutationVariables = Exact<{
  input: ReopenIssueInput;
}>;


export type ReopenIssueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Issue' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveIssueFragment = { id: string, createdAt: string, number: number, title: string, state: IssueState, commentCount: number, suggestedGoal: string, revision: number, body: string, closedAt: string | null, viaToken: { id: string, name: string } | null, project: { id: string, homeRoom: { id: string } }, closedBy: { id: string, number: number, task: { id: string } } | null, tasks: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string }, member: { id: string, name: string } } }> }, actions: { edit: { open: boolean, reason: string | null }, comment: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null }, startTask: { open: boolean, reason: string | null } } };

export type LiveIssueCommentFragment = { id: string, createdAt: string, body: string, issue: { id: string, commentCount: number }, viaToken: { id: string, name: string } | null };

export type IntegrationCardFragment = { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null, actions: { freeze: { open: boolean }, resolve: { open: boolean }, cancel: { open: boolean } } };

export type FreezeIntegrationMutationVariables = Exact<{
  input: FreezeIntegrationInput;
}>;


export type FreezeIntegrationMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'Integration' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CancelIntegrationMutationVariables = Exact<{
  input: CancelIntegrationInput;
}>;


export type CancelIntegrationMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'Integration' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveIntegrationFragment = { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null, actions: { freeze: { open: boolean }, resolve: { open: boolean }, cancel: { open: boolean } } };

export type LiveQueueEntryFragment = { createdAt: string, id: string, state: QueueEntryState, reason: string | null, pullRequest: { id: string, number: number, title: string, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, actions: { acceptAndMerge: { open: boolean, reason: string | null } } }, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } };

export type LiveLandingFragment = { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, project: { id: string, latestVersion: { id: string } }, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null };

export type QueueStatusFragment = { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } };

export type QueueRowFragment = { createdAt: string, id: string, state: QueueEntryState, reason: string | null, pullRequest: { id: string, number: number, title: string, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, actions: { acceptAndMerge: { open: boolean, reason: string | null } } }, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } };

export type MergeQueueQueryVariables = Exact<{
  id: string;
}>;


export type MergeQueueQuery = { project: { id: string, mergeQueue: { edges: Array<{ node: { createdAt: string, id: string, state: QueueEntryState, reason: string | null, pullRequest: { id: string, number: number, title: string, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState }, actions: { acceptAndMerge: { open: boolean, reason: string | null } } }, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } }> } } | null };

export type LeaveMergeQueueMutationVariables = Exact<{
  input: LeaveMergeQueueInput;
}>;


export type LeaveMergeQueueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'QueueEntry' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ResumeMergeQueueMutationVariables = Exact<{
  input: ResumeMergeQueueInput;
}>;


export type ResumeMergeQueueMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ResolveIntegrationMutationVariables = Exact<{
  input: ResolveIntegrationInput;
}>;


export type ResolveIntegrationMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'Integration' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RevertVersionMutationVariables = Exact<{
  input: RevertVersionInput;
}>;


export type RevertVersionMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task', id: string }
   };

export type LiveMcpServerFragment = { removedAt: string | null, id: string, createdAt: string, revision: number, name: string, transport: McpTransport, address: string, secretNames: Array<string>, enabled: boolean };

export type McpServerRowFragment = { id: string, createdAt: string, revision: number, name: string, transport: McpTransport, address: string, secretNames: Array<string>, enabled: boolean };

export type McpServersQueryVariables = Exact<{ [key: string]: never; }>;


export type McpServersQuery = { mcpServers: { edges: Array<{ node: { id: string, createdAt: string, revision: number, name: string, transport: McpTransport, address: string, secretNames: Array<string>, enabled: boolean } }> } };

export type CheckMcpServerMutationVariables = Exact<{
  input: CheckMcpServerInput;
}>;


export type CheckMcpServerMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'McpCheck', problem: string | null, tools: Array<{ name: string, description: string }> }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RemoveMcpServerMutationVariables = Exact<{
  input: RemoveMcpServerInput;
}>;


export type RemoveMcpServerMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'McpServer' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type AddMcpServerMutationVariables = Exact<{
  input: AddMcpServerInput;
}>;


export type AddMcpServerMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'McpServer' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type UpdateMcpServerMutationVariables = Exact<{
  input: UpdateMcpServerInput;
}>;


export type UpdateMcpServerMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'McpServer' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type DiscoverModelsMutationVariables = Exact<{
  input: DiscoverModelsInput;
}>;


export type DiscoverModelsMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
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
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Model' }
    | { __typename: 'ModelError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveModelFragment = { removedAt: string | null, id: string, createdAt: string, revision: number, name: string, contextTokens: number | null, acceptsImages: boolean, inputPrice: number | null, cachedPrice: number | null, outputPrice: number | null, readiness: { state: ReadinessState, reason: string | null }, provider: { id: string, revision: number, name: string, baseUrl: string, hasKey: boolean, keyVariable: string | null, maxConcurrentCalls: number, callTimeoutSeconds: number, scripted: boolean } };

export type LiveProviderFragment = { id: string, revision: number, name: string, baseUrl: string, hasKey: boolean, keyVariable: string | null, maxConcurrentCalls: number, callTimeoutSeconds: number, scripted: boolean };

export type UpdateModelMutationVariables = Exact<{
  input: UpdateModelInput;
}>;


export type UpdateModelMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Model' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RemoveProviderMutationVariables = Exact<{
  input: RemoveProviderInput;
}>;


export type RemoveProviderMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Provider' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RemoveModelMutationVariables = Exact<{
  input: RemoveModelInput;
}>;


export type RemoveModelMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Model' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ProviderSummaryFragment = { id: string, revision: number, name: string, baseUrl: string, hasKey: boolean, keyVariable: string | null, maxConcurrentCalls: number, callTimeoutSeconds: number, scripted: boolean };

export type ModelChoiceFragment = { id: string, createdAt: string, revision: number, name: string, contextTokens: number | null, acceptsImages: boolean, inputPrice: number | null, cachedPrice: number | null, outputPrice: number | null, readiness: { state: ReadinessState, reason: string | null }, provider: { id: string, revision: number, name: string, baseUrl: string, hasKey: boolean, keyVariable: string | null, maxConcurrentCalls: number, callTimeoutSeconds: number, scripted: boolean } };

export type ModelsQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelsQuery = { models: { edges: Array<{ node: { id: string, createdAt: string, revision: number, name: string, contextTokens: number | null, acceptsImages: boolean, inputPrice: number | null, cachedPrice: number | null, outputPrice: number | null, readiness: { state: ReadinessState, reason: string | null }, provider: { id: string, revision: number, name: string, baseUrl: string, hasKey: boolean, keyVariable: string | null, maxConcurrentCalls: number, callTimeoutSeconds: number, scripted: boolean } } }> } };

export type ProviderPresetsQueryVariables = Exact<{ [key: string]: never; }>;


export type ProviderPresetsQuery = { providerPresets: Array<{ name: string, kind: ProviderKind, baseUrl: string, needsKey: boolean, foundKeyVariable: string | null }> };

export type UpdateProviderMutationVariables = Exact<{
  input: UpdateProviderInput;
}>;


export type UpdateProviderMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Provider' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CheckProviderMutationVariables = Exact<{
  input: CheckProviderInput;
}>;


export type CheckProviderMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Provider' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RoomModelsQueryVariables = Exact<{
  roomId: string;
  intent: Intent;
  projectId?: string | null | undefined;
}>;


export type RoomModelsQuery = { room: { id: string, modelsFor: { edges: Array<{ node: { id: string, createdAt: string, revision: number, name: string, contextTokens: number | null, acceptsImages: boolean, inputPrice: number | null, cachedPrice: number | null, outputPrice: number | null, readiness: { state: ReadinessState, reason: string | null }, provider: { id: string, revision: number, name: string, baseUrl: string, hasKey: boolean, keyVariable: string | null, maxConcurrentCalls: number, callTimeoutSeconds: number, scripted: boolean } } }> } } | null };

export type LiveNotificationFragment = { state: NotificationState, id: string, revision: number, title: string, body: string, dueAt: string, room: { id: string }, request: { id: string, message: { id: string } } };

export type UpdateNotificationSettingsMutationVariables = Exact<{
  input: UpdateNotificationSettingsInput;
}>;


export type UpdateNotificationSettingsMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Workspace' }
   };

export type PendingNotificationFragment = { id: string, revision: number, title: string, body: string, dueAt: string, room: { id: string }, request: { id: string, message: { id: string } } };

export type NotificationsQueryVariables = Exact<{ [key: string]: never; }>;


export type NotificationsQuery = { notifications: { edges: Array<{ node: { id: string, revision: number, title: string, body: string, dueAt: string, room: { id: string }, request: { id: string, message: { id: string } } } }> } };

export type ClaimNotificationMutationVariables = Exact<{
  input: ClaimNotificationInput;
}>;


export type ClaimNotificationMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Notification', state: NotificationState }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type SettleNotificationMutationVariables = Exact<{
  input: SettleNotificationInput;
}>;


export type SettleNotificationMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Notification' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type PaletteTaskFragment = { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } };

export type PaletteQueryVariables = Exact<{
  query: string;
  number?: number | null | undefined;
  isNumber: boolean;
  size: number;
}>;


export type PaletteQuery = { tasks?: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasPreviousPage: boolean } }, searchTasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasPreviousPage: boolean } }, searchMessages: { edges: Array<{ node: { id: string, body: string, room: { id: string, name: string } } }> } };

export type InspectionFragment = { root: string, name: string, hasCommits: boolean, branch: string | null, branches: Array<string>, hosts: Array<string>, warnings: Array<string>, setup: { command: string, source: string } | null, checks: Array<{ command: string, source: string }>, project: { id: string, name: string, homeRoom: { id: string } } | null };

export type InspectRepositoryMutationVariables = Exact<{
  input: InspectRepositoryInput;
}>;


export type InspectRepositoryMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RepositoryInspection', root: string, name: string, hasCommits: boolean, branch: string | null, branches: Array<string>, hosts: Array<string>, warnings: Array<string>, setup: { command: string, source: string } | null, checks: Array<{ command: string, source: string }>, project: { id: string, name: string, homeRoom: { id: string } } | null }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type AddProjectMutationVariables = Exact<{
  input: AddProjectInput;
}>;


export type AddProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project', id: string, homeRoom: { id: string } }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ArchiveProjectMutationVariables = Exact<{
  input: ArchiveProjectInput;
}>;


export type ArchiveProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RestoreProjectMutationVariables = Exact<{
  input: RestoreProjectInput;
}>;


export type RestoreProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type BranchesQueryVariables = Exact<{
  id: string;
}>;


export type BranchesQuery = { project: { id: string, branches: Array<string> } | null };

export type CatalogRowFragment = { id: string, name: string, address: string, path: string, description: string, archivedAt: string | null, starCount: number, latestVersion: { id: string, number: number }, origin: { id: string, number: number, project: { id: string, name: string } } | null };

export type CatalogQueryVariables = Exact<{
  query?: string | null | undefined;
  archived?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type CatalogQuery = { projectCount: number, searchProjects: { edges: Array<{ node: { id: string, name: string, address: string, path: string, description: string, archivedAt: string | null, starCount: number, latestVersion: { id: string, number: number }, origin: { id: string, number: number, project: { id: string, name: string } } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateProjectMutationVariables = Exact<{
  input: CreateProjectInput;
}>;


export type CreateProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ForkedVersionQueryVariables = Exact<{
  id: string;
  number: number;
}>;


export type ForkedVersionQuery = { project: { id: string, version: { id: string, number: number } | null } | null };

export type ForkProjectMutationVariables = Exact<{
  input: ForkProjectInput;
}>;


export type ForkProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project', id: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ForkRowFragment = { id: string, createdAt: string, name: string, latestVersion: { id: string, number: number }, origin: { id: string, number: number, commit: string, project: { id: string, name: string } } | null };

export type TaskBranchesFragment = { id: string, createdAt: string, number: number, title: string, branches: Array<{ undelivered: boolean, checkoutCommand: string }>, pullRequest: { id: string, delivery: { id: string, commit: string } } | null };

export type ForksQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type ForksQuery = { project: { id: string, forks: { edges: Array<{ node: { id: string, createdAt: string, name: string, latestVersion: { id: string, number: number }, origin: { id: string, number: number, commit: string, project: { id: string, name: string } } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type RetainedBranchesQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type RetainedBranchesQuery = { project: { id: string, tasksWithBranches: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, branches: Array<{ undelivered: boolean, checkoutCommand: string }>, pullRequest: { id: string, delivery: { id: string, commit: string } } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type LiveProjectFragment = { id: string, starCount: number, starred: boolean, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, revision: number, description: string, path: string, setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, reviewRequired: boolean, automaticRepair: boolean, syntaxExclusions: Array<string>, address: string, commandPrefixes: Array<string>, scriptApproval: ScriptApproval, stars: { edges: Array<{ node: { id: string, agent: { id: string, name: string } | null } }> }, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string }, latestVersion: { id: string, number: number }, origin: { id: string, number: number, commit: string, project: { id: string, name: string } } | null };

export type LiveVersionFragment = { id: string, createdAt: string, number: number, branch: string, commit: string, available: boolean, followsOutsideCommits: boolean, project: { id: string, latestVersion: { id: string, number: number } }, pullRequest: { id: string, number: number, title: string, task: { id: string } } | null };

export type LiveBranchesFragment = { id: string, createdAt: string, number: number, title: string, project: { id: string }, branches: Array<{ undelivered: boolean, checkoutCommand: string }>, pullRequest: { id: string, delivery: { id: string, commit: string } } | null };

export type LiveStarFragment = { id: string, project: { id: string, starCount: number, starred: boolean, stars: { edges: Array<{ node: { id: string, agent: { id: string, name: string } | null } }> } } };

export type ProjectFrameFragment = { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, revision: number, description: string, path: string, setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, reviewRequired: boolean, automaticRepair: boolean, syntaxExclusions: Array<string>, address: string, starCount: number, commandPrefixes: Array<string>, scriptApproval: ScriptApproval, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string }, latestVersion: { id: string, number: number }, origin: { id: string, number: number, commit: string, project: { id: string, name: string } } | null };

export type ProjectQueryVariables = Exact<{
  id: string;
}>;


export type ProjectQuery = { project: { id: string, starCount: number, starred: boolean, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, revision: number, description: string, path: string, setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, reviewRequired: boolean, automaticRepair: boolean, syntaxExclusions: Array<string>, address: string, commandPrefixes: Array<string>, scriptApproval: ScriptApproval, problem: { message: string } | null, homeRoom: { id: string, archivedAt: string | null }, stars: { edges: Array<{ node: { id: string, agent: { id: string, name: string } | null } }> }, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, latestVersion: { id: string, number: number }, origin: { id: string, number: number, commit: string, project: { id: string, name: string } } | null } | null };

export type ProjectSettingsFragment = { id: string, revision: number, name: string, description: string, archivedAt: string | null, path: string, defaultBranch: string, setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, reviewRequired: boolean, automaticRepair: boolean, syntaxExclusions: Array<string>, commandPrefixes: Array<string>, scriptApproval: ScriptApproval };

export type ProjectStarsFragment = { id: string, starCount: number, starred: boolean, stars: { edges: Array<{ node: { id: string, agent: { id: string, name: string } | null } }> } };

export type StarProjectMutationVariables = Exact<{
  input: StarProjectInput;
}>;


export type StarProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type UnstarProjectMutationVariables = Exact<{
  input: UnstarProjectInput;
}>;


export type UnstarProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type UpdateProjectMutationVariables = Exact<{
  input: UpdateProjectInput;
}>;


export type UpdateProjectMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type LiveProposalFragment = { id: string, revision: number, kind: ProposalKind, state: ProposalState, rationale: string, text: string | null, name: string | null, role: Role | null, actions: { adopt: { open: boolean, reason: string | null }, dismiss: { open: boolean } }, room: { id: string }, project: { id: string, name: string } | null, agent: { id: string, name: string } | null, agreement: { id: string, number: number } | null, task: { id: string, number: number } | null, member: { id: string, name: string } | null };

export type ProposalCardFragment = { id: string, revision: number, kind: ProposalKind, state: ProposalState, rationale: string, text: string | null, name: string | null, role: Role | null, actions: { adopt: { open: boolean, reason: string | null }, dismiss: { open: boolean } }, room: { id: string }, project: { id: string, name: string } | null, agent: { id: string, name: string } | null, agreement: { id: string, number: number } | null, task: { id: string, number: number } | null, member: { id: string, name: string } | null };

export type AdoptProposalMutationVariables = Exact<{
  input: AdoptProposalInput;
}>;


export type AdoptProposalMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Proposal' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type DismissProposalMutationVariables = Exact<{
  input: DismissProposalInput;
}>;


export type DismissProposalMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Proposal' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CheckRowFragment = { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null };

export type DeliveryChecksFragment = { id: string, commit: string, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> };

export type UserCommentFragment = { id: string, createdAt: string, body: string, commit: string, path: string | null, side: DiffSide | null, line: number | null, excerpt: string | null, sent: boolean, viaToken: { id: string, name: string } | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } };

export type PullCommentsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type PullCommentsQuery = { pullRequest: { id: string, comments: { edges: Array<{ node: { id: string, createdAt: string, body: string, commit: string, path: string | null, side: DiffSide | null, line: number | null, excerpt: string | null, sent: boolean, viaToken: { id: string, name: string } | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type CommentOnPullRequestMutationVariables = Exact<{
  input: CommentOnPullRequestInput;
}>;


export type CommentOnPullRequestMutation = { result:
    | { __typename: 'Comment' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type DeleteCommentMutationVariables = Exact<{
  input: DeleteCommentInput;
}>;


export type DeleteCommentMutation = { result:
    | { __typename: 'Comment' }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type CopiedFilesFragment = { id: string, copies: { edges: Array<{ node: { id: string, path: string, sourcePath: string, sourceCommit: string, sha256: string, sourceProject: { id: string, name: string } } }> } };

export type DeliveryEvidenceFragment = { number: number, commit: string, baseCommit: string, summary: string, id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> };

export type PullRequestPaneFragment = { id: string, revision: number, state: PullRequestState, accepted: boolean, nextMove: PullRequestMove | null, targetBranch: string, actions: { requestReview: { open: boolean, reason: string | null }, mergeWhenReady: { open: boolean, reason: string | null }, integrate: { open: boolean, reason: string | null }, accept: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } }, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> }, deliveries: { edges: Array<{ node: { id: string, number: number, origin: DeliveryOrigin, withdrawn: boolean, commit: string, baseCommit: string, review: { id: string, outdated: boolean } | null } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, project: { id: string, latestVersion: { id: string } }, integration: { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null, actions: { freeze: { open: boolean }, resolve: { open: boolean }, cancel: { open: boolean } } } | null, queueEntry: { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } | null, copies: { edges: Array<{ node: { id: string, path: string, sourcePath: string, sourceCommit: string, sha256: string, sourceProject: { id: string, name: string } } }> } };

export type EarlierDeliveryQueryVariables = Exact<{
  id: string;
}>;


export type EarlierDeliveryQuery = { node:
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
    | { __typename: 'Delivery', id: string, number: number, commit: string, baseCommit: string, summary: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> }
    | { __typename: 'FileCopy', id: string }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Integration', id: string }
    | { __typename: 'Issue', id: string }
    | { __typename: 'IssueComment', id: string }
    | { __typename: 'McpServer', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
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
   | null };

export type EvidenceFragment = { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> };

export type ChangedFileFragment = { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean };

export type DeliveryFilesQueryVariables = Exact<{
  id: string;
  since?: string | null | undefined;
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type DeliveryFilesQuery = { node:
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
    | { __typename: 'Delivery', id: string, files: { edges: Array<{ node: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
    | { __typename: 'FileCopy', id: string }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Integration', id: string }
    | { __typename: 'Issue', id: string }
    | { __typename: 'IssueComment', id: string }
    | { __typename: 'McpServer', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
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
   | null };

export type DeliveryPatchQueryVariables = Exact<{
  id: string;
  path: string;
  since?: string | null | undefined;
  slice?: number | null | undefined;
  at?: LinePlace | null | undefined;
  reveal?: Array<LineRange> | LineRange | null | undefined;
}>;


export type DeliveryPatchQuery = { node:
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
    | { __typename: 'Delivery', id: string, patch: { text: string, truncated: boolean, slice: number, sliceCount: number, file: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean } | null, sizes: { beforeBytes: number | null, afterBytes: number | null, tooLarge: boolean } | null, gaps: Array<{ from: number, to: number }> } | null }
    | { __typename: 'FileCopy', id: string }
    | { __typename: 'Gate', id: string }
    | { __typename: 'Integration', id: string }
    | { __typename: 'Issue', id: string }
    | { __typename: 'IssueComment', id: string }
    | { __typename: 'McpServer', id: string }
    | { __typename: 'Member', id: string }
    | { __typename: 'Message', id: string }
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
   | null };

export type FindingFragment = { path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string };

export type LivePullRequestFragment = { id: string, createdAt: string, number: number, title: string, state: PullRequestState, revision: number, accepted: boolean, nextMove: PullRequestMove | null, targetBranch: string, project: { id: string, latestVersion: { id: string } }, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, pullRequest: { id: string } | null }, actions: { requestReview: { open: boolean, reason: string | null }, revise: { open: boolean, reason: string | null }, mergeWhenReady: { open: boolean, reason: string | null }, integrate: { open: boolean, reason: string | null }, accept: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } }, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> }, deliveries: { edges: Array<{ node: { id: string, number: number, origin: DeliveryOrigin, withdrawn: boolean, commit: string, baseCommit: string, review: { id: string, outdated: boolean } | null } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, revisedBy: { edges: Array<{ node: { id: string, number: number, title: string } }> }, integration: { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null, actions: { freeze: { open: boolean }, resolve: { open: boolean }, cancel: { open: boolean } } } | null, queueEntry: { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } | null, copies: { edges: Array<{ node: { id: string, path: string, sourcePath: string, sourceCommit: string, sha256: string, sourceProject: { id: string, name: string } } }> } };

export type LiveDeliveryFragment = { pullRequest: { id: string, deliveries: { edges: Array<{ node: { id: string, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, reviews: { edges: Array<{ node: { id: string, outdated: boolean } }> } } }> } } };

export type LiveCommentFragment = { deleted: boolean, id: string, createdAt: string, body: string, commit: string, path: string | null, side: DiffSide | null, line: number | null, excerpt: string | null, sent: boolean, pullRequest: { id: string }, viaToken: { id: string, name: string } | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } };

export type ShownPatchFragment = { text: string, truncated: boolean, slice: number, sliceCount: number, file: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean } | null, sizes: { beforeBytes: number | null, afterBytes: number | null, tooLarge: boolean } | null, gaps: Array<{ from: number, to: number }> };

export type PullActionsFragment = { id: string, revision: number, state: PullRequestState, accepted: boolean, nextMove: PullRequestMove | null, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification }, project: { id: string, latestVersion: { id: string } }, integration: { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null, actions: { freeze: { open: boolean }, resolve: { open: boolean }, cancel: { open: boolean } } } | null, queueEntry: { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } | null, actions: { mergeWhenReady: { open: boolean, reason: string | null }, integrate: { open: boolean, reason: string | null }, accept: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } } };

export type ReopenPullRequestMutationVariables = Exact<{
  input: ReopenPullRequestInput;
}>;


export type ReopenPullRequestMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type AcceptDeliveryMutationVariables = Exact<{
  input: AcceptDeliveryInput;
}>;


export type AcceptDeliveryMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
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
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'MergeBlockedError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type MergeWhenReadyMutationVariables = Exact<{
  input: MergeWhenReadyInput;
}>;


export type MergeWhenReadyMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'MergeBlockedError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'QueueEntry' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type IntegratePullRequestMutationVariables = Exact<{
  input: IntegratePullRequestInput;
}>;


export type IntegratePullRequestMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'Integration' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ClosePullRequestMutationVariables = Exact<{
  input: ClosePullRequestInput;
}>;


export type ClosePullRequestMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type RerunChecksMutationVariables = Exact<{
  input: RerunChecksInput;
}>;


export type RerunChecksMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type PullRequestRowFragment = { id: string, createdAt: string, number: number, title: string, state: PullRequestState, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState } };

export type PullRequestsQueryVariables = Exact<{
  id: string;
  states?: Array<PullRequestState> | PullRequestState | null | undefined;
  before?: string | null | undefined;
}>;


export type PullRequestsQuery = { project: { id: string, pullRequests: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, state: PullRequestState, task: { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState } } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type VersionReceiptFragment = { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null };

export type RequestChangesMutationVariables = Exact<{
  input: RequestChangesInput;
}>;


export type RequestChangesMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type PossibleReviewersQueryVariables = Exact<{
  id: string;
}>;


export type PossibleReviewersQuery = { pullRequest: { id: string, possibleReviewers: { edges: Array<{ node: { id: string, name: string, agent: { id: string, role: Role } } }> } } | null };

export type RequestReviewMutationVariables = Exact<{
  input: RequestReviewInput;
}>;


export type RequestReviewMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PullRequest' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type ReviewReportFragment = { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> };

export type MergeBlockersQueryVariables = Exact<{
  id: string;
}>;


export type MergeBlockersQuery = { pullRequest: { id: string, mergeBlockers: Array<{ kind: MergeBlockerKind, message: string }> } | null };

export type LiveRecoveryFragment = { id: string, createdAt: string, kind: RunKind, command: string | null, task: { id: string, revision: number, number: number, title: string, unsettledRun: { id: string } | null, project: { id: string, name: string } } | null, member: { id: string, name: string } | null, recovery: { state: RecoveryState, processes: Array<{ pid: number, command: string, createdAt: string, alive: boolean }>, actions: { reattach: { open: boolean, reason: string | null }, cancel: { open: boolean, reason: string | null }, retry: { open: boolean, reason: string | null }, abandon: { open: boolean, reason: string | null } } } | null };

export type UnsettledRunFragment = { id: string, createdAt: string, kind: RunKind, command: string | null, member: { id: string, name: string } | null, task: { revision: number, id: string, number: number, title: string, project: { id: string, name: string } } | null, recovery: { state: RecoveryState, processes: Array<{ pid: number, command: string, createdAt: string, alive: boolean }>, actions: { reattach: { open: boolean, reason: string | null }, cancel: { open: boolean, reason: string | null }, retry: { open: boolean, reason: string | null }, abandon: { open: boolean, reason: string | null } } } | null };

export type ReattachRunMutationVariables = Exact<{
  input: ReattachRunInput;
}>;


export type ReattachRunMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Run' }
   };

export type CancelRunMutationVariables = Exact<{
  input: CancelRunInput;
}>;


export type CancelRunMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Run' }
   };

export type RetryUnsettledMutationVariables = Exact<{
  input: RetryTaskInput;
}>;


export type RetryUnsettledMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type UnsettledRunsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnsettledRunsQuery = { unsettledRuns: { edges: Array<{ node: { id: string, createdAt: string, kind: RunKind, command: string | null, member: { id: string, name: string } | null, task: { revision: number, id: string, number: number, title: string, project: { id: string, name: string } } | null, recovery: { state: RecoveryState, processes: Array<{ pid: number, command: string, createdAt: string, alive: boolean }>, actions: { reattach: { open: boolean, reason: string | null }, cancel: { open: boolean, reason: string | null }, retry: { open: boolean, reason: string | null }, abandon: { open: boolean, reason: string | null } } } | null } }>, pageInfo: { hasNextPage: boolean } } };

export type ContinueRequestMutationVariables = Exact<{
  input: ContinueRequestInput;
}>;


export type ContinueRequestMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Request' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type PlannedTaskFragment = { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } };

export type RequestTasksFragment = { taskCount: number, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LiveRequestFragment = { running: boolean, id: string, revision: number, state: RequestState, outcome: RequestOutcome | null, reason: string | null, choices: Array<string>, needsUser: boolean, planningSince: string | null, taskCount: number, mergedCount: number, createdAt: string, title: string, planner: { id: string, name: string } | null, actions: { continue: { open: boolean }, retry: { open: boolean }, stop: { open: boolean } }, additions: { edges: Array<{ node: { id: string, question: string | null, choice: string | null, body: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } } }> }, room: { id: string, name: string }, message: { id: string }, needs: Array<{ kind: NeedKind, message: string, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null }>, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RequestCardFragment = { id: string, revision: number, state: RequestState, outcome: RequestOutcome | null, reason: string | null, choices: Array<string>, needsUser: boolean, planningSince: string | null, taskCount: number, mergedCount: number, planner: { id: string, name: string } | null, actions: { continue: { open: boolean }, retry: { open: boolean }, stop: { open: boolean } }, additions: { edges: Array<{ node: { id: string, question: string | null, choice: string | null, body: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } } }> }, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RetryRequestMutationVariables = Exact<{
  input: RetryRequestInput;
}>;


export type RetryRequestMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Request' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type StopRequestMutationVariables = Exact<{
  input: StopRequestInput;
}>;


export type StopRequestMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Request' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type PicturedTaskFragment = { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, dependencies: { edges: Array<{ node: { id: string, number: number } }> }, project: { id: string, name: string } };

export type RequestPictureQueryVariables = Exact<{
  id: string;
}>;


export type RequestPictureQuery = { request: { id: string, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, dependencies: { edges: Array<{ node: { id: string, number: number } }> }, project: { id: string, name: string } } }> } } | null };

export type LaterRequestTasksQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type LaterRequestTasksQuery = { request: { id: string, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> } } | null };

export type ArchiveRoomMutationVariables = Exact<{
  input: ArchiveRoomInput;
}>;


export type ArchiveRoomMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Room' }
   };

export type RestoreRoomMutationVariables = Exact<{
  input: RestoreRoomInput;
}>;


export type RestoreRoomMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Room' }
   };

export type AuthorFragment = { id: string, name: string, agent: { id: string, role: Role } };

export type ComposerRoomFragment = { id: string, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }> } };

export type RoomQueryVariables = Exact<{
  id: string;
}>;


export type RoomQuery = { room: { id: string, unreadCount: number, actions: { sendMessage: { open: boolean } }, gates: { edges: Array<{ node: { id: string, createdAt: string, revision: number, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null } }> }, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }> }, members: { edges: Array<{ node: { createdAt: string, active: boolean, id: string, name: string, agent: { id: string, role: Role } } }> }, firstUnread: { id: string, createdAt: string } | null } | null };

export type LiveRoomCountsFragment = { room: { id: string, attentionCount: number, runningCount: number, unreadCount: number, firstUnread: { id: string, createdAt: string } | null } | null };

export type LiveRoomFragment = { id: string, createdAt: string, name: string, kind: RoomKind, archivedAt: string | null, attentionCount: number, runningCount: number, revision: number, mode: RoomMode, maxRunningTasks: number, unreadCount: number, actions: { sendMessage: { open: boolean } }, defaultResponder: { id: string } | null, firstUnread: { id: string, createdAt: string } | null, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }> } };

export type LiveMemberFragment = { removedAt: string | null, revision: number, enabled: boolean, capabilities: Array<Capability> | null, tools: Array<string> | null, mcpServers: Array<string> | null, skills: Array<string> | null, timeLimitMinutes: number | null, createdAt: string, active: boolean, id: string, name: string, room: { id: string }, agent: { id: string, enabled: boolean, role: Role }, model: { id: string } | null, projects: { edges: Array<{ node: { id: string } }> } | null };

export type LiveMessageFragment = { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, citable: boolean, body: string, status: MessageStatus, room: { id: string }, viaToken: { id: string, name: string } | null, replyTo: { id: string, authorKind: ActorKind, body: string, member: { id: string, name: string } | null } | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number, project: { id: string } } | null, card: { id: string, number: number, title: string, runningSince: string | null, needsUser: boolean, reason: string | null, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, project: { id: string, name: string }, member: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> } } | null, request: { id: string, revision: number, state: RequestState, outcome: RequestOutcome | null, reason: string | null, choices: Array<string>, needsUser: boolean, planningSince: string | null, taskCount: number, mergedCount: number, planner: { id: string, name: string } | null, actions: { continue: { open: boolean }, retry: { open: boolean }, stop: { open: boolean } }, additions: { edges: Array<{ node: { id: string, question: string | null, choice: string | null, body: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } } }> }, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null, proposal: { id: string, revision: number, kind: ProposalKind, state: ProposalState, rationale: string, text: string | null, name: string | null, role: Role | null, actions: { adopt: { open: boolean, reason: string | null }, dismiss: { open: boolean } }, room: { id: string }, project: { id: string, name: string } | null, agent: { id: string, name: string } | null, agreement: { id: string, number: number } | null, task: { id: string, number: number } | null, member: { id: string, name: string } | null } | null, mentions: { edges: Array<{ node: { id: string, name: string } }> }, referencedProjects: { edges: Array<{ node: { id: string, name: string } }> }, referencedTasks: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }> }, topic: { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, question: { id: string } | null, lastMessage: { id: string } | null, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } } } | null, issue: { id: string, number: number, project: { id: string } } | null, attachedTo: { edges: Array<{ node: { id: string, number: number, project: { id: string } } }> }, agreement: { id: string, number: number } | null, turn: { id: string, run: { id: string } | null } | null };

export type UpdateMemberMutationVariables = Exact<{
  input: UpdateMemberInput;
}>;


export type UpdateMemberMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Member' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type MessageBodyFragment = { id: string, body: string, status: MessageStatus, mentions: { edges: Array<{ node: { id: string, name: string } }> }, referencedProjects: { edges: Array<{ node: { id: string, name: string } }> }, referencedTasks: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }> }, turn: { id: string, run: { id: string } | null } | null };

export type MessageRowFragment = { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, citable: boolean, body: string, status: MessageStatus, viaToken: { id: string, name: string } | null, replyTo: { id: string, authorKind: ActorKind, body: string, member: { id: string, name: string } | null } | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number, project: { id: string } } | null, card: { id: string, number: number, title: string, runningSince: string | null, needsUser: boolean, reason: string | null, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, project: { id: string, name: string }, member: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> } } | null, request: { id: string, revision: number, state: RequestState, outcome: RequestOutcome | null, reason: string | null, choices: Array<string>, needsUser: boolean, planningSince: string | null, taskCount: number, mergedCount: number, planner: { id: string, name: string } | null, actions: { continue: { open: boolean }, retry: { open: boolean }, stop: { open: boolean } }, additions: { edges: Array<{ node: { id: string, question: string | null, choice: string | null, body: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } } }> }, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null, proposal: { id: string, revision: number, kind: ProposalKind, state: ProposalState, rationale: string, text: string | null, name: string | null, role: Role | null, actions: { adopt: { open: boolean, reason: string | null }, dismiss: { open: boolean } }, room: { id: string }, project: { id: string, name: string } | null, agent: { id: string, name: string } | null, agreement: { id: string, number: number } | null, task: { id: string, number: number } | null, member: { id: string, name: string } | null } | null, mentions: { edges: Array<{ node: { id: string, name: string } }> }, referencedProjects: { edges: Array<{ node: { id: string, name: string } }> }, referencedTasks: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }> }, topic: { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, question: { id: string } | null, lastMessage: { id: string } | null, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } } } | null, room: { id: string }, issue: { id: string, number: number, project: { id: string } } | null, attachedTo: { edges: Array<{ node: { id: string, number: number, project: { id: string } } }> }, agreement: { id: string, number: number } | null, turn: { id: string, run: { id: string } | null } | null };

export type CreateRoomMutationVariables = Exact<{
  input: CreateRoomInput;
}>;


export type CreateRoomMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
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
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Message', id: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type QuotedFragment = { id: string, authorKind: ActorKind, body: string, member: { id: string, name: string } | null };

export type UnreadFragment = { unreadCount: number, firstUnread: { id: string, createdAt: string } | null };

export type MarkReadMutationVariables = Exact<{
  input: MarkReadInput;
}>;


export type MarkReadMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Room' }
   };

export type MemberDutiesQueryVariables = Exact<{
  id: string;
}>;


export type MemberDutiesQuery = { node:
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
    | { __typename: 'Member', id: string, unfinishedTasks: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean } } }
    | { __typename: 'Message', id: string }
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
   | null };

export type RemoveMemberMutationVariables = Exact<{
  input: RemoveMemberInput;
}>;


export type RemoveMemberMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'Member' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type SeatFragment = { createdAt: string, active: boolean, id: string, name: string, agent: { id: string, role: Role } };

export type RoomMembersFragment = { members: { edges: Array<{ node: { createdAt: string, active: boolean, id: string, name: string, agent: { id: string, role: Role } } }> } };

export type RoomTeamQueryVariables = Exact<{
  id: string;
}>;


export type RoomTeamQuery = { room: { id: string, mode: RoomMode, members: { edges: Array<{ node: { createdAt: string, active: boolean, id: string, name: string, agent: { id: string, role: Role } } }> } } | null };

export type RoomSettingsFragment = { revision: number, name: string, kind: RoomKind, mode: RoomMode, archivedAt: string | null, maxRunningTasks: number, id: string, defaultResponder: { id: string } | null, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }> } };

export type RoomSettingsScreenQueryVariables = Exact<{
  id: string;
}>;


export type RoomSettingsScreenQuery = { room: { revision: number, name: string, kind: RoomKind, mode: RoomMode, archivedAt: string | null, maxRunningTasks: number, id: string, members: { edges: Array<{ node: { revision: number, enabled: boolean, capabilities: Array<Capability> | null, tools: Array<string> | null, mcpServers: Array<string> | null, skills: Array<string> | null, timeLimitMinutes: number | null, createdAt: string, active: boolean, id: string, name: string, agent: { id: string, enabled: boolean, role: Role }, model: { id: string } | null, projects: { edges: Array<{ node: { id: string } }> } | null } }> }, defaultResponder: { id: string } | null, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }> } } | null };

export type ReferredTaskFragment = { id: string, number: number, title: string, project: { id: string, name: string } };

export type TaskSuggestionsQueryVariables = Exact<{
  id: string;
  query: string;
  searching: boolean;
}>;


export type TaskSuggestionsQuery = { room: { id: string, tasks?: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }> }, searchTasks?: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }> } } | null };

export type TimelinePageQueryVariables = Exact<{
  id: string;
  first?: number | null | undefined;
  last?: number | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  around?: string | null | undefined;
}>;


export type TimelinePageQuery = { room: { id: string, messages: { edges: Array<{ node: { id: string, createdAt: string, authorKind: ActorKind, intent: Intent | null, citable: boolean, body: string, status: MessageStatus, viaToken: { id: string, name: string } | null, replyTo: { id: string, authorKind: ActorKind, body: string, member: { id: string, name: string } | null } | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, member: { id: string, name: string, agent: { id: string, role: Role } } | null, task: { id: string, number: number, project: { id: string } } | null, card: { id: string, number: number, title: string, runningSince: string | null, needsUser: boolean, reason: string | null, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, project: { id: string, name: string }, member: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> } } | null, request: { id: string, revision: number, state: RequestState, outcome: RequestOutcome | null, reason: string | null, choices: Array<string>, needsUser: boolean, planningSince: string | null, taskCount: number, mergedCount: number, planner: { id: string, name: string } | null, actions: { continue: { open: boolean }, retry: { open: boolean }, stop: { open: boolean } }, additions: { edges: Array<{ node: { id: string, question: string | null, choice: string | null, body: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> } } }> }, tasks: { edges: Array<{ node: { id: string, number: number, title: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null, proposal: { id: string, revision: number, kind: ProposalKind, state: ProposalState, rationale: string, text: string | null, name: string | null, role: Role | null, actions: { adopt: { open: boolean, reason: string | null }, dismiss: { open: boolean } }, room: { id: string }, project: { id: string, name: string } | null, agent: { id: string, name: string } | null, agreement: { id: string, number: number } | null, task: { id: string, number: number } | null, member: { id: string, name: string } | null } | null, mentions: { edges: Array<{ node: { id: string, name: string } }> }, referencedProjects: { edges: Array<{ node: { id: string, name: string } }> }, referencedTasks: { edges: Array<{ node: { id: string, number: number, title: string, project: { id: string, name: string } } }> }, topic: { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, question: { id: string } | null, lastMessage: { id: string } | null, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } } } | null, room: { id: string }, issue: { id: string, number: number, project: { id: string } } | null, attachedTo: { edges: Array<{ node: { id: string, number: number, project: { id: string } } }> }, agreement: { id: string, number: number } | null, turn: { id: string, run: { id: string } | null } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null, hasNextPage: boolean, endCursor: string | null } } } | null };

export type TimelineRoomFragment = { id: string, unreadCount: number, actions: { sendMessage: { open: boolean } }, firstUnread: { id: string, createdAt: string } | null };

export type NewestMessageQueryVariables = Exact<{
  id: string;
}>;


export type NewestMessageQuery = { room: { id: string, messages: { edges: Array<{ node: { id: string } }> } } | null };

export type UpdateRoomMutationVariables = Exact<{
  input: UpdateRoomInput;
}>;


export type UpdateRoomMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Room' }
   };

export type ActivityRowFragment = { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string } };

export type ToolOutputQueryVariables = Exact<{
  id: string;
}>;


export type ToolOutputQuery = { node:
    | { __typename: 'Activity', output: string | null, id: string }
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
    | { __typename: 'Message', id: string }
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
   | null };

export type RunSummaryFragment = { id: string, createdAt: string, endedAt: string | null, kind: RunKind, status: RunStatus, modelName: string | null, command: string | null, exitCode: number | null, error: string | null, member: { id: string, name: string, agent: { id: string, role: Role } } | null };

export type TaskActivityQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type TaskActivityQuery = { task: { id: string, activeRun: { id: string } | null, usage: { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null }, runs: { edges: Array<{ node: { id: string, createdAt: string, endedAt: string | null, kind: RunKind, status: RunStatus, modelName: string | null, command: string | null, exitCode: number | null, error: string | null, member: { id: string, name: string, agent: { id: string, role: Role } } | null } }> }, activities: { edges: Array<{ node: { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string } } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type LiveRunFragment = { id: string, createdAt: string, endedAt: string | null, kind: RunKind, status: RunStatus, modelName: string | null, command: string | null, exitCode: number | null, error: string | null, task: { id: string, activeRun: { id: string } | null } | null, member: { id: string, name: string, agent: { id: string, role: Role } } | null };

export type LiveActivityFragment = { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string, task: { id: string } | null } };

export type LogSliceFragment = { text: string, offset: number, nextOffset: number, totalBytes: number, truncated: boolean, full: boolean, downloadUrl: string };

export type RunLogQueryVariables = Exact<{
  id: string;
  offset?: number | null | undefined;
}>;


export type RunLogQuery = { node:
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
    | { __typename: 'Message', id: string }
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
    | { __typename: 'Run', id: string, log: { text: string, offset: number, nextOffset: number, totalBytes: number, truncated: boolean, full: boolean, downloadUrl: string } | null }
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
   | null };

export type RunOutputSubscriptionVariables = Exact<{
  runId: string;
}>;


export type RunOutputSubscription = { runOutput: { channel: OutputChannel, reset: boolean, text: string } };

export type CommandRulesFragment = { id: string, commandPrefixes: Array<string>, scriptApproval: ScriptApproval };

export type RemoveCommandPrefixMutationVariables = Exact<{
  input: RemoveCommandPrefixInput;
}>;


export type RemoveCommandPrefixMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Project' }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type SandboxSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type SandboxSettingsQuery = { workspace: { id: string, allowedHosts: Array<string>, sandbox: { active: boolean, problem: string | null, remedy: string | null } } };

export type AllowHostsMutationVariables = Exact<{
  input: AllowHostsInput;
}>;


export type AllowHostsMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Workspace' }
   };

export type DisallowHostMutationVariables = Exact<{
  input: DisallowHostInput;
}>;


export type DisallowHostMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Workspace' }
   };

export type MessageHitFragment = { createdAt: string, id: string, authorKind: ActorKind, body: string, room: { id: string, name: string }, member: { id: string, name: string } | null };

export type SearchMessagesQueryVariables = Exact<{
  query: string;
  roomId?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type SearchMessagesQuery = { searchMessages: { edges: Array<{ node: { createdAt: string, id: string, authorKind: ActorKind, body: string, room: { id: string, name: string }, member: { id: string, name: string } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } };

export type SearchRoomsQueryVariables = Exact<{
  query: string;
}>;


export type SearchRoomsQuery = { searchRooms: { edges: Array<{ node: { id: string, name: string, archivedAt: string | null } }> } };

export type DataFolderQueryVariables = Exact<{ [key: string]: never; }>;


export type DataFolderQuery = { workspace: { id: string, dataFolder: string } };

export type UpdateWorkspaceMutationVariables = Exact<{
  input: UpdateWorkspaceInput;
}>;


export type UpdateWorkspaceMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Workspace' }
   };

export type WorkspaceSettingsFragment = { id: string, revision: number, maxRunningTasks: number, maxMemberTasks: number, defaultModel: { id: string } | null };

export type WorkSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type WorkSettingsQuery = { workspace: { id: string, revision: number, maxRunningTasks: number, maxMemberTasks: number, defaultModel: { id: string } | null } };

export type LiveWorkspaceFragment = { workspace: { allowedHosts: Array<string>, id: string, scripted: boolean, attentionCount: number, runningCount: number, notifyWhenNeeded: boolean, notifyWhenEnded: boolean, revision: number, maxRunningTasks: number, maxMemberTasks: number, defaultModel: { id: string, name: string } | null } };

export type RoomLinkFragment = { id: string, createdAt: string, name: string, kind: RoomKind, archivedAt: string | null, attentionCount: number, runningCount: number, unreadCount: number, actions: { sendMessage: { open: boolean } }, firstUnread: { id: string, createdAt: string } | null };

export type StallSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type StallSubscription = { stall: { reason: string } | null };

export type WorkspaceStatusFragment = { id: string, scripted: boolean, attentionCount: number, runningCount: number, notifyWhenNeeded: boolean, notifyWhenEnded: boolean, defaultModel: { id: string, name: string } | null };

export type ProjectChoiceFragment = { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } };

export type WorkspaceQueryVariables = Exact<{ [key: string]: never; }>;


export type WorkspaceQuery = { workspace: { id: string, scripted: boolean, attentionCount: number, runningCount: number, notifyWhenNeeded: boolean, notifyWhenEnded: boolean, defaultModel: { id: string, name: string } | null } };

export type RoomsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RoomsQuery = { rooms: { edges: Array<{ node: { id: string, createdAt: string, name: string, kind: RoomKind, archivedAt: string | null, attentionCount: number, runningCount: number, unreadCount: number, actions: { sendMessage: { open: boolean } }, firstUnread: { id: string, createdAt: string } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProjectsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ProjectsQuery = { projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SkillsQueryVariables = Exact<{ [key: string]: never; }>;


export type SkillsQuery = { workspace: { id: string, skillsFolder: string }, skills: { edges: Array<{ node: { name: string, description: string, path: string, problem: string | null, project: { id: string, name: string } | null } }>, pageInfo: { hasNextPage: boolean } } };

export type LiveSteeringFragment = { id: string, createdAt: string, body: string, sentAt: string | null, task: { id: string } };

export type LiveSteerableFragment = { id: string, actions: { steer: { open: boolean } } };

export type TaskSteeringQueryVariables = Exact<{
  id: string;
}>;


export type TaskSteeringQuery = { task: { id: string, actions: { steer: { open: boolean } }, unsentSteering: { edges: Array<{ node: { id: string, createdAt: string, body: string } }> } } | null };

export type SteerTaskMutationVariables = Exact<{
  input: SteerTaskInput;
}>;


export type SteerTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type DraftMessageQueryVariables = Exact<{
  id: string;
}>;


export type DraftMessageQuery = { node:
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
    | { __typename: 'Message', id: string, body: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } }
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
   | null };

export type DraftIssueQueryVariables = Exact<{
  id: string;
}>;


export type DraftIssueQuery = { issue: { id: string, number: number, title: string, actions: { startTask: { open: boolean, reason: string | null } } } | null };

export type DraftIssueChoicesQueryVariables = Exact<{
  id: string;
}>;


export type DraftIssueChoicesQuery = { project: { id: string, issues: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, state: IssueState, commentCount: number, suggestedGoal: string } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type DraftRevisedQueryVariables = Exact<{
  id: string;
}>;


export type DraftRevisedQuery = { pullRequest: { id: string, number: number, title: string, actions: { revise: { open: boolean, reason: string | null } }, carriedMessage: { body: string, id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, task: { id: string, issue: { id: string } | null } } | null };

export type TaskComposerQueryVariables = Exact<{
  id: string;
}>;


export type TaskComposerQuery = { room: { id: string, name: string, kind: RoomKind, projects: { edges: Array<{ node: { id: string, createdAt: string, name: string, defaultBranch: string, archivedAt: string | null, actions: { startTask: { open: boolean, reason: string | null }, createIssue: { open: boolean } }, homeRoom: { id: string } } }> } } | null };

export type StartComposedTaskMutationVariables = Exact<{
  input: StartTaskInput;
}>;


export type StartComposedTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task', id: string }
   };

export type DependableTasksQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type DependableTasksQuery = { tasks: { edges: Array<{ node: { id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string }, member: { id: string, name: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LiveTaskFragment = { dependable: boolean, id: string, number: number, title: string, runningSince: string | null, needsUser: boolean, reason: string | null, revision: number, heldStage: TaskStage | null, earlyEnd: string | null, createdAt: string, state: TaskState, goal: string, summary: string | null, responseCount: number, targetBranch: string, baseCommit: string | null, worktreePath: string | null, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, project: { id: string, name: string, actions: { startTask: { reason: string | null } }, homeRoom: { id: string } }, member: { id: string, name: string }, pullRequest: { id: string, number: number, revision: number, state: PullRequestState, accepted: boolean, nextMove: PullRequestMove | null, targetBranch: string, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, fileCount: number, additions: number, deletions: number, number: number, summary: string, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }>, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> } }, integration: { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, actions: { resolve: { open: boolean }, freeze: { open: boolean }, cancel: { open: boolean } }, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null } | null, actions: { requestReview: { open: boolean, reason: string | null }, revise: { open: boolean, reason: string | null }, mergeWhenReady: { open: boolean, reason: string | null }, integrate: { open: boolean, reason: string | null }, accept: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } }, deliveries: { edges: Array<{ node: { id: string, number: number, origin: DeliveryOrigin, withdrawn: boolean, commit: string, baseCommit: string, review: { id: string, outdated: boolean } | null } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, revisedBy: { edges: Array<{ node: { id: string, number: number, title: string } }> }, project: { id: string, latestVersion: { id: string } }, queueEntry: { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } | null, copies: { edges: Array<{ node: { id: string, path: string, sourcePath: string, sourceCommit: string, sha256: string, sourceProject: { id: string, name: string } } }> } } | null, actions: { cancel: { open: boolean }, retry: { open: boolean, reason: string | null }, dropDependency: { open: boolean }, amend: { open: boolean }, deliverEdits: { open: boolean }, useCurrentSettings: { open: boolean }, abandon: { open: boolean }, cleanUp: { open: boolean } }, unsettledRun: { id: string, createdAt: string, kind: RunKind, command: string | null, member: { id: string, name: string } | null, task: { revision: number, id: string, number: number, title: string, project: { id: string, name: string } } | null, recovery: { state: RecoveryState, processes: Array<{ pid: number, command: string, createdAt: string, alive: boolean }>, actions: { reattach: { open: boolean, reason: string | null }, cancel: { open: boolean, reason: string | null }, retry: { open: boolean, reason: string | null }, abandon: { open: boolean, reason: string | null } } } | null } | null, room: { id: string, name: string, actions: { sendMessage: { open: boolean } } }, sourceMessage: { id: string }, configuration: { setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, allowCommands: boolean, ownCheckCommands: Array<string>, developer: { providerName: string | null, modelName: string, name: string, instructions: string }, reviewer: { name: string, modelName: string, providerName: string | null, instructions: string } | null }, attachedMessage: { body: string, id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, issue: { id: string, number: number, title: string, project: { id: string } } | null, revises: { id: string, pullRequest: { id: string, number: number, title: string, task: { id: string } } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> }, branches: Array<{ ref: string, undelivered: boolean }>, cleanup: { state: CleanupState, sizeBytes: number, error: string | null, createdAt: string } | null };

export type LiveTaskChangeFragment = { id: string, createdAt: string, kind: TaskChangeKind, text: string, task: { id: string } };

export type LiveResponsesFragment = { run: { id: string, task: { id: string, responseCount: number } | null } };

export type MessageTasksFragment = { id: string, citable: boolean, room: { id: string }, task: { id: string, project: { id: string } } | null, issue: { id: string, number: number, project: { id: string } } | null, attachedTo: { edges: Array<{ node: { id: string, number: number, project: { id: string } } }> } };

export type TaskCardFragment = { id: string, number: number, title: string, runningSince: string | null, needsUser: boolean, reason: string | null, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, project: { id: string, name: string }, member: { id: string, name: string }, pullRequest: { id: string, delivery: { id: string, fileCount: number, additions: number, deletions: number, verification: Verification, review: { id: string, verdict: Verdict | null } | null, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> } };

export type TaskChangeRowFragment = { id: string, createdAt: string, kind: TaskChangeKind, text: string };

export type TaskChangesQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type TaskChangesQuery = { task: { id: string, changes: { edges: Array<{ node: { id: string, createdAt: string, kind: TaskChangeKind, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type TaskDependenciesFragment = { id: string, project: { id: string }, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> } };

export type DropDependencyMutationVariables = Exact<{
  input: DropDependencyInput;
}>;


export type DropDependencyMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type ProfileFragment = { name: string, modelName: string, providerName: string | null, instructions: string };

export type TaskDetailsFragment = { id: string, createdAt: string, state: TaskState, goal: string, summary: string | null, responseCount: number, targetBranch: string, baseCommit: string | null, worktreePath: string | null, project: { id: string, name: string }, room: { id: string, name: string }, sourceMessage: { id: string }, configuration: { setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, allowCommands: boolean, developer: { name: string, modelName: string, providerName: string | null, instructions: string }, reviewer: { name: string, modelName: string, providerName: string | null, instructions: string } | null } };

export type AmendTaskMutationVariables = Exact<{
  input: AmendTaskInput;
}>;


export type AmendTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type DeliverEditsMutationVariables = Exact<{
  input: DeliverEditsInput;
}>;


export type DeliverEditsMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RepositoryError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type UseCurrentSettingsMutationVariables = Exact<{
  input: UseCurrentSettingsInput;
}>;


export type UseCurrentSettingsMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type TaskHeadingFragment = { id: string, number: number, title: string, project: { id: string, name: string } };

export type TaskListMembersQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type TaskListMembersQuery = { rooms: { edges: Array<{ node: { id: string, name: string, members: { edges: Array<{ node: { id: string, name: string, agent: { id: string, role: Role } } }> } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type TaskListQueryVariables = Exact<{
  states?: Array<TaskState> | TaskState | null | undefined;
  inMergeQueue?: boolean | null | undefined;
  memberId?: string | null | undefined;
  projectId?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type TaskListQuery = { tasks: { edges: Array<{ node: { reason: string | null, earlyEnd: string | null, responseCount: number, id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, configuration: { developer: { providerName: string | null, modelName: string } }, pullRequest: { id: string, number: number } | null, project: { id: string, name: string }, member: { id: string, name: string } } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } };

export type TaskStandingFragment = { id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState };

export type TaskOutcomeFragment = { id: string, revision: number, number: number, title: string, heldStage: TaskStage | null, runningSince: string | null, reason: string | null, earlyEnd: string | null, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, worktreePath: string | null, actions: { cancel: { open: boolean }, retry: { open: boolean, reason: string | null }, dropDependency: { open: boolean }, amend: { open: boolean }, deliverEdits: { open: boolean }, useCurrentSettings: { open: boolean }, abandon: { open: boolean }, cleanUp: { open: boolean } }, project: { id: string, actions: { startTask: { reason: string | null } }, homeRoom: { id: string } }, unsettledRun: { id: string, createdAt: string, kind: RunKind, command: string | null, member: { id: string, name: string } | null, task: { revision: number, id: string, number: number, title: string, project: { id: string, name: string } } | null, recovery: { state: RecoveryState, processes: Array<{ pid: number, command: string, createdAt: string, alive: boolean }>, actions: { reattach: { open: boolean, reason: string | null }, cancel: { open: boolean, reason: string | null }, retry: { open: boolean, reason: string | null }, abandon: { open: boolean, reason: string | null } } } | null } | null, pullRequest: { id: string, revision: number, state: PullRequestState, accepted: boolean, nextMove: PullRequestMove | null, targetBranch: string, integration: { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, actions: { resolve: { open: boolean }, freeze: { open: boolean }, cancel: { open: boolean } }, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null } | null, actions: { requestReview: { open: boolean, reason: string | null }, revise: { open: boolean, reason: string | null }, mergeWhenReady: { open: boolean, reason: string | null }, integrate: { open: boolean, reason: string | null }, accept: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } }, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> }, deliveries: { edges: Array<{ node: { id: string, number: number, origin: DeliveryOrigin, withdrawn: boolean, commit: string, baseCommit: string, review: { id: string, outdated: boolean } | null } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, project: { id: string, latestVersion: { id: string } }, queueEntry: { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } | null, copies: { edges: Array<{ node: { id: string, path: string, sourcePath: string, sourceCommit: string, sha256: string, sourceProject: { id: string, name: string } } }> } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> }, configuration: { ownCheckCommands: Array<string> }, room: { id: string, actions: { sendMessage: { open: boolean } } }, branches: Array<{ ref: string, undelivered: boolean }>, cleanup: { state: CleanupState, sizeBytes: number, error: string | null, createdAt: string } | null };

export type CancelTaskMutationVariables = Exact<{
  input: CancelTaskInput;
}>;


export type CancelTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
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
    | { __typename: 'ForbiddenError', message: string }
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


export type TaskPaneQuery = { task: { id: string, revision: number, number: number, title: string, heldStage: TaskStage | null, runningSince: string | null, reason: string | null, earlyEnd: string | null, createdAt: string, state: TaskState, goal: string, summary: string | null, responseCount: number, targetBranch: string, baseCommit: string | null, worktreePath: string | null, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, waitingFor: string | null, remedies: Array<Remedy>, gates: { edges: Array<{ node: { id: string, createdAt: string, revision: number, kind: GateKind, subject: string, detail: string | null, choices: Array<{ key: string, label: string, approves: boolean }>, run: { id: string, member: { id: string, name: string } | null } | null, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null } }> }, actions: { cancel: { open: boolean }, retry: { open: boolean, reason: string | null }, dropDependency: { open: boolean }, amend: { open: boolean }, deliverEdits: { open: boolean }, useCurrentSettings: { open: boolean }, abandon: { open: boolean }, cleanUp: { open: boolean } }, project: { id: string, name: string, actions: { startTask: { reason: string | null } }, homeRoom: { id: string } }, unsettledRun: { id: string, createdAt: string, kind: RunKind, command: string | null, member: { id: string, name: string } | null, task: { revision: number, id: string, number: number, title: string, project: { id: string, name: string } } | null, recovery: { state: RecoveryState, processes: Array<{ pid: number, command: string, createdAt: string, alive: boolean }>, actions: { reattach: { open: boolean, reason: string | null }, cancel: { open: boolean, reason: string | null }, retry: { open: boolean, reason: string | null }, abandon: { open: boolean, reason: string | null } } } | null } | null, pullRequest: { id: string, number: number, revision: number, state: PullRequestState, accepted: boolean, nextMove: PullRequestMove | null, targetBranch: string, integration: { id: string, revision: number, number: number, state: IntegrationState, targetCommit: string | null, worktreePath: string | null, resolvedBy: ConflictResolver | null, conflictCount: number, actions: { resolve: { open: boolean }, freeze: { open: boolean }, cancel: { open: boolean } }, conflicts: { edges: Array<{ node: { path: string, kind: string } }> }, delivery: { id: string, number: number, baseCommit: string }, candidate: { id: string, commit: string } | null } | null, actions: { requestReview: { open: boolean, reason: string | null }, revise: { open: boolean, reason: string | null }, mergeWhenReady: { open: boolean, reason: string | null }, integrate: { open: boolean, reason: string | null }, accept: { open: boolean, reason: string | null }, acceptAndMerge: { open: boolean, reason: string | null }, requestChanges: { open: boolean, reason: string | null }, close: { open: boolean, reason: string | null }, reopen: { open: boolean, reason: string | null } }, delivery: { id: string, commit: string, baseCommit: string, verification: Verification, number: number, summary: string, fileCount: number, additions: number, deletions: number, review: { id: string, verdict: Verdict | null, createdAt: string, commit: string, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } | null, reviews: { edges: Array<{ node: { id: string, createdAt: string, commit: string, verdict: Verdict | null, outdated: boolean, summary: string, limitations: Array<string>, instructions: string | null, attachments: { edges: Array<{ node: { id: string, name: string, mediaType: string, sizeBytes: number, downloadUrl: string } }> }, reviewer: { id: string, name: string }, findings: Array<{ path: string, side: DiffSide, line: number, problem: string, evidence: string, consequence: string, fix: string }>, rejectedSubmissions: Array<{ submission: string, problems: Array<string> }> } }> }, pullRequest: { id: string }, checkActions: { rerun: { open: boolean, reason: string | null }, decide: { open: boolean, reason: string | null } }, earlierChecks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }>, pageInfo: { hasPreviousPage: boolean } }, setup: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } | null, checks: { edges: Array<{ node: { id: string, command: string, origin: CheckOrigin, status: CheckStatus, exitCode: number | null, note: string | null, createdAt: string, baseResult: BaseResult | null, run: { id: string, createdAt: string, endedAt: string | null } | null, baseRun: { id: string, endedAt: string | null } | null } }> }, syntax: { clean: boolean, parsedFiles: number, excludedFiles: number, unparsedPaths: Array<string>, errorCount: number, errors: Array<{ path: string, line: number, message: string }> } | null, flags: Array<{ kind: DeliveryFlagKind, message: string }> }, deliveries: { edges: Array<{ node: { id: string, number: number, origin: DeliveryOrigin, withdrawn: boolean, commit: string, baseCommit: string, review: { id: string, outdated: boolean } | null } }> }, version: { id: string, createdAt: string, number: number, branch: string, commit: string, noteProblem: string | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null, revisedBy: { edges: Array<{ node: { id: string, number: number, title: string } }> }, project: { id: string, latestVersion: { id: string } }, queueEntry: { id: string, state: QueueEntryState, reason: string | null, project: { id: string }, delivery: { id: string }, actions: { leave: { open: boolean }, resume: { open: boolean } } } | null, copies: { edges: Array<{ node: { id: string, path: string, sourcePath: string, sourceCommit: string, sha256: string, sourceProject: { id: string, name: string } } }> } } | null, room: { id: string, name: string, actions: { sendMessage: { open: boolean } } }, sourceMessage: { id: string }, configuration: { setupCommand: string | null, copiedFiles: Array<string>, checkCommands: Array<string>, allowCommands: boolean, ownCheckCommands: Array<string>, developer: { name: string, modelName: string, providerName: string | null, instructions: string }, reviewer: { name: string, modelName: string, providerName: string | null, instructions: string } | null }, attachedMessage: { body: string, id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, issue: { id: string, number: number, title: string, project: { id: string } } | null, revises: { id: string, pullRequest: { id: string, number: number, title: string, task: { id: string } } } | null, dependencies: { edges: Array<{ node: { number: number, title: string, id: string, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string } } }> }, branches: Array<{ ref: string, undelivered: boolean }>, cleanup: { state: CleanupState, sizeBytes: number, error: string | null, createdAt: string } | null } | null };

export type TaskRowFragment = { id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, project: { id: string, name: string }, member: { id: string, name: string } };

export type SaidFragment = { id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } };

export type SourceMessageFragment = { body: string, id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } };

export type RevisionsFragment = { id: string, number: number, revisedBy: { edges: Array<{ node: { id: string, number: number, title: string } }> } };

export type TaskSourcesFragment = { id: string, attachedMessage: { body: string, id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, issue: { id: string, number: number, title: string, project: { id: string } } | null, revises: { id: string, pullRequest: { id: string, number: number, title: string, task: { id: string } } } | null, pullRequest: { id: string, number: number, revisedBy: { edges: Array<{ node: { id: string, number: number, title: string } }> } } | null };

export type TaskSummaryFragment = { reason: string | null, earlyEnd: string | null, responseCount: number, id: string, createdAt: string, number: number, title: string, needsUser: boolean, state: TaskState, stage: TaskStage, needKind: NeedKind | null, queueState: QueueEntryState | null, landing: LandingState, configuration: { developer: { providerName: string | null, modelName: string } }, pullRequest: { id: string, number: number } | null, project: { id: string, name: string }, member: { id: string, name: string } };

export type TaskToolsFragment = { id: string, worktreePath: string | null, revision: number, number: number, configuration: { ownCheckCommands: Array<string> }, actions: { amend: { open: boolean }, deliverEdits: { open: boolean }, useCurrentSettings: { open: boolean }, abandon: { open: boolean }, cleanUp: { open: boolean } }, room: { id: string, actions: { sendMessage: { open: boolean } } }, project: { id: string, homeRoom: { id: string } }, pullRequest: { id: string, integration: { id: string, actions: { resolve: { open: boolean } } } | null, actions: { revise: { open: boolean, reason: string | null } } } | null, branches: Array<{ ref: string, undelivered: boolean }>, cleanup: { state: CleanupState, sizeBytes: number, error: string | null, createdAt: string } | null };

export type RevisableFragment = { id: string, actions: { revise: { open: boolean, reason: string | null } } };

export type TaskWaitFragment = { id: string, waitingFor: string | null, remedies: Array<Remedy> };

export type AddDeveloperForTaskMutationVariables = Exact<{
  input: AddDeveloperForTaskInput;
}>;


export type AddDeveloperForTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type RaiseLimitsForTaskMutationVariables = Exact<{
  input: RaiseLimitsForTaskInput;
}>;


export type RaiseLimitsForTaskMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Task' }
   };

export type LiveTimelineFragment = { timelineEntry: { __typename: 'TimelineEntry', id: string, createdAt: string, kind: string, title: string, text: string | null, project: { id: string } | null, viaToken: { id: string, name: string } | null, task: { id: string, number: number } | null, message: { id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, version: { id: string, number: number, project: { id: string } } | null, issue: { id: string, project: { id: string } } | null } | null, rewordedEntries: { edges: Array<{ node: { id: string, title: string, text: string | null } }> } | null };

export type ProjectTimelineQueryVariables = Exact<{
  id: string;
  until?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type ProjectTimelineQuery = { project: { id: string, timeline: { edges: Array<{ node: { id: string, createdAt: string, kind: string, title: string, text: string | null, viaToken: { id: string, name: string } | null, task: { id: string, number: number } | null, message: { id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, version: { id: string, number: number, project: { id: string } } | null, issue: { id: string, project: { id: string } } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type TaskTimelineQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type TaskTimelineQuery = { task: { id: string, timeline: { edges: Array<{ node: { id: string, createdAt: string, kind: string, title: string, text: string | null, viaToken: { id: string, name: string } | null, task: { id: string, number: number } | null, message: { id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, version: { id: string, number: number, project: { id: string } } | null, issue: { id: string, project: { id: string } } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type TimelineRowFragment = { id: string, createdAt: string, kind: string, title: string, text: string | null, viaToken: { id: string, name: string } | null, task: { id: string, number: number } | null, message: { id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, version: { id: string, number: number, project: { id: string } } | null, issue: { id: string, project: { id: string } } | null };

export type TimelinePageFragment = { edges: Array<{ node: { id: string, createdAt: string, kind: string, title: string, text: string | null, viaToken: { id: string, name: string } | null, task: { id: string, number: number } | null, message: { id: string, authorKind: ActorKind, member: { id: string, name: string } | null, room: { id: string, name: string } } | null, version: { id: string, number: number, project: { id: string } } | null, issue: { id: string, project: { id: string } } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } };

export type LiveTokenFragment = { revokedAt: string | null, id: string, createdAt: string, name: string, scopes: Array<Scope> };

export type CreateTokenMutationVariables = Exact<{
  input: CreateTokenInput;
}>;


export type CreateTokenMutation = { result:
    | { __typename: 'CreatedToken', secret: string | null }
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
   };

export type TokenRowFragment = { id: string, createdAt: string, name: string, scopes: Array<Scope> };

export type TokensQueryVariables = Exact<{ [key: string]: never; }>;


export type TokensQuery = { tokens: { edges: Array<{ node: { id: string, createdAt: string, name: string, scopes: Array<Scope> } }> } };

export type RevokeTokenMutationVariables = Exact<{
  input: RevokeTokenInput;
}>;


export type RevokeTokenMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Token' }
   };

export type ViaTokenFragment = { id: string, name: string };

export type MessageTextFragment = { body: string, status: MessageStatus, turn: { id: string, run: { id: string } | null } | null };

export type LiveTopicFragment = { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, question: { id: string } | null, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } }, participants: { edges: Array<{ node: { member: { id: string, name: string }, responses: { used: number, limit: number }, latestTurn: { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, actions: { retry: { open: boolean } }, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null } } }> } };

export type LiveTurnFragment = { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, topic: { id: string }, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null };

export type LiveParticipationModelFragment = { id: string, participationModel: { id: string } | null };

export type ParticipationModelFragment = { id: string, participationModel: { id: string } | null };

export type ParticipationSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type ParticipationSettingsQuery = { workspace: { id: string, participationModel: { id: string } | null } };

export type TopicStandingFragment = { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } } };

export type StopTopicMutationVariables = Exact<{
  input: StopTopicInput;
}>;


export type StopTopicMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Topic' }
   };

export type ContinueTopicMutationVariables = Exact<{
  input: ContinueTopicInput;
}>;


export type ContinueTopicMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Topic' }
   };

export type MessageTopicFragment = { id: string, topic: { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, question: { id: string } | null, lastMessage: { id: string } | null, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } } } | null };

export type ParticipantRowFragment = { member: { id: string, name: string }, responses: { used: number, limit: number }, latestTurn: { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, actions: { retry: { open: boolean } }, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null } };

export type TopicParticipantsFragment = { id: string, participants: { edges: Array<{ node: { member: { id: string, name: string }, responses: { used: number, limit: number }, latestTurn: { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, actions: { retry: { open: boolean } }, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null } } }> } };

export type TopicParticipantsQueryVariables = Exact<{
  id: string;
}>;


export type TopicParticipantsQuery = { topic: { id: string, participants: { edges: Array<{ node: { member: { id: string, name: string }, responses: { used: number, limit: number }, latestTurn: { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, actions: { retry: { open: boolean } }, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null } } }> } } | null };

export type RetryTurnMutationVariables = Exact<{
  input: RetryTurnInput;
}>;


export type RetryTurnMutation = { result:
    | { __typename: 'ForbiddenError', message: string }
    | { __typename: 'IdempotencyConflictError', message: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidStateError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RevisionConflictError', message: string }
    | { __typename: 'Topic' }
   };

export type TopicTurnsQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type TopicTurnsQuery = { topic: { id: string, revision: number, mode: RoomMode, state: TopicState, reason: string | null, turns: { edges: Array<{ node: { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } }, responses: { used: number, limit: number }, participationChecks: { used: number, limit: number }, rounds: { used: number, limit: number } | null, actions: { stop: { open: boolean }, continue: { open: boolean, reason: string | null } }, participants: { edges: Array<{ node: { member: { id: string, name: string }, responses: { used: number, limit: number }, latestTurn: { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, actions: { retry: { open: boolean } }, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null } } }> } } | null };

export type TurnQueryVariables = Exact<{
  id: string;
}>;


export type TurnQuery = { node:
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
    | { __typename: 'Message', id: string }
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
    | { __typename: 'Turn', id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null }
    | { __typename: 'Version', id: string }
    | { __typename: 'Workspace', id: string }
   | null };

export type TurnActivityQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type TurnActivityQuery = { node:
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
    | { __typename: 'Message', id: string }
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
    | { __typename: 'Run', id: string, activities: { edges: Array<{ node: { id: string, createdAt: string, kind: ActivityKind, status: ActivityStatus, text: string, toolName: string | null, additions: number | null, deletions: number | null, run: { id: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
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
   | null };

export type TurnRowFragment = { id: string, createdAt: string, kind: TurnKind, status: TurnStatus, reason: string | null, attempts: number, member: { id: string, name: string }, run: { id: string, createdAt: string, status: RunStatus } | null };

export type LiveCallFragment = { id: string, createdAt: string, outcome: CallOutcome, problem: string | null, providerName: string | null, modelName: string, servedModel: string | null, responseId: string | null, finishReason: string | null, inputTokens: number, cachedTokens: number, outputTokens: number, estimated: boolean, cost: number | null, durationMs: number, agent: { id: string, usageToday: { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } }, run: { id: string, task: { id: string, usage: { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } } | null } };

export type LiveTaskBudgetFragment = { id: string, revision: number, taskTokenBudget: number | null };

export type CallRowFragment = { id: string, createdAt: string, outcome: CallOutcome, problem: string | null, providerName: string | null, modelName: string, servedModel: string | null, responseId: string | null, finishReason: string | null, inputTokens: number, cachedTokens: number, outputTokens: number, estimated: boolean, cost: number | null, durationMs: number };

export type RunCallsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type RunCallsQuery = { node:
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
    | { __typename: 'Message', id: string }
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
    | { __typename: 'Run', id: string, calls: { edges: Array<{ node: { id: string, createdAt: string, outcome: CallOutcome, problem: string | null, providerName: string | null, modelName: string, servedModel: string | null, responseId: string | null, finishReason: string | null, inputTokens: number, cachedTokens: number, outputTokens: number, estimated: boolean, cost: number | null, durationMs: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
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
   | null };

export type RawResponseQueryVariables = Exact<{
  id: string;
}>;


export type RawResponseQuery = { node:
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
    | { __typename: 'Message', id: string }
    | { __typename: 'Model', id: string }
    | { __typename: 'ModelCall', rawResponse: string, id: string }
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
   | null };

export type SpendFragment = { calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null };

export type TaskBudgetFragment = { id: string, revision: number, taskTokenBudget: number | null };

export type TaskBudgetSettingQueryVariables = Exact<{ [key: string]: never; }>;


export type TaskBudgetSettingQuery = { workspace: { id: string, revision: number, taskTokenBudget: number | null } };

export type UsageRowFragment = { day: string | null, agent: { id: string, name: string } | null, room: { id: string, name: string } | null, project: { id: string, name: string } | null, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null, usage: { unpricedCalls: number, calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } };

export type UsageTotalsQueryVariables = Exact<{
  by: UsageGrouping;
  days: number;
}>;


export type UsageTotalsQuery = { usage: { edges: Array<{ node: { day: string | null, agent: { id: string, name: string } | null, room: { id: string, name: string } | null, project: { id: string, name: string } | null, task: { id: string, number: number, title: string, project: { id: string, name: string } } | null, usage: { unpricedCalls: number, calls: number, inputTokens: number, cachedTokens: number, outputTokens: number, durationMs: number, cost: number | null } } }>, pageInfo: { hasPreviousPage: boolean } } };

export type ComparedPatchQueryVariables = Exact<{
  id: string;
  from: string;
  to: string;
  path: string;
  slice: number;
  reveal?: Array<LineRange> | LineRange | null | undefined;
}>;


export type ComparedPatchQuery = { project: { id: string, comparison: { patch: { text: string, truncated: boolean, slice: number, sliceCount: number, file: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean } | null, sizes: { beforeBytes: number | null, afterBytes: number | null, tooLarge: boolean } | null, gaps: Array<{ from: number, to: number }> } | null } | null } | null };

export type ComparedFilesQueryVariables = Exact<{
  id: string;
  from: string;
  to: string;
  search: string;
  after?: string | null | undefined;
}>;


export type ComparedFilesQuery = { project: { id: string, comparison: { fileCount: number, files: { edges: Array<{ node: { path: string, previousPath: string | null, status: FileStatus, additions: number, deletions: number, binary: boolean } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null } | null };

export type OutsideSummaryFragment = { available: boolean, count: number, rewritten: boolean };

export type OutsidePageFragment = { available: boolean, count: number, rewritten: boolean, commits?: { edges: Array<{ node: { commit: string, subject: string, author: string, authoredAt: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OutsideCommitsQueryVariables = Exact<{
  id: string;
  number: number;
  latest: boolean;
  listed: boolean;
  after?: string | null | undefined;
}>;


export type OutsideCommitsQuery = { project: { id: string, outsideCommits?: { available: boolean, count: number, rewritten: boolean, commits?: { edges: Array<{ node: { commit: string, subject: string, author: string, authoredAt: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null, version?: { id: string, outsideCommits: { available: boolean, count: number, rewritten: boolean, commits?: { edges: Array<{ node: { commit: string, subject: string, author: string, authoredAt: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null } | null } | null };

export type VersionRowFragment = { id: string, createdAt: string, number: number, branch: string, commit: string, available: boolean, followsOutsideCommits: boolean, pullRequest: { id: string, number: number, title: string, task: { id: string } } | null };

export type VersionsQueryVariables = Exact<{
  id: string;
  before?: string | null | undefined;
}>;


export type VersionsQuery = { project: { id: string, versions: { edges: Array<{ node: { id: string, createdAt: string, number: number, branch: string, commit: string, available: boolean, followsOutsideCommits: boolean, pullRequest: { id: string, number: number, title: string, task: { id: string } } | null } }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null };

export type VersionQueryVariables = Exact<{
  id: string;
  number: number;
}>;


export type VersionQuery = { project: { id: string, version: { id: string, createdAt: string, number: number, branch: string, commit: string, available: boolean, followsOutsideCommits: boolean, noteProblem: string | null, pullRequest: { id: string, number: number, title: string, task: { id: string } } | null, actions: { revert: { open: boolean, reason: string | null } }, receipt: { previousCommit: string, unverified: boolean, developer: string | null, developerModel: string | null, mergedBy: string, models: Array<{ name: string, calls: number, inputTokens: number, outputTokens: number, estimated: boolean }>, checks: Array<{ command: string, exitCode: number | null }>, review: { verdict: Verdict, reviewer: string, model: string } | null } | null } | null } | null };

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
export const SpendFragmentDoc = new TypedDocumentString(`
    fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}
    `, {"fragmentName":"Spend"}) as unknown as TypedDocumentString<SpendFragment, unknown>;
export const SavedAgentFragmentDoc = new TypedDocumentString(`
    fragment SavedAgent on Agent {
  id
  createdAt
  revision
  name
  role
  instructions
  engine
  acpCommand
  environmentNames
  preset
  enabled
  dailyTokenBudget
  capabilities
  tools
  mcpServers
  skills
  timeLimitMinutes
  model {
    id
    name
  }
  projects(first: 200) {
    edges {
      node {
        id
      }
    }
  }
  usageToday {
    ...Spend
  }
}
    fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}`, {"fragmentName":"SavedAgent"}) as unknown as TypedDocumentString<SavedAgentFragment, unknown>;
export const LiveAgentFragmentDoc = new TypedDocumentString(`
    fragment LiveAgent on Agent {
  ...SavedAgent
  removedAt
}
    fragment SavedAgent on Agent {
  id
  createdAt
  revision
  name
  role
  instructions
  engine
  acpCommand
  environmentNames
  preset
  enabled
  dailyTokenBudget
  capabilities
  tools
  mcpServers
  skills
  timeLimitMinutes
  model {
    id
    name
  }
  projects(first: 200) {
    edges {
      node {
        id
      }
    }
  }
  usageToday {
    ...Spend
  }
}
fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}`, {"fragmentName":"LiveAgent"}) as unknown as TypedDocumentString<LiveAgentFragment, unknown>;
export const AgreementVersionFragmentDoc = new TypedDocumentString(`
    fragment AgreementVersion on AgreementVersion {
  id
  createdAt
  number
  change
  body
}
    `, {"fragmentName":"AgreementVersion"}) as unknown as TypedDocumentString<AgreementVersionFragment, unknown>;
export const AgreementNoticeFragmentDoc = new TypedDocumentString(`
    fragment AgreementNotice on AgreementNotice {
  id
  createdAt
  adoptedAt
  task {
    id
    number
    project {
      id
      name
    }
  }
  version {
    id
    number
  }
}
    `, {"fragmentName":"AgreementNotice"}) as unknown as TypedDocumentString<AgreementNoticeFragment, unknown>;
export const AgreementCardFragmentDoc = new TypedDocumentString(`
    fragment AgreementCard on Agreement {
  id
  createdAt
  revision
  number
  enabled
  room {
    id
  }
  sourceMessage {
    id
  }
  latest {
    ...AgreementVersion
  }
  notices(last: 10) {
    edges {
      node {
        ...AgreementNotice
      }
    }
  }
}
    fragment AgreementVersion on AgreementVersion {
  id
  createdAt
  number
  change
  body
}
fragment AgreementNotice on AgreementNotice {
  id
  createdAt
  adoptedAt
  task {
    id
    number
    project {
      id
      name
    }
  }
  version {
    id
    number
  }
}`, {"fragmentName":"AgreementCard"}) as unknown as TypedDocumentString<AgreementCardFragment, unknown>;
export const LiveAgreementFragmentDoc = new TypedDocumentString(`
    fragment LiveAgreement on Agreement {
  ...AgreementCard
  sourceMessage {
    id
    agreement {
      id
      number
    }
  }
}
    fragment AgreementCard on Agreement {
  id
  createdAt
  revision
  number
  enabled
  room {
    id
  }
  sourceMessage {
    id
  }
  latest {
    ...AgreementVersion
  }
  notices(last: 10) {
    edges {
      node {
        ...AgreementNotice
      }
    }
  }
}
fragment AgreementVersion on AgreementVersion {
  id
  createdAt
  number
  change
  body
}
fragment AgreementNotice on AgreementNotice {
  id
  createdAt
  adoptedAt
  task {
    id
    number
    project {
      id
      name
    }
  }
  version {
    id
    number
  }
}`, {"fragmentName":"LiveAgreement"}) as unknown as TypedDocumentString<LiveAgreementFragment, unknown>;
export const LiveAgreementVersionFragmentDoc = new TypedDocumentString(`
    fragment LiveAgreementVersion on AgreementVersion {
  ...AgreementVersion
  agreement {
    id
  }
}
    fragment AgreementVersion on AgreementVersion {
  id
  createdAt
  number
  change
  body
}`, {"fragmentName":"LiveAgreementVersion"}) as unknown as TypedDocumentString<LiveAgreementVersionFragment, unknown>;
export const LiveAgreementNoticeFragmentDoc = new TypedDocumentString(`
    fragment LiveAgreementNotice on AgreementNotice {
  ...AgreementNotice
}
    fragment AgreementNotice on AgreementNotice {
  id
  createdAt
  adoptedAt
  task {
    id
    number
    project {
      id
      name
    }
  }
  version {
    id
    number
  }
}`, {"fragmentName":"LiveAgreementNotice"}) as unknown as TypedDocumentString<LiveAgreementNoticeFragment, unknown>;
export const RefusalFragmentDoc = new TypedDocumentString(`
    fragment Refusal on Error {
  message
}
    `, {"fragmentName":"Refusal"}) as unknown as TypedDocumentString<RefusalFragment, unknown>;
export const ShownContentFragmentDoc = new TypedDocumentString(`
    fragment ShownContent on FileContent {
  format
  sizeBytes
  text
  lineCount
  truncated
}
    `, {"fragmentName":"ShownContent"}) as unknown as TypedDocumentString<ShownContentFragment, unknown>;
export const ShownEntryFragmentDoc = new TypedDocumentString(`
    fragment ShownEntry on TreeEntry {
  path
  name
  kind
  content {
    ...ShownContent
  }
}
    fragment ShownContent on FileContent {
  format
  sizeBytes
  text
  lineCount
  truncated
}`, {"fragmentName":"ShownEntry"}) as unknown as TypedDocumentString<ShownEntryFragment, unknown>;
export const BlamedLinesFragmentDoc = new TypedDocumentString(`
    fragment BlamedLines on BlameSpan {
  from
  to
  commit
  subject
  author
  authoredAt
  version {
    id
    number
    project {
      id
      name
    }
  }
  delivery {
    id
    pullRequest {
      id
      number
      task {
        id
      }
    }
  }
}
    `, {"fragmentName":"BlamedLines"}) as unknown as TypedDocumentString<BlamedLinesFragment, unknown>;
export const CompressionFragmentDoc = new TypedDocumentString(`
    fragment Compression on Compression {
  id
  state
  modelName
  batchesDone
  error
  rules {
    agreementNumbers
    text
  }
}
    `, {"fragmentName":"Compression"}) as unknown as TypedDocumentString<CompressionFragment, unknown>;
export const LiveSnapshotFragmentDoc = new TypedDocumentString(`
    fragment LiveSnapshot on ContextSnapshot {
  id
  createdAt
  task {
    id
  }
  compression {
    ...Compression
  }
}
    fragment Compression on Compression {
  id
  state
  modelName
  batchesDone
  error
  rules {
    agreementNumbers
    text
  }
}`, {"fragmentName":"LiveSnapshot"}) as unknown as TypedDocumentString<LiveSnapshotFragment, unknown>;
export const LiveCompressionFragmentDoc = new TypedDocumentString(`
    fragment LiveCompression on Compression {
  ...Compression
}
    fragment Compression on Compression {
  id
  state
  modelName
  batchesDone
  error
  rules {
    agreementNumbers
    text
  }
}`, {"fragmentName":"LiveCompression"}) as unknown as TypedDocumentString<LiveCompressionFragment, unknown>;
export const SnapshotFragmentDoc = new TypedDocumentString(`
    fragment Snapshot on ContextSnapshot {
  id
  createdAt
  budgetBytes
  usedBytes
  text
  agreementCount
  needsCompression
  compression {
    ...Compression
  }
  excerpts {
    section
    label
    text
    omittedBytes
    message {
      id
      room {
        id
      }
    }
  }
  cuts {
    section
    description
  }
}
    fragment Compression on Compression {
  id
  state
  modelName
  batchesDone
  error
  rules {
    agreementNumbers
    text
  }
}`, {"fragmentName":"Snapshot"}) as unknown as TypedDocumentString<SnapshotFragment, unknown>;
export const TaskHeadingFragmentDoc = new TypedDocumentString(`
    fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}
    `, {"fragmentName":"TaskHeading"}) as unknown as TypedDocumentString<TaskHeadingFragment, unknown>;
export const GateCardFragmentDoc = new TypedDocumentString(`
    fragment GateCard on Gate {
  id
  createdAt
  revision
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  run {
    id
    member {
      id
      name
    }
  }
  task {
    ...TaskHeading
  }
}
    fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}`, {"fragmentName":"GateCard"}) as unknown as TypedDocumentString<GateCardFragment, unknown>;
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
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  run {
    id
    member {
      id
      name
    }
  }
  task {
    ...TaskHeading
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}`, {"fragmentName":"LiveGate"}) as unknown as TypedDocumentString<LiveGateFragment, unknown>;
export const IssueRowFragmentDoc = new TypedDocumentString(`
    fragment IssueRow on Issue {
  id
  createdAt
  number
  title
  state
  commentCount
  suggestedGoal
}
    `, {"fragmentName":"IssueRow"}) as unknown as TypedDocumentString<IssueRowFragment, unknown>;
export const ViaTokenFragmentDoc = new TypedDocumentString(`
    fragment ViaToken on Token {
  id
  name
}
    `, {"fragmentName":"ViaToken"}) as unknown as TypedDocumentString<ViaTokenFragment, unknown>;
export const TaskStandingFragmentDoc = new TypedDocumentString(`
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
    `, {"fragmentName":"TaskStanding"}) as unknown as TypedDocumentString<TaskStandingFragment, unknown>;
export const TaskRowFragmentDoc = new TypedDocumentString(`
    fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"TaskRow"}) as unknown as TypedDocumentString<TaskRowFragment, unknown>;
export const IssueViewFragmentDoc = new TypedDocumentString(`
    fragment IssueView on Issue {
  id
  revision
  viaToken {
    ...ViaToken
  }
  createdAt
  number
  title
  body
  state
  closedAt
  suggestedGoal
  project {
    id
    homeRoom {
      id
    }
  }
  closedBy {
    id
    number
    task {
      id
    }
  }
  tasks(last: 50) {
    edges {
      node {
        ...TaskRow
      }
    }
  }
  actions {
    edit {
      open
      reason
    }
    comment {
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
    startTask {
      open
      reason
    }
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"IssueView"}) as unknown as TypedDocumentString<IssueViewFragment, unknown>;
export const LiveIssueFragmentDoc = new TypedDocumentString(`
    fragment LiveIssue on Issue {
  ...IssueRow
  ...IssueView
}
    fragment IssueRow on Issue {
  id
  createdAt
  number
  title
  state
  commentCount
  suggestedGoal
}
fragment IssueView on Issue {
  id
  revision
  viaToken {
    ...ViaToken
  }
  createdAt
  number
  title
  body
  state
  closedAt
  suggestedGoal
  project {
    id
    homeRoom {
      id
    }
  }
  closedBy {
    id
    number
    task {
      id
    }
  }
  tasks(last: 50) {
    edges {
      node {
        ...TaskRow
      }
    }
  }
  actions {
    edit {
      open
      reason
    }
    comment {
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
    startTask {
      open
      reason
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"LiveIssue"}) as unknown as TypedDocumentString<LiveIssueFragment, unknown>;
export const IssueRemarkFragmentDoc = new TypedDocumentString(`
    fragment IssueRemark on IssueComment {
  id
  createdAt
  body
  viaToken {
    ...ViaToken
  }
}
    fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"IssueRemark"}) as unknown as TypedDocumentString<IssueRemarkFragment, unknown>;
export const LiveIssueCommentFragmentDoc = new TypedDocumentString(`
    fragment LiveIssueComment on IssueComment {
  ...IssueRemark
  issue {
    id
    commentCount
  }
}
    fragment IssueRemark on IssueComment {
  id
  createdAt
  body
  viaToken {
    ...ViaToken
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"LiveIssueComment"}) as unknown as TypedDocumentString<LiveIssueCommentFragment, unknown>;
export const IntegrationCardFragmentDoc = new TypedDocumentString(`
    fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
    `, {"fragmentName":"IntegrationCard"}) as unknown as TypedDocumentString<IntegrationCardFragment, unknown>;
export const LiveIntegrationFragmentDoc = new TypedDocumentString(`
    fragment LiveIntegration on Integration {
  ...IntegrationCard
}
    fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}`, {"fragmentName":"LiveIntegration"}) as unknown as TypedDocumentString<LiveIntegrationFragment, unknown>;
export const QueueStatusFragmentDoc = new TypedDocumentString(`
    fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
    }
  }
}
    `, {"fragmentName":"QueueStatus"}) as unknown as TypedDocumentString<QueueStatusFragment, unknown>;
export const QueueRowFragmentDoc = new TypedDocumentString(`
    fragment QueueRow on QueueEntry {
  ...QueueStatus
  createdAt
  pullRequest {
    id
    number
    title
    task {
      ...TaskStanding
    }
    actions {
      acceptAndMerge {
        open
        reason
      }
    }
  }
}
    fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"QueueRow"}) as unknown as TypedDocumentString<QueueRowFragment, unknown>;
export const LiveQueueEntryFragmentDoc = new TypedDocumentString(`
    fragment LiveQueueEntry on QueueEntry {
  ...QueueRow
}
    fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
    }
  }
}
fragment QueueRow on QueueEntry {
  ...QueueStatus
  createdAt
  pullRequest {
    id
    number
    title
    task {
      ...TaskStanding
    }
    actions {
      acceptAndMerge {
        open
        reason
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"LiveQueueEntry"}) as unknown as TypedDocumentString<LiveQueueEntryFragment, unknown>;
export const VersionReceiptFragmentDoc = new TypedDocumentString(`
    fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
export const LiveLandingFragmentDoc = new TypedDocumentString(`
    fragment LiveLanding on Version {
  ...VersionReceipt
  project {
    id
    latestVersion {
      id
    }
  }
}
    fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
}`, {"fragmentName":"LiveLanding"}) as unknown as TypedDocumentString<LiveLandingFragment, unknown>;
export const McpServerRowFragmentDoc = new TypedDocumentString(`
    fragment McpServerRow on McpServer {
  id
  createdAt
  revision
  name
  transport
  address
  secretNames
  enabled
}
    `, {"fragmentName":"McpServerRow"}) as unknown as TypedDocumentString<McpServerRowFragment, unknown>;
export const LiveMcpServerFragmentDoc = new TypedDocumentString(`
    fragment LiveMcpServer on McpServer {
  ...McpServerRow
  removedAt
}
    fragment McpServerRow on McpServer {
  id
  createdAt
  revision
  name
  transport
  address
  secretNames
  enabled
}`, {"fragmentName":"LiveMcpServer"}) as unknown as TypedDocumentString<LiveMcpServerFragment, unknown>;
export const ProviderSummaryFragmentDoc = new TypedDocumentString(`
    fragment ProviderSummary on Provider {
  id
  revision
  name
  baseUrl
  hasKey
  keyVariable
  maxConcurrentCalls
  callTimeoutSeconds
  scripted
}
    `, {"fragmentName":"ProviderSummary"}) as unknown as TypedDocumentString<ProviderSummaryFragment, unknown>;
export const ModelChoiceFragmentDoc = new TypedDocumentString(`
    fragment ModelChoice on Model {
  id
  createdAt
  revision
  name
  contextTokens
  acceptsImages
  inputPrice
  cachedPrice
  outputPrice
  readiness {
    state
    reason
  }
  provider {
    ...ProviderSummary
  }
}
    fragment ProviderSummary on Provider {
  id
  revision
  name
  baseUrl
  hasKey
  keyVariable
  maxConcurrentCalls
  callTimeoutSeconds
  scripted
}`, {"fragmentName":"ModelChoice"}) as unknown as TypedDocumentString<ModelChoiceFragment, unknown>;
export const LiveModelFragmentDoc = new TypedDocumentString(`
    fragment LiveModel on Model {
  ...ModelChoice
  removedAt
}
    fragment ProviderSummary on Provider {
  id
  revision
  name
  baseUrl
  hasKey
  keyVariable
  maxConcurrentCalls
  callTimeoutSeconds
  scripted
}
fragment ModelChoice on Model {
  id
  createdAt
  revision
  name
  contextTokens
  acceptsImages
  inputPrice
  cachedPrice
  outputPrice
  readiness {
    state
    reason
  }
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
  revision
  name
  baseUrl
  hasKey
  keyVariable
  maxConcurrentCalls
  callTimeoutSeconds
  scripted
}`, {"fragmentName":"LiveProvider"}) as unknown as TypedDocumentString<LiveProviderFragment, unknown>;
export const PendingNotificationFragmentDoc = new TypedDocumentString(`
    fragment PendingNotification on Notification {
  id
  revision
  title
  body
  dueAt
  room {
    id
  }
  request {
    id
    message {
      id
    }
  }
}
    `, {"fragmentName":"PendingNotification"}) as unknown as TypedDocumentString<PendingNotificationFragment, unknown>;
export const LiveNotificationFragmentDoc = new TypedDocumentString(`
    fragment LiveNotification on Notification {
  ...PendingNotification
  state
}
    fragment PendingNotification on Notification {
  id
  revision
  title
  body
  dueAt
  room {
    id
  }
  request {
    id
    message {
      id
    }
  }
}`, {"fragmentName":"LiveNotification"}) as unknown as TypedDocumentString<LiveNotificationFragment, unknown>;
export const PaletteTaskFragmentDoc = new TypedDocumentString(`
    fragment PaletteTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"PaletteTask"}) as unknown as TypedDocumentString<PaletteTaskFragment, unknown>;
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
  hosts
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
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}
    `, {"fragmentName":"ProjectChoice"}) as unknown as TypedDocumentString<ProjectChoiceFragment, unknown>;
export const CommandRulesFragmentDoc = new TypedDocumentString(`
    fragment CommandRules on Project {
  id
  commandPrefixes
  scriptApproval
}
    `, {"fragmentName":"CommandRules"}) as unknown as TypedDocumentString<CommandRulesFragment, unknown>;
export const ProjectSettingsFragmentDoc = new TypedDocumentString(`
    fragment ProjectSettings on Project {
  id
  revision
  name
  description
  archivedAt
  path
  defaultBranch
  setupCommand
  copiedFiles
  checkCommands
  reviewRequired
  ...CommandRules
  automaticRepair
  syntaxExclusions
}
    fragment CommandRules on Project {
  id
  commandPrefixes
  scriptApproval
}`, {"fragmentName":"ProjectSettings"}) as unknown as TypedDocumentString<ProjectSettingsFragment, unknown>;
export const CatalogRowFragmentDoc = new TypedDocumentString(`
    fragment CatalogRow on Project {
  id
  name
  address
  path
  description
  archivedAt
  starCount
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    project {
      id
      name
    }
  }
}
    `, {"fragmentName":"CatalogRow"}) as unknown as TypedDocumentString<CatalogRowFragment, unknown>;
export const ForkRowFragmentDoc = new TypedDocumentString(`
    fragment ForkRow on Project {
  id
  createdAt
  name
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    commit
    project {
      id
      name
    }
  }
}
    `, {"fragmentName":"ForkRow"}) as unknown as TypedDocumentString<ForkRowFragment, unknown>;
export const ProjectFrameFragmentDoc = new TypedDocumentString(`
    fragment ProjectFrame on Project {
  ...ProjectChoice
  ...ProjectSettings
  ...CatalogRow
  ...ForkRow
}
    fragment CatalogRow on Project {
  id
  name
  address
  path
  description
  archivedAt
  starCount
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    project {
      id
      name
    }
  }
}
fragment ForkRow on Project {
  id
  createdAt
  name
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    commit
    project {
      id
      name
    }
  }
}
fragment ProjectSettings on Project {
  id
  revision
  name
  description
  archivedAt
  path
  defaultBranch
  setupCommand
  copiedFiles
  checkCommands
  reviewRequired
  ...CommandRules
  automaticRepair
  syntaxExclusions
}
fragment CommandRules on Project {
  id
  commandPrefixes
  scriptApproval
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`, {"fragmentName":"ProjectFrame"}) as unknown as TypedDocumentString<ProjectFrameFragment, unknown>;
export const ProjectStarsFragmentDoc = new TypedDocumentString(`
    fragment ProjectStars on Project {
  id
  starCount
  starred
  stars(last: 20) {
    edges {
      node {
        id
        agent {
          id
          name
        }
      }
    }
  }
}
    `, {"fragmentName":"ProjectStars"}) as unknown as TypedDocumentString<ProjectStarsFragment, unknown>;
export const LiveProjectFragmentDoc = new TypedDocumentString(`
    fragment LiveProject on Project {
  ...ProjectFrame
  ...ProjectStars
}
    fragment CatalogRow on Project {
  id
  name
  address
  path
  description
  archivedAt
  starCount
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    project {
      id
      name
    }
  }
}
fragment ForkRow on Project {
  id
  createdAt
  name
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    commit
    project {
      id
      name
    }
  }
}
fragment ProjectFrame on Project {
  ...ProjectChoice
  ...ProjectSettings
  ...CatalogRow
  ...ForkRow
}
fragment ProjectSettings on Project {
  id
  revision
  name
  description
  archivedAt
  path
  defaultBranch
  setupCommand
  copiedFiles
  checkCommands
  reviewRequired
  ...CommandRules
  automaticRepair
  syntaxExclusions
}
fragment ProjectStars on Project {
  id
  starCount
  starred
  stars(last: 20) {
    edges {
      node {
        id
        agent {
          id
          name
        }
      }
    }
  }
}
fragment CommandRules on Project {
  id
  commandPrefixes
  scriptApproval
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`, {"fragmentName":"LiveProject"}) as unknown as TypedDocumentString<LiveProjectFragment, unknown>;
export const VersionRowFragmentDoc = new TypedDocumentString(`
    fragment VersionRow on Version {
  id
  createdAt
  number
  branch
  commit
  available
  followsOutsideCommits
  pullRequest {
    id
    number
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
    latestVersion {
      id
      number
    }
  }
}
    fragment VersionRow on Version {
  id
  createdAt
  number
  branch
  commit
  available
  followsOutsideCommits
  pullRequest {
    id
    number
    title
    task {
      id
    }
  }
}`, {"fragmentName":"LiveVersion"}) as unknown as TypedDocumentString<LiveVersionFragment, unknown>;
export const TaskBranchesFragmentDoc = new TypedDocumentString(`
    fragment TaskBranches on Task {
  id
  createdAt
  number
  title
  branches {
    undelivered
    checkoutCommand
  }
  pullRequest {
    id
    delivery {
      id
      commit
    }
  }
}
    `, {"fragmentName":"TaskBranches"}) as unknown as TypedDocumentString<TaskBranchesFragment, unknown>;
export const LiveBranchesFragmentDoc = new TypedDocumentString(`
    fragment LiveBranches on Task {
  ...TaskBranches
  project {
    id
  }
}
    fragment TaskBranches on Task {
  id
  createdAt
  number
  title
  branches {
    undelivered
    checkoutCommand
  }
  pullRequest {
    id
    delivery {
      id
      commit
    }
  }
}`, {"fragmentName":"LiveBranches"}) as unknown as TypedDocumentString<LiveBranchesFragment, unknown>;
export const LiveStarFragmentDoc = new TypedDocumentString(`
    fragment LiveStar on Star {
  id
  project {
    ...ProjectStars
  }
}
    fragment ProjectStars on Project {
  id
  starCount
  starred
  stars(last: 20) {
    edges {
      node {
        id
        agent {
          id
          name
        }
      }
    }
  }
}`, {"fragmentName":"LiveStar"}) as unknown as TypedDocumentString<LiveStarFragment, unknown>;
export const ProposalCardFragmentDoc = new TypedDocumentString(`
    fragment ProposalCard on Proposal {
  id
  revision
  kind
  state
  rationale
  text
  name
  role
  actions {
    adopt {
      open
      reason
    }
    dismiss {
      open
    }
  }
  room {
    id
  }
  project {
    id
    name
  }
  agent {
    id
    name
  }
  agreement {
    id
    number
  }
  task {
    id
    number
  }
  member {
    id
    name
  }
}
    `, {"fragmentName":"ProposalCard"}) as unknown as TypedDocumentString<ProposalCardFragment, unknown>;
export const LiveProposalFragmentDoc = new TypedDocumentString(`
    fragment LiveProposal on Proposal {
  ...ProposalCard
}
    fragment ProposalCard on Proposal {
  id
  revision
  kind
  state
  rationale
  text
  name
  role
  actions {
    adopt {
      open
      reason
    }
    dismiss {
      open
    }
  }
  room {
    id
  }
  project {
    id
    name
  }
  agent {
    id
    name
  }
  agreement {
    id
    number
  }
  task {
    id
    number
  }
  member {
    id
    name
  }
}`, {"fragmentName":"LiveProposal"}) as unknown as TypedDocumentString<LiveProposalFragment, unknown>;
export const PullActionsFragmentDoc = new TypedDocumentString(`
    fragment PullActions on PullRequest {
  id
  revision
  state
  accepted
  nextMove
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  project {
    id
    latestVersion {
      id
    }
  }
  integration {
    ...IntegrationCard
  }
  queueEntry {
    ...QueueStatus
  }
  actions {
    mergeWhenReady {
      open
      reason
    }
    integrate {
      open
      reason
    }
    accept {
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
    fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
    }
  }
}`, {"fragmentName":"PullActions"}) as unknown as TypedDocumentString<PullActionsFragment, unknown>;
export const CopiedFilesFragmentDoc = new TypedDocumentString(`
    fragment CopiedFiles on PullRequest {
  id
  copies(last: 200) {
    edges {
      node {
        id
        path
        sourcePath
        sourceCommit
        sha256
        sourceProject {
          id
          name
        }
      }
    }
  }
}
    `, {"fragmentName":"CopiedFiles"}) as unknown as TypedDocumentString<CopiedFilesFragment, unknown>;
export const BrowsedPullFragmentDoc = new TypedDocumentString(`
    fragment BrowsedPull on PullRequest {
  id
  project {
    id
  }
  delivery {
    id
    commit
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        commit
      }
    }
  }
}
    `, {"fragmentName":"BrowsedPull"}) as unknown as TypedDocumentString<BrowsedPullFragment, unknown>;
export const DeliveryInspectionFragmentDoc = new TypedDocumentString(`
    fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
    `, {"fragmentName":"DeliveryInspection"}) as unknown as TypedDocumentString<DeliveryInspectionFragment, unknown>;
export const EvidenceFragmentDoc = new TypedDocumentString(`
    fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  ...DeliveryInspection
  review {
    id
    verdict
  }
}
    fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}`, {"fragmentName":"Evidence"}) as unknown as TypedDocumentString<EvidenceFragment, unknown>;
export const CheckRowFragmentDoc = new TypedDocumentString(`
    fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
    `, {"fragmentName":"CheckRow"}) as unknown as TypedDocumentString<CheckRowFragment, unknown>;
export const DeliveryChecksFragmentDoc = new TypedDocumentString(`
    fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
    fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}`, {"fragmentName":"DeliveryChecks"}) as unknown as TypedDocumentString<DeliveryChecksFragment, unknown>;
export const AttachedFileFragmentDoc = new TypedDocumentString(`
    fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
    `, {"fragmentName":"AttachedFile"}) as unknown as TypedDocumentString<AttachedFileFragment, unknown>;
export const AttachedFragmentDoc = new TypedDocumentString(`
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
    fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}`, {"fragmentName":"Attached"}) as unknown as TypedDocumentString<AttachedFragment, unknown>;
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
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
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
      }
    }
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
  ...DeliveryInspection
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
export const PullRequestPaneFragmentDoc = new TypedDocumentString(`
    fragment PullRequestPane on PullRequest {
  ...PullActions
  ...CopiedFiles
  ...BrowsedPull
  actions {
    requestReview {
      open
      reason
    }
  }
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        number
        origin
        withdrawn
        commit
        baseCommit
        review {
          id
          outdated
        }
      }
    }
  }
  version {
    ...VersionReceipt
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment BrowsedPull on PullRequest {
  id
  project {
    id
  }
  delivery {
    id
    commit
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        commit
      }
    }
  }
}
fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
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
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
fragment CopiedFiles on PullRequest {
  id
  copies(last: 200) {
    edges {
      node {
        id
        path
        sourcePath
        sourceCommit
        sha256
        sourceProject {
          id
          name
        }
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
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
  ...DeliveryInspection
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
  nextMove
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  project {
    id
    latestVersion {
      id
    }
  }
  integration {
    ...IntegrationCard
  }
  queueEntry {
    ...QueueStatus
  }
  actions {
    mergeWhenReady {
      open
      reason
    }
    integrate {
      open
      reason
    }
    accept {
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
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
    ...TaskStanding
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"PullRequestRow"}) as unknown as TypedDocumentString<PullRequestRowFragment, unknown>;
export const RevisionsFragmentDoc = new TypedDocumentString(`
    fragment Revisions on PullRequest {
  id
  number
  revisedBy(first: 50) {
    edges {
      node {
        id
        number
        title
      }
    }
  }
}
    `, {"fragmentName":"Revisions"}) as unknown as TypedDocumentString<RevisionsFragment, unknown>;
export const RevisableFragmentDoc = new TypedDocumentString(`
    fragment Revisable on PullRequest {
  id
  actions {
    revise {
      open
      reason
    }
  }
}
    `, {"fragmentName":"Revisable"}) as unknown as TypedDocumentString<RevisableFragment, unknown>;
export const LivePullRequestFragmentDoc = new TypedDocumentString(`
    fragment LivePullRequest on PullRequest {
  ...PullRequestPane
  ...PullRequestRow
  ...Revisions
  ...Revisable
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
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment BrowsedPull on PullRequest {
  id
  project {
    id
  }
  delivery {
    id
    commit
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        commit
      }
    }
  }
}
fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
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
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
fragment CopiedFiles on PullRequest {
  id
  copies(last: 200) {
    edges {
      node {
        id
        path
        sourcePath
        sourceCommit
        sha256
        sourceProject {
          id
          name
        }
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
      }
    }
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  ...CopiedFiles
  ...BrowsedPull
  actions {
    requestReview {
      open
      reason
    }
  }
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        number
        origin
        withdrawn
        commit
        baseCommit
        review {
          id
          outdated
        }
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
  ...DeliveryInspection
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
  nextMove
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  project {
    id
    latestVersion {
      id
    }
  }
  integration {
    ...IntegrationCard
  }
  queueEntry {
    ...QueueStatus
  }
  actions {
    mergeWhenReady {
      open
      reason
    }
    integrate {
      open
      reason
    }
    accept {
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
    ...TaskStanding
  }
}
fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment Revisions on PullRequest {
  id
  number
  revisedBy(first: 50) {
    edges {
      node {
        id
        number
        title
      }
    }
  }
}
fragment Revisable on PullRequest {
  id
  actions {
    revise {
      open
      reason
    }
  }
}`, {"fragmentName":"LivePullRequest"}) as unknown as TypedDocumentString<LivePullRequestFragment, unknown>;
export const LiveDeliveryFragmentDoc = new TypedDocumentString(`
    fragment LiveDelivery on Delivery {
  pullRequest {
    id
    deliveries(last: 20) {
      edges {
        node {
          id
          checkActions {
            rerun {
              open
              reason
            }
            decide {
              open
              reason
            }
          }
          reviews(last: 20) {
            edges {
              node {
                id
                outdated
              }
            }
          }
        }
      }
    }
  }
}
    `, {"fragmentName":"LiveDelivery"}) as unknown as TypedDocumentString<LiveDeliveryFragment, unknown>;
export const UserCommentFragmentDoc = new TypedDocumentString(`
    fragment UserComment on Comment {
  id
  createdAt
  body
  commit
  path
  side
  line
  excerpt
  sent
  viaToken {
    ...ViaToken
  }
  attachments {
    ...Attached
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"UserComment"}) as unknown as TypedDocumentString<UserCommentFragment, unknown>;
export const LiveCommentFragmentDoc = new TypedDocumentString(`
    fragment LiveComment on Comment {
  ...UserComment
  deleted
  pullRequest {
    id
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment UserComment on Comment {
  id
  createdAt
  body
  commit
  path
  side
  line
  excerpt
  sent
  viaToken {
    ...ViaToken
  }
  attachments {
    ...Attached
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"LiveComment"}) as unknown as TypedDocumentString<LiveCommentFragment, unknown>;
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
export const ShownPatchFragmentDoc = new TypedDocumentString(`
    fragment ShownPatch on Patch {
  file {
    ...ChangedFile
  }
  sizes {
    beforeBytes
    afterBytes
    tooLarge
  }
  text
  truncated
  slice
  sliceCount
  gaps {
    from
    to
  }
}
    fragment ChangedFile on ChangedFile {
  path
  previousPath
  status
  additions
  deletions
  binary
}`, {"fragmentName":"ShownPatch"}) as unknown as TypedDocumentString<ShownPatchFragment, unknown>;
export const UnsettledRunFragmentDoc = new TypedDocumentString(`
    fragment UnsettledRun on Run {
  id
  createdAt
  kind
  command
  member {
    id
    name
  }
  task {
    ...TaskHeading
    revision
  }
  recovery {
    state
    processes {
      pid
      command
      createdAt
      alive
    }
    actions {
      reattach {
        open
        reason
      }
      cancel {
        open
        reason
      }
      retry {
        open
        reason
      }
      abandon {
        open
        reason
      }
    }
  }
}
    fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}`, {"fragmentName":"UnsettledRun"}) as unknown as TypedDocumentString<UnsettledRunFragment, unknown>;
export const LiveRecoveryFragmentDoc = new TypedDocumentString(`
    fragment LiveRecovery on Run {
  ...UnsettledRun
  task {
    id
    unsettledRun {
      id
    }
  }
}
    fragment UnsettledRun on Run {
  id
  createdAt
  kind
  command
  member {
    id
    name
  }
  task {
    ...TaskHeading
    revision
  }
  recovery {
    state
    processes {
      pid
      command
      createdAt
      alive
    }
    actions {
      reattach {
        open
        reason
      }
      cancel {
        open
        reason
      }
      retry {
        open
        reason
      }
      abandon {
        open
        reason
      }
    }
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}`, {"fragmentName":"LiveRecovery"}) as unknown as TypedDocumentString<LiveRecoveryFragment, unknown>;
export const PlannedTaskFragmentDoc = new TypedDocumentString(`
    fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"PlannedTask"}) as unknown as TypedDocumentString<PlannedTaskFragment, unknown>;
export const LaterPagesFragmentDoc = new TypedDocumentString(`
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"LaterPages"}) as unknown as TypedDocumentString<LaterPagesFragment, unknown>;
export const RequestTasksFragmentDoc = new TypedDocumentString(`
    fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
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
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"RequestTasks"}) as unknown as TypedDocumentString<RequestTasksFragment, unknown>;
export const RequestCardFragmentDoc = new TypedDocumentString(`
    fragment RequestCard on Request {
  id
  revision
  state
  outcome
  reason
  choices
  needsUser
  planningSince
  taskCount
  mergedCount
  planner {
    id
    name
  }
  actions {
    continue {
      open
    }
    retry {
      open
    }
    stop {
      open
    }
  }
  additions(first: 20) {
    edges {
      node {
        id
        question
        choice
        body
        attachments {
          ...Attached
        }
      }
    }
  }
  ...RequestTasks
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"RequestCard"}) as unknown as TypedDocumentString<RequestCardFragment, unknown>;
export const InboxItemFragmentDoc = new TypedDocumentString(`
    fragment InboxItem on Request {
  id
  createdAt
  title
  state
  outcome
  taskCount
  room {
    id
    name
  }
  message {
    id
  }
  needs {
    kind
    message
    task {
      id
      number
      title
      project {
        id
        name
      }
    }
  }
  ...RequestTasks
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"InboxItem"}) as unknown as TypedDocumentString<InboxItemFragment, unknown>;
export const LiveRequestFragmentDoc = new TypedDocumentString(`
    fragment LiveRequest on Request {
  ...RequestCard
  ...InboxItem
  running
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment InboxItem on Request {
  id
  createdAt
  title
  state
  outcome
  taskCount
  room {
    id
    name
  }
  message {
    id
  }
  needs {
    kind
    message
    task {
      id
      number
      title
      project {
        id
        name
      }
    }
  }
  ...RequestTasks
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment RequestCard on Request {
  id
  revision
  state
  outcome
  reason
  choices
  needsUser
  planningSince
  taskCount
  mergedCount
  planner {
    id
    name
  }
  actions {
    continue {
      open
    }
    retry {
      open
    }
    stop {
      open
    }
  }
  additions(first: 20) {
    edges {
      node {
        id
        question
        choice
        body
        attachments {
          ...Attached
        }
      }
    }
  }
  ...RequestTasks
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"LiveRequest"}) as unknown as TypedDocumentString<LiveRequestFragment, unknown>;
export const PicturedTaskFragmentDoc = new TypedDocumentString(`
    fragment PicturedTask on Task {
  ...PlannedTask
  dependencies(first: 10) {
    edges {
      node {
        id
        number
      }
    }
  }
}
    fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"PicturedTask"}) as unknown as TypedDocumentString<PicturedTaskFragment, unknown>;
export const UnreadFragmentDoc = new TypedDocumentString(`
    fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
  }
}
    `, {"fragmentName":"Unread"}) as unknown as TypedDocumentString<UnreadFragment, unknown>;
export const LiveRoomCountsFragmentDoc = new TypedDocumentString(`
    fragment LiveRoomCounts on Event {
  room {
    id
    attentionCount
    runningCount
    ...Unread
  }
}
    fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
  }
}`, {"fragmentName":"LiveRoomCounts"}) as unknown as TypedDocumentString<LiveRoomCountsFragment, unknown>;
export const RoomLinkFragmentDoc = new TypedDocumentString(`
    fragment RoomLink on Room {
  id
  createdAt
  name
  kind
  archivedAt
  actions {
    sendMessage {
      open
    }
  }
  ...Unread
  attentionCount
  runningCount
}
    fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
  }
}`, {"fragmentName":"RoomLink"}) as unknown as TypedDocumentString<RoomLinkFragment, unknown>;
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
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`, {"fragmentName":"ComposerRoom"}) as unknown as TypedDocumentString<ComposerRoomFragment, unknown>;
export const RoomSettingsFragmentDoc = new TypedDocumentString(`
    fragment RoomSettings on Room {
  revision
  name
  kind
  mode
  archivedAt
  defaultResponder {
    id
  }
  maxRunningTasks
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
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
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
fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
  }
}
fragment RoomSettings on Room {
  revision
  name
  kind
  mode
  archivedAt
  defaultResponder {
    id
  }
  maxRunningTasks
  ...ComposerRoom
}
fragment RoomLink on Room {
  id
  createdAt
  name
  kind
  archivedAt
  actions {
    sendMessage {
      open
    }
  }
  ...Unread
  attentionCount
  runningCount
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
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
export const SeatFragmentDoc = new TypedDocumentString(`
    fragment Seat on Member {
  ...Author
  createdAt
  active
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}`, {"fragmentName":"Seat"}) as unknown as TypedDocumentString<SeatFragment, unknown>;
export const MemberSettingsFragmentDoc = new TypedDocumentString(`
    fragment MemberSettings on Member {
  revision
  enabled
  agent {
    id
    enabled
  }
  model {
    id
  }
  projects(first: 200) {
    edges {
      node {
        id
      }
    }
  }
  capabilities
  tools
  mcpServers
  skills
  timeLimitMinutes
  ...Seat
}
    fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment Seat on Member {
  ...Author
  createdAt
  active
}`, {"fragmentName":"MemberSettings"}) as unknown as TypedDocumentString<MemberSettingsFragment, unknown>;
export const LiveMemberFragmentDoc = new TypedDocumentString(`
    fragment LiveMember on Member {
  ...MemberSettings
  removedAt
  room {
    id
  }
}
    fragment MemberSettings on Member {
  revision
  enabled
  agent {
    id
    enabled
  }
  model {
    id
  }
  projects(first: 200) {
    edges {
      node {
        id
      }
    }
  }
  capabilities
  tools
  mcpServers
  skills
  timeLimitMinutes
  ...Seat
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment Seat on Member {
  ...Author
  createdAt
  active
}`, {"fragmentName":"LiveMember"}) as unknown as TypedDocumentString<LiveMemberFragment, unknown>;
export const MessageTextFragmentDoc = new TypedDocumentString(`
    fragment MessageText on Message {
  body
  status
  turn {
    id
    run {
      id
    }
  }
}
    `, {"fragmentName":"MessageText"}) as unknown as TypedDocumentString<MessageTextFragment, unknown>;
export const ReferredTaskFragmentDoc = new TypedDocumentString(`
    fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}
    `, {"fragmentName":"ReferredTask"}) as unknown as TypedDocumentString<ReferredTaskFragment, unknown>;
export const MessageBodyFragmentDoc = new TypedDocumentString(`
    fragment MessageBody on Message {
  id
  ...MessageText
  mentions {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedProjects {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedTasks {
    edges {
      node {
        ...ReferredTask
      }
    }
  }
}
    fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment MessageText on Message {
  body
  status
  turn {
    id
    run {
      id
    }
  }
}`, {"fragmentName":"MessageBody"}) as unknown as TypedDocumentString<MessageBodyFragment, unknown>;
export const QuotedFragmentDoc = new TypedDocumentString(`
    fragment Quoted on Message {
  id
  authorKind
  body
  member {
    id
    name
  }
}
    `, {"fragmentName":"Quoted"}) as unknown as TypedDocumentString<QuotedFragment, unknown>;
export const TaskWaitFragmentDoc = new TypedDocumentString(`
    fragment TaskWait on Task {
  id
  waitingFor
  remedies
}
    `, {"fragmentName":"TaskWait"}) as unknown as TypedDocumentString<TaskWaitFragment, unknown>;
export const TaskDependenciesFragmentDoc = new TypedDocumentString(`
    fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`, {"fragmentName":"TaskDependencies"}) as unknown as TypedDocumentString<TaskDependenciesFragment, unknown>;
export const TaskCardFragmentDoc = new TypedDocumentString(`
    fragment TaskCard on Task {
  id
  number
  title
  ...TaskStanding
  runningSince
  needsUser
  reason
  project {
    id
    name
  }
  member {
    id
    name
  }
  ...TaskWait
  ...TaskDependencies
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
    fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  ...DeliveryInspection
  review {
    id
    verdict
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}`, {"fragmentName":"TaskCard"}) as unknown as TypedDocumentString<TaskCardFragment, unknown>;
export const TopicStandingFragmentDoc = new TypedDocumentString(`
    fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}
    `, {"fragmentName":"TopicStanding"}) as unknown as TypedDocumentString<TopicStandingFragment, unknown>;
export const MessageTopicFragmentDoc = new TypedDocumentString(`
    fragment MessageTopic on Message {
  id
  topic {
    question {
      id
    }
    lastMessage {
      id
    }
    ...TopicStanding
  }
}
    fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}`, {"fragmentName":"MessageTopic"}) as unknown as TypedDocumentString<MessageTopicFragment, unknown>;
export const MessageTasksFragmentDoc = new TypedDocumentString(`
    fragment MessageTasks on Message {
  id
  citable
  room {
    id
  }
  task {
    id
    project {
      id
    }
  }
  issue {
    id
    number
    project {
      id
    }
  }
  attachedTo(first: 50) {
    edges {
      node {
        id
        number
        project {
          id
        }
      }
    }
  }
}
    `, {"fragmentName":"MessageTasks"}) as unknown as TypedDocumentString<MessageTasksFragment, unknown>;
export const MessageAgreementFragmentDoc = new TypedDocumentString(`
    fragment MessageAgreement on Message {
  id
  body
  citable
  room {
    id
  }
  agreement {
    id
    number
  }
}
    `, {"fragmentName":"MessageAgreement"}) as unknown as TypedDocumentString<MessageAgreementFragment, unknown>;
export const MessageRowFragmentDoc = new TypedDocumentString(`
    fragment MessageRow on Message {
  id
  createdAt
  authorKind
  viaToken {
    ...ViaToken
  }
  intent
  citable
  ...MessageBody
  replyTo {
    ...Quoted
  }
  attachments {
    ...Attached
  }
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
  ...MessageTopic
  request {
    ...RequestCard
  }
  ...MessageTasks
  ...MessageAgreement
  proposal {
    ...ProposalCard
  }
}
    fragment MessageAgreement on Message {
  id
  body
  citable
  room {
    id
  }
  agreement {
    id
    number
  }
}
fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment ProposalCard on Proposal {
  id
  revision
  kind
  state
  rationale
  text
  name
  role
  actions {
    adopt {
      open
      reason
    }
    dismiss {
      open
    }
  }
  room {
    id
  }
  project {
    id
    name
  }
  agent {
    id
    name
  }
  agreement {
    id
    number
  }
  task {
    id
    number
  }
  member {
    id
    name
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  ...DeliveryInspection
  review {
    id
    verdict
  }
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment RequestCard on Request {
  id
  revision
  state
  outcome
  reason
  choices
  needsUser
  planningSince
  taskCount
  mergedCount
  planner {
    id
    name
  }
  actions {
    continue {
      open
    }
    retry {
      open
    }
    stop {
      open
    }
  }
  additions(first: 20) {
    edges {
      node {
        id
        question
        choice
        body
        attachments {
          ...Attached
        }
      }
    }
  }
  ...RequestTasks
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment MessageBody on Message {
  id
  ...MessageText
  mentions {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedProjects {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedTasks {
    edges {
      node {
        ...ReferredTask
      }
    }
  }
}
fragment Quoted on Message {
  id
  authorKind
  body
  member {
    id
    name
  }
}
fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment MessageTasks on Message {
  id
  citable
  room {
    id
  }
  task {
    id
    project {
      id
    }
  }
  issue {
    id
    number
    project {
      id
    }
  }
  attachedTo(first: 50) {
    edges {
      node {
        id
        number
        project {
          id
        }
      }
    }
  }
}
fragment TaskCard on Task {
  id
  number
  title
  ...TaskStanding
  runningSince
  needsUser
  reason
  project {
    id
    name
  }
  member {
    id
    name
  }
  ...TaskWait
  ...TaskDependencies
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}
fragment ViaToken on Token {
  id
  name
}
fragment MessageText on Message {
  body
  status
  turn {
    id
    run {
      id
    }
  }
}
fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}
fragment MessageTopic on Message {
  id
  topic {
    question {
      id
    }
    lastMessage {
      id
    }
    ...TopicStanding
  }
}`, {"fragmentName":"MessageRow"}) as unknown as TypedDocumentString<MessageRowFragment, unknown>;
export const LiveMessageFragmentDoc = new TypedDocumentString(`
    fragment LiveMessage on Message {
  ...MessageRow
  room {
    id
  }
}
    fragment MessageAgreement on Message {
  id
  body
  citable
  room {
    id
  }
  agreement {
    id
    number
  }
}
fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment ProposalCard on Proposal {
  id
  revision
  kind
  state
  rationale
  text
  name
  role
  actions {
    adopt {
      open
      reason
    }
    dismiss {
      open
    }
  }
  room {
    id
  }
  project {
    id
    name
  }
  agent {
    id
    name
  }
  agreement {
    id
    number
  }
  task {
    id
    number
  }
  member {
    id
    name
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  ...DeliveryInspection
  review {
    id
    verdict
  }
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment RequestCard on Request {
  id
  revision
  state
  outcome
  reason
  choices
  needsUser
  planningSince
  taskCount
  mergedCount
  planner {
    id
    name
  }
  actions {
    continue {
      open
    }
    retry {
      open
    }
    stop {
      open
    }
  }
  additions(first: 20) {
    edges {
      node {
        id
        question
        choice
        body
        attachments {
          ...Attached
        }
      }
    }
  }
  ...RequestTasks
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment MessageBody on Message {
  id
  ...MessageText
  mentions {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedProjects {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedTasks {
    edges {
      node {
        ...ReferredTask
      }
    }
  }
}
fragment MessageRow on Message {
  id
  createdAt
  authorKind
  viaToken {
    ...ViaToken
  }
  intent
  citable
  ...MessageBody
  replyTo {
    ...Quoted
  }
  attachments {
    ...Attached
  }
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
  ...MessageTopic
  request {
    ...RequestCard
  }
  ...MessageTasks
  ...MessageAgreement
  proposal {
    ...ProposalCard
  }
}
fragment Quoted on Message {
  id
  authorKind
  body
  member {
    id
    name
  }
}
fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment MessageTasks on Message {
  id
  citable
  room {
    id
  }
  task {
    id
    project {
      id
    }
  }
  issue {
    id
    number
    project {
      id
    }
  }
  attachedTo(first: 50) {
    edges {
      node {
        id
        number
        project {
          id
        }
      }
    }
  }
}
fragment TaskCard on Task {
  id
  number
  title
  ...TaskStanding
  runningSince
  needsUser
  reason
  project {
    id
    name
  }
  member {
    id
    name
  }
  ...TaskWait
  ...TaskDependencies
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}
fragment ViaToken on Token {
  id
  name
}
fragment MessageText on Message {
  body
  status
  turn {
    id
    run {
      id
    }
  }
}
fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}
fragment MessageTopic on Message {
  id
  topic {
    question {
      id
    }
    lastMessage {
      id
    }
    ...TopicStanding
  }
}`, {"fragmentName":"LiveMessage"}) as unknown as TypedDocumentString<LiveMessageFragment, unknown>;
export const RoomMembersFragmentDoc = new TypedDocumentString(`
    fragment RoomMembers on Room {
  members(first: 200) {
    edges {
      node {
        ...Seat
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
fragment Seat on Member {
  ...Author
  createdAt
  active
}`, {"fragmentName":"RoomMembers"}) as unknown as TypedDocumentString<RoomMembersFragment, unknown>;
export const TimelineRoomFragmentDoc = new TypedDocumentString(`
    fragment TimelineRoom on Room {
  id
  actions {
    sendMessage {
      open
    }
  }
  ...Unread
}
    fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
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
export const LogSliceFragmentDoc = new TypedDocumentString(`
    fragment LogSlice on LogSlice {
  text
  offset
  nextOffset
  totalBytes
  truncated
  full
  downloadUrl
}
    `, {"fragmentName":"LogSlice"}) as unknown as TypedDocumentString<LogSliceFragment, unknown>;
export const MessageHitFragmentDoc = new TypedDocumentString(`
    fragment MessageHit on Message {
  ...Quoted
  createdAt
  room {
    id
    name
  }
}
    fragment Quoted on Message {
  id
  authorKind
  body
  member {
    id
    name
  }
}`, {"fragmentName":"MessageHit"}) as unknown as TypedDocumentString<MessageHitFragment, unknown>;
export const WorkspaceStatusFragmentDoc = new TypedDocumentString(`
    fragment WorkspaceStatus on Workspace {
  id
  scripted
  attentionCount
  runningCount
  notifyWhenNeeded
  notifyWhenEnded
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
  maxMemberTasks
  defaultModel {
    id
  }
}
    `, {"fragmentName":"WorkspaceSettings"}) as unknown as TypedDocumentString<WorkspaceSettingsFragment, unknown>;
export const LiveWorkspaceFragmentDoc = new TypedDocumentString(`
    fragment LiveWorkspace on Event {
  workspace {
    allowedHosts
    ...WorkspaceStatus
    ...WorkspaceSettings
  }
}
    fragment WorkspaceSettings on Workspace {
  id
  revision
  maxRunningTasks
  maxMemberTasks
  defaultModel {
    id
  }
}
fragment WorkspaceStatus on Workspace {
  id
  scripted
  attentionCount
  runningCount
  notifyWhenNeeded
  notifyWhenEnded
  defaultModel {
    id
    name
  }
}`, {"fragmentName":"LiveWorkspace"}) as unknown as TypedDocumentString<LiveWorkspaceFragment, unknown>;
export const LiveSteeringFragmentDoc = new TypedDocumentString(`
    fragment LiveSteering on Steering {
  id
  createdAt
  body
  sentAt
  task {
    id
  }
}
    `, {"fragmentName":"LiveSteering"}) as unknown as TypedDocumentString<LiveSteeringFragment, unknown>;
export const LiveSteerableFragmentDoc = new TypedDocumentString(`
    fragment LiveSteerable on Task {
  id
  actions {
    steer {
      open
    }
  }
}
    `, {"fragmentName":"LiveSteerable"}) as unknown as TypedDocumentString<LiveSteerableFragment, unknown>;
export const TaskCleanupFragmentDoc = new TypedDocumentString(`
    fragment TaskCleanup on Task {
  id
  revision
  number
  branches {
    ref
    undelivered
  }
  cleanup {
    state
    sizeBytes
    error
    createdAt
  }
  actions {
    abandon {
      open
    }
    cleanUp {
      open
    }
  }
}
    `, {"fragmentName":"TaskCleanup"}) as unknown as TypedDocumentString<TaskCleanupFragment, unknown>;
export const TaskToolsFragmentDoc = new TypedDocumentString(`
    fragment TaskTools on Task {
  id
  worktreePath
  ...TaskCleanup
  configuration {
    ownCheckCommands
  }
  actions {
    amend {
      open
    }
    deliverEdits {
      open
    }
    useCurrentSettings {
      open
    }
  }
  room {
    id
    actions {
      sendMessage {
        open
      }
    }
  }
  project {
    id
    homeRoom {
      id
    }
  }
  pullRequest {
    ...Revisable
    integration {
      id
      actions {
        resolve {
          open
        }
      }
    }
  }
}
    fragment TaskCleanup on Task {
  id
  revision
  number
  branches {
    ref
    undelivered
  }
  cleanup {
    state
    sizeBytes
    error
    createdAt
  }
  actions {
    abandon {
      open
    }
    cleanUp {
      open
    }
  }
}
fragment Revisable on PullRequest {
  id
  actions {
    revise {
      open
      reason
    }
  }
}`, {"fragmentName":"TaskTools"}) as unknown as TypedDocumentString<TaskToolsFragment, unknown>;
export const TaskOutcomeFragmentDoc = new TypedDocumentString(`
    fragment TaskOutcome on Task {
  id
  revision
  number
  title
  ...TaskStanding
  heldStage
  runningSince
  reason
  earlyEnd
  actions {
    cancel {
      open
    }
    retry {
      open
      reason
    }
    dropDependency {
      open
    }
  }
  project {
    id
    actions {
      startTask {
        reason
      }
    }
  }
  ...TaskWait
  ...TaskDependencies
  ...TaskTools
  unsettledRun {
    ...UnsettledRun
  }
  pullRequest {
    ...PullRequestPane
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment TaskCleanup on Task {
  id
  revision
  number
  branches {
    ref
    undelivered
  }
  cleanup {
    state
    sizeBytes
    error
    createdAt
  }
  actions {
    abandon {
      open
    }
    cleanUp {
      open
    }
  }
}
fragment BrowsedPull on PullRequest {
  id
  project {
    id
  }
  delivery {
    id
    commit
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        commit
      }
    }
  }
}
fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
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
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
fragment CopiedFiles on PullRequest {
  id
  copies(last: 200) {
    edges {
      node {
        id
        path
        sourcePath
        sourceCommit
        sha256
        sourceProject {
          id
          name
        }
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
      }
    }
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  ...CopiedFiles
  ...BrowsedPull
  actions {
    requestReview {
      open
      reason
    }
  }
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        number
        origin
        withdrawn
        commit
        baseCommit
        review {
          id
          outdated
        }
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
  ...DeliveryInspection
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
  nextMove
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  project {
    id
    latestVersion {
      id
    }
  }
  integration {
    ...IntegrationCard
  }
  queueEntry {
    ...QueueStatus
  }
  actions {
    mergeWhenReady {
      open
      reason
    }
    integrate {
      open
      reason
    }
    accept {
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
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
fragment UnsettledRun on Run {
  id
  createdAt
  kind
  command
  member {
    id
    name
  }
  task {
    ...TaskHeading
    revision
  }
  recovery {
    state
    processes {
      pid
      command
      createdAt
      alive
    }
    actions {
      reattach {
        open
        reason
      }
      cancel {
        open
        reason
      }
      retry {
        open
        reason
      }
      abandon {
        open
        reason
      }
    }
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskTools on Task {
  id
  worktreePath
  ...TaskCleanup
  configuration {
    ownCheckCommands
  }
  actions {
    amend {
      open
    }
    deliverEdits {
      open
    }
    useCurrentSettings {
      open
    }
  }
  room {
    id
    actions {
      sendMessage {
        open
      }
    }
  }
  project {
    id
    homeRoom {
      id
    }
  }
  pullRequest {
    ...Revisable
    integration {
      id
      actions {
        resolve {
          open
        }
      }
    }
  }
}
fragment Revisable on PullRequest {
  id
  actions {
    revise {
      open
      reason
    }
  }
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}`, {"fragmentName":"TaskOutcome"}) as unknown as TypedDocumentString<TaskOutcomeFragment, unknown>;
export const ProfileFragmentDoc = new TypedDocumentString(`
    fragment Profile on FrozenProfile {
  name
  modelName
  providerName
  instructions
}
    `, {"fragmentName":"Profile"}) as unknown as TypedDocumentString<ProfileFragment, unknown>;
export const TaskDetailsFragmentDoc = new TypedDocumentString(`
    fragment TaskDetails on Task {
  id
  createdAt
  state
  goal
  summary
  responseCount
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
    copiedFiles
    checkCommands
    allowCommands
  }
}
    fragment Profile on FrozenProfile {
  name
  modelName
  providerName
  instructions
}`, {"fragmentName":"TaskDetails"}) as unknown as TypedDocumentString<TaskDetailsFragment, unknown>;
export const TaskSummaryFragmentDoc = new TypedDocumentString(`
    fragment TaskSummary on Task {
  ...TaskRow
  reason
  earlyEnd
  responseCount
  configuration {
    developer {
      providerName
      modelName
    }
  }
  pullRequest {
    id
    number
  }
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}`, {"fragmentName":"TaskSummary"}) as unknown as TypedDocumentString<TaskSummaryFragment, unknown>;
export const SaidFragmentDoc = new TypedDocumentString(`
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
    `, {"fragmentName":"Said"}) as unknown as TypedDocumentString<SaidFragment, unknown>;
export const SourceMessageFragmentDoc = new TypedDocumentString(`
    fragment SourceMessage on Message {
  ...Said
  body
}
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}`, {"fragmentName":"SourceMessage"}) as unknown as TypedDocumentString<SourceMessageFragment, unknown>;
export const TaskSourcesFragmentDoc = new TypedDocumentString(`
    fragment TaskSources on Task {
  id
  attachedMessage {
    ...SourceMessage
  }
  issue {
    id
    number
    title
    project {
      id
    }
  }
  revises {
    id
    pullRequest {
      id
      number
      title
      task {
        id
      }
    }
  }
  pullRequest {
    ...Revisions
  }
}
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment SourceMessage on Message {
  ...Said
  body
}
fragment Revisions on PullRequest {
  id
  number
  revisedBy(first: 50) {
    edges {
      node {
        id
        number
        title
      }
    }
  }
}`, {"fragmentName":"TaskSources"}) as unknown as TypedDocumentString<TaskSourcesFragment, unknown>;
export const LiveTaskFragmentDoc = new TypedDocumentString(`
    fragment LiveTask on Task {
  ...TaskCard
  ...TaskOutcome
  ...TaskDetails
  ...TaskSummary
  ...TaskSources
  dependable
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment TaskCleanup on Task {
  id
  revision
  number
  branches {
    ref
    undelivered
  }
  cleanup {
    state
    sizeBytes
    error
    createdAt
  }
  actions {
    abandon {
      open
    }
    cleanUp {
      open
    }
  }
}
fragment BrowsedPull on PullRequest {
  id
  project {
    id
  }
  delivery {
    id
    commit
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        commit
      }
    }
  }
}
fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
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
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
fragment CopiedFiles on PullRequest {
  id
  copies(last: 200) {
    edges {
      node {
        id
        path
        sourcePath
        sourceCommit
        sha256
        sourceProject {
          id
          name
        }
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
      }
    }
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  ...CopiedFiles
  ...BrowsedPull
  actions {
    requestReview {
      open
      reason
    }
  }
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        number
        origin
        withdrawn
        commit
        baseCommit
        review {
          id
          outdated
        }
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
  ...DeliveryInspection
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
  nextMove
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  project {
    id
    latestVersion {
      id
    }
  }
  integration {
    ...IntegrationCard
  }
  queueEntry {
    ...QueueStatus
  }
  actions {
    mergeWhenReady {
      open
      reason
    }
    integrate {
      open
      reason
    }
    accept {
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
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
fragment UnsettledRun on Run {
  id
  createdAt
  kind
  command
  member {
    id
    name
  }
  task {
    ...TaskHeading
    revision
  }
  recovery {
    state
    processes {
      pid
      command
      createdAt
      alive
    }
    actions {
      reattach {
        open
        reason
      }
      cancel {
        open
        reason
      }
      retry {
        open
        reason
      }
      abandon {
        open
        reason
      }
    }
  }
}
fragment TaskCard on Task {
  id
  number
  title
  ...TaskStanding
  runningSince
  needsUser
  reason
  project {
    id
    name
  }
  member {
    id
    name
  }
  ...TaskWait
  ...TaskDependencies
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment Profile on FrozenProfile {
  name
  modelName
  providerName
  instructions
}
fragment TaskDetails on Task {
  id
  createdAt
  state
  goal
  summary
  responseCount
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
    copiedFiles
    checkCommands
    allowCommands
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskOutcome on Task {
  id
  revision
  number
  title
  ...TaskStanding
  heldStage
  runningSince
  reason
  earlyEnd
  actions {
    cancel {
      open
    }
    retry {
      open
      reason
    }
    dropDependency {
      open
    }
  }
  project {
    id
    actions {
      startTask {
        reason
      }
    }
  }
  ...TaskWait
  ...TaskDependencies
  ...TaskTools
  unsettledRun {
    ...UnsettledRun
  }
  pullRequest {
    ...PullRequestPane
  }
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}
fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment SourceMessage on Message {
  ...Said
  body
}
fragment Revisions on PullRequest {
  id
  number
  revisedBy(first: 50) {
    edges {
      node {
        id
        number
        title
      }
    }
  }
}
fragment TaskSources on Task {
  id
  attachedMessage {
    ...SourceMessage
  }
  issue {
    id
    number
    title
    project {
      id
    }
  }
  revises {
    id
    pullRequest {
      id
      number
      title
      task {
        id
      }
    }
  }
  pullRequest {
    ...Revisions
  }
}
fragment TaskSummary on Task {
  ...TaskRow
  reason
  earlyEnd
  responseCount
  configuration {
    developer {
      providerName
      modelName
    }
  }
  pullRequest {
    id
    number
  }
}
fragment TaskTools on Task {
  id
  worktreePath
  ...TaskCleanup
  configuration {
    ownCheckCommands
  }
  actions {
    amend {
      open
    }
    deliverEdits {
      open
    }
    useCurrentSettings {
      open
    }
  }
  room {
    id
    actions {
      sendMessage {
        open
      }
    }
  }
  project {
    id
    homeRoom {
      id
    }
  }
  pullRequest {
    ...Revisable
    integration {
      id
      actions {
        resolve {
          open
        }
      }
    }
  }
}
fragment Revisable on PullRequest {
  id
  actions {
    revise {
      open
      reason
    }
  }
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}`, {"fragmentName":"LiveTask"}) as unknown as TypedDocumentString<LiveTaskFragment, unknown>;
export const TaskChangeRowFragmentDoc = new TypedDocumentString(`
    fragment TaskChangeRow on TaskChange {
  id
  createdAt
  kind
  text
}
    `, {"fragmentName":"TaskChangeRow"}) as unknown as TypedDocumentString<TaskChangeRowFragment, unknown>;
export const LiveTaskChangeFragmentDoc = new TypedDocumentString(`
    fragment LiveTaskChange on TaskChange {
  ...TaskChangeRow
  task {
    id
  }
}
    fragment TaskChangeRow on TaskChange {
  id
  createdAt
  kind
  text
}`, {"fragmentName":"LiveTaskChange"}) as unknown as TypedDocumentString<LiveTaskChangeFragment, unknown>;
export const LiveResponsesFragmentDoc = new TypedDocumentString(`
    fragment LiveResponses on ModelCall {
  run {
    id
    task {
      id
      responseCount
    }
  }
}
    `, {"fragmentName":"LiveResponses"}) as unknown as TypedDocumentString<LiveResponsesFragment, unknown>;
export const TimelineRowFragmentDoc = new TypedDocumentString(`
    fragment TimelineRow on TimelineEntry {
  id
  createdAt
  kind
  title
  text
  viaToken {
    ...ViaToken
  }
  task {
    id
    number
  }
  message {
    ...Said
  }
  version {
    id
    number
    project {
      id
    }
  }
  issue {
    id
    project {
      id
    }
  }
}
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"TimelineRow"}) as unknown as TypedDocumentString<TimelineRowFragment, unknown>;
export const LiveTimelineFragmentDoc = new TypedDocumentString(`
    fragment LiveTimeline on Event {
  timelineEntry {
    __typename
    ...TimelineRow
    project {
      id
    }
  }
  rewordedEntries {
    edges {
      node {
        id
        title
        text
      }
    }
  }
}
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment TimelineRow on TimelineEntry {
  id
  createdAt
  kind
  title
  text
  viaToken {
    ...ViaToken
  }
  task {
    id
    number
  }
  message {
    ...Said
  }
  version {
    id
    number
    project {
      id
    }
  }
  issue {
    id
    project {
      id
    }
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"LiveTimeline"}) as unknown as TypedDocumentString<LiveTimelineFragment, unknown>;
export const EarlierPagesFragmentDoc = new TypedDocumentString(`
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
    `, {"fragmentName":"EarlierPages"}) as unknown as TypedDocumentString<EarlierPagesFragment, unknown>;
export const TimelinePageFragmentDoc = new TypedDocumentString(`
    fragment TimelinePage on TimelineEntryConnection {
  edges {
    node {
      ...TimelineRow
    }
  }
  pageInfo {
    ...EarlierPages
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment TimelineRow on TimelineEntry {
  id
  createdAt
  kind
  title
  text
  viaToken {
    ...ViaToken
  }
  task {
    id
    number
  }
  message {
    ...Said
  }
  version {
    id
    number
    project {
      id
    }
  }
  issue {
    id
    project {
      id
    }
  }
}
fragment ViaToken on Token {
  id
  name
}`, {"fragmentName":"TimelinePage"}) as unknown as TypedDocumentString<TimelinePageFragment, unknown>;
export const TokenRowFragmentDoc = new TypedDocumentString(`
    fragment TokenRow on Token {
  id
  createdAt
  name
  scopes
}
    `, {"fragmentName":"TokenRow"}) as unknown as TypedDocumentString<TokenRowFragment, unknown>;
export const LiveTokenFragmentDoc = new TypedDocumentString(`
    fragment LiveToken on Token {
  ...TokenRow
  revokedAt
}
    fragment TokenRow on Token {
  id
  createdAt
  name
  scopes
}`, {"fragmentName":"LiveToken"}) as unknown as TypedDocumentString<LiveTokenFragment, unknown>;
export const TurnRowFragmentDoc = new TypedDocumentString(`
    fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}
    `, {"fragmentName":"TurnRow"}) as unknown as TypedDocumentString<TurnRowFragment, unknown>;
export const ParticipantRowFragmentDoc = new TypedDocumentString(`
    fragment ParticipantRow on Participant {
  member {
    id
    name
  }
  responses {
    used
    limit
  }
  latestTurn {
    actions {
      retry {
        open
      }
    }
    ...TurnRow
  }
}
    fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`, {"fragmentName":"ParticipantRow"}) as unknown as TypedDocumentString<ParticipantRowFragment, unknown>;
export const TopicParticipantsFragmentDoc = new TypedDocumentString(`
    fragment TopicParticipants on Topic {
  id
  participants(first: 200) {
    edges {
      node {
        ...ParticipantRow
      }
    }
  }
}
    fragment ParticipantRow on Participant {
  member {
    id
    name
  }
  responses {
    used
    limit
  }
  latestTurn {
    actions {
      retry {
        open
      }
    }
    ...TurnRow
  }
}
fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`, {"fragmentName":"TopicParticipants"}) as unknown as TypedDocumentString<TopicParticipantsFragment, unknown>;
export const LiveTopicFragmentDoc = new TypedDocumentString(`
    fragment LiveTopic on Topic {
  question {
    id
  }
  ...TopicStanding
  ...TopicParticipants
}
    fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}
fragment ParticipantRow on Participant {
  member {
    id
    name
  }
  responses {
    used
    limit
  }
  latestTurn {
    actions {
      retry {
        open
      }
    }
    ...TurnRow
  }
}
fragment TopicParticipants on Topic {
  id
  participants(first: 200) {
    edges {
      node {
        ...ParticipantRow
      }
    }
  }
}
fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`, {"fragmentName":"LiveTopic"}) as unknown as TypedDocumentString<LiveTopicFragment, unknown>;
export const LiveTurnFragmentDoc = new TypedDocumentString(`
    fragment LiveTurn on Turn {
  ...TurnRow
  topic {
    id
  }
}
    fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`, {"fragmentName":"LiveTurn"}) as unknown as TypedDocumentString<LiveTurnFragment, unknown>;
export const ParticipationModelFragmentDoc = new TypedDocumentString(`
    fragment ParticipationModel on Workspace {
  id
  participationModel {
    id
  }
}
    `, {"fragmentName":"ParticipationModel"}) as unknown as TypedDocumentString<ParticipationModelFragment, unknown>;
export const LiveParticipationModelFragmentDoc = new TypedDocumentString(`
    fragment LiveParticipationModel on Workspace {
  ...ParticipationModel
}
    fragment ParticipationModel on Workspace {
  id
  participationModel {
    id
  }
}`, {"fragmentName":"LiveParticipationModel"}) as unknown as TypedDocumentString<LiveParticipationModelFragment, unknown>;
export const CallRowFragmentDoc = new TypedDocumentString(`
    fragment CallRow on ModelCall {
  id
  createdAt
  outcome
  problem
  providerName
  modelName
  servedModel
  responseId
  finishReason
  inputTokens
  cachedTokens
  outputTokens
  estimated
  cost
  durationMs
}
    `, {"fragmentName":"CallRow"}) as unknown as TypedDocumentString<CallRowFragment, unknown>;
export const LiveCallFragmentDoc = new TypedDocumentString(`
    fragment LiveCall on ModelCall {
  ...CallRow
  agent {
    id
    usageToday {
      ...Spend
    }
  }
  run {
    id
    task {
      id
      usage {
        ...Spend
      }
    }
  }
}
    fragment CallRow on ModelCall {
  id
  createdAt
  outcome
  problem
  providerName
  modelName
  servedModel
  responseId
  finishReason
  inputTokens
  cachedTokens
  outputTokens
  estimated
  cost
  durationMs
}
fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}`, {"fragmentName":"LiveCall"}) as unknown as TypedDocumentString<LiveCallFragment, unknown>;
export const TaskBudgetFragmentDoc = new TypedDocumentString(`
    fragment TaskBudget on Workspace {
  id
  revision
  taskTokenBudget
}
    `, {"fragmentName":"TaskBudget"}) as unknown as TypedDocumentString<TaskBudgetFragment, unknown>;
export const LiveTaskBudgetFragmentDoc = new TypedDocumentString(`
    fragment LiveTaskBudget on Workspace {
  ...TaskBudget
}
    fragment TaskBudget on Workspace {
  id
  revision
  taskTokenBudget
}`, {"fragmentName":"LiveTaskBudget"}) as unknown as TypedDocumentString<LiveTaskBudgetFragment, unknown>;
export const UsageRowFragmentDoc = new TypedDocumentString(`
    fragment UsageRow on UsageGroup {
  day
  agent {
    id
    name
  }
  room {
    id
    name
  }
  project {
    id
    name
  }
  task {
    ...TaskHeading
  }
  usage {
    ...Spend
    unpricedCalls
  }
}
    fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}`, {"fragmentName":"UsageRow"}) as unknown as TypedDocumentString<UsageRowFragment, unknown>;
export const OutsideSummaryFragmentDoc = new TypedDocumentString(`
    fragment OutsideSummary on OutsideCommits {
  available
  count
  rewritten
}
    `, {"fragmentName":"OutsideSummary"}) as unknown as TypedDocumentString<OutsideSummaryFragment, unknown>;
export const OutsidePageFragmentDoc = new TypedDocumentString(`
    fragment OutsidePage on OutsideCommits {
  ...OutsideSummary
  commits(first: 200, after: $after) @include(if: $listed) {
    edges {
      node {
        commit
        subject
        author
        authoredAt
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
fragment OutsideSummary on OutsideCommits {
  available
  count
  rewritten
}`, {"fragmentName":"OutsidePage"}) as unknown as TypedDocumentString<OutsidePageFragment, unknown>;
export const CreateAgentDocument = new TypedDocumentString(`
    mutation CreateAgent($input: CreateAgentInput!) {
  result: createAgent(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CreateAgentMutation, CreateAgentMutationVariables>;
export const UpdateAgentDocument = new TypedDocumentString(`
    mutation UpdateAgent($input: UpdateAgentInput!) {
  result: updateAgent(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateAgentMutation, UpdateAgentMutationVariables>;
export const CopyAgentDocument = new TypedDocumentString(`
    mutation CopyAgent($input: CopyAgentInput!) {
  result: copyAgent(input: $input) {
    __typename
    ...Refusal
    ... on Agent {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CopyAgentMutation, CopyAgentMutationVariables>;
export const RemoveAgentDocument = new TypedDocumentString(`
    mutation RemoveAgent($input: RemoveAgentInput!) {
  result: removeAgent(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RemoveAgentMutation, RemoveAgentMutationVariables>;
export const AgentsDocument = new TypedDocumentString(`
    query Agents($after: String) {
  agents(first: 200, after: $after) {
    edges {
      node {
        ...SavedAgent
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
    fragment SavedAgent on Agent {
  id
  createdAt
  revision
  name
  role
  instructions
  engine
  acpCommand
  environmentNames
  preset
  enabled
  dailyTokenBudget
  capabilities
  tools
  mcpServers
  skills
  timeLimitMinutes
  model {
    id
    name
  }
  projects(first: 200) {
    edges {
      node {
        id
      }
    }
  }
  usageToday {
    ...Spend
  }
}
fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}`) as unknown as TypedDocumentString<AgentsQuery, AgentsQueryVariables>;
export const EnginesDocument = new TypedDocumentString(`
    query Engines {
  engines {
    kind
    description
    enforced
    notEnforced
  }
  acpAgents {
    name
    command
  }
}
    `) as unknown as TypedDocumentString<EnginesQuery, EnginesQueryVariables>;
export const AddMemberDocument = new TypedDocumentString(`
    mutation AddMember($input: AddMemberInput!) {
  result: addMember(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AddMemberMutation, AddMemberMutationVariables>;
export const CopyMemberDocument = new TypedDocumentString(`
    mutation CopyMember($input: CopyMemberInput!) {
  result: copyMember(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CopyMemberMutation, CopyMemberMutationVariables>;
export const RestrictableDocument = new TypedDocumentString(`
    query Restrictable {
  restrictableTools
  mcpServers(first: 200) {
    edges {
      node {
        id
        name
      }
    }
  }
  skills(first: 200) {
    edges {
      node {
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RestrictableQuery, RestrictableQueryVariables>;
export const EditAgreementDocument = new TypedDocumentString(`
    mutation EditAgreement($input: EditAgreementInput!) {
  result: editAgreement(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<EditAgreementMutation, EditAgreementMutationVariables>;
export const DisableAgreementDocument = new TypedDocumentString(`
    mutation DisableAgreement($input: DisableAgreementInput!) {
  result: disableAgreement(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DisableAgreementMutation, DisableAgreementMutationVariables>;
export const RoomAgreementsDocument = new TypedDocumentString(`
    query RoomAgreements($id: ID!, $after: String) {
  room(id: $id) {
    id
    name
    agreements(first: 50, after: $after) {
      edges {
        node {
          ...AgreementCard
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment AgreementCard on Agreement {
  id
  createdAt
  revision
  number
  enabled
  room {
    id
  }
  sourceMessage {
    id
  }
  latest {
    ...AgreementVersion
  }
  notices(last: 10) {
    edges {
      node {
        ...AgreementNotice
      }
    }
  }
}
fragment AgreementVersion on AgreementVersion {
  id
  createdAt
  number
  change
  body
}
fragment AgreementNotice on AgreementNotice {
  id
  createdAt
  adoptedAt
  task {
    id
    number
    project {
      id
      name
    }
  }
  version {
    id
    number
  }
}
fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<RoomAgreementsQuery, RoomAgreementsQueryVariables>;
export const AgreementHistoryDocument = new TypedDocumentString(`
    query AgreementHistory($id: ID!, $before: String) {
  agreement(id: $id) {
    id
    versions(last: 10, before: $before) {
      edges {
        node {
          ...AgreementVersion
        }
      }
      pageInfo {
        ...EarlierPages
      }
    }
  }
}
    fragment AgreementVersion on AgreementVersion {
  id
  createdAt
  number
  change
  body
}
fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}`) as unknown as TypedDocumentString<AgreementHistoryQuery, AgreementHistoryQueryVariables>;
export const RestoreAgreementDocument = new TypedDocumentString(`
    mutation RestoreAgreement($input: RestoreAgreementInput!) {
  result: restoreAgreement(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RestoreAgreementMutation, RestoreAgreementMutationVariables>;
export const TasksBehindDocument = new TypedDocumentString(`
    query TasksBehind($id: ID!) {
  agreement(id: $id) {
    id
    tasksBehind(last: 50) {
      edges {
        node {
          id
          revision
          number
          title
          ...TaskStanding
          project {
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
}
    fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<TasksBehindQuery, TasksBehindQueryVariables>;
export const NotifyTasksDocument = new TypedDocumentString(`
    mutation NotifyTasks($input: NotifyTasksInput!) {
  result: notifyTasks(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<NotifyTasksMutation, NotifyTasksMutationVariables>;
export const PinAgreementDocument = new TypedDocumentString(`
    mutation PinAgreement($input: PinAgreementInput!) {
  result: pinAgreement(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<PinAgreementMutation, PinAgreementMutationVariables>;
export const EventCursorDocument = new TypedDocumentString(`
    query EventCursor {
  workspace {
    id
    eventCursor
  }
}
    `) as unknown as TypedDocumentString<EventCursorQuery, EventCursorQueryVariables>;
export const UploadedFileDocument = new TypedDocumentString(`
    query UploadedFile($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Attachment {
      ...AttachedFile
    }
  }
}
    fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}`) as unknown as TypedDocumentString<UploadedFileQuery, UploadedFileQueryVariables>;
export const AdoptCheckDocument = new TypedDocumentString(`
    mutation AdoptCheck($input: AdoptCheckInput!) {
  result: adoptCheck(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AdoptCheckMutation, AdoptCheckMutationVariables>;
export const DropCheckDocument = new TypedDocumentString(`
    mutation DropCheck($input: DropCheckInput!) {
  result: dropCheck(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DropCheckMutation, DropCheckMutationVariables>;
export const AbandonTaskDocument = new TypedDocumentString(`
    mutation AbandonTask($input: AbandonTaskInput!) {
  result: abandonTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AbandonTaskMutation, AbandonTaskMutationVariables>;
export const CleanupPreviewDocument = new TypedDocumentString(`
    query CleanupPreview($taskId: ID, $projectId: ID) {
  cleanupPreview(taskId: $taskId, projectId: $projectId) {
    token
    sizeBytes
    hasMore
    items {
      task {
        id
        number
        title
        project {
          id
          name
        }
      }
      paths
      sizeBytes
      blockers {
        message
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CleanupPreviewQuery, CleanupPreviewQueryVariables>;
export const CleanUpDocument = new TypedDocumentString(`
    mutation CleanUp($input: CleanUpInput!) {
  result: cleanUp(input: $input) {
    __typename
    ...Refusal
    ... on StartedCleanup {
      tasks(first: 200) {
        edges {
          node {
            id
          }
        }
      }
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CleanUpMutation, CleanUpMutationVariables>;
export const CleanupsDocument = new TypedDocumentString(`
    query Cleanups($ids: [ID!]!) {
  nodes(ids: $ids) {
    __typename
    id
    ... on Task {
      cleanup {
        state
        sizeBytes
        error
        createdAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CleanupsQuery, CleanupsQueryVariables>;
export const OpenDeliveriesDocument = new TypedDocumentString(`
    query OpenDeliveries($id: ID!) {
  project(id: $id) {
    id
    pullRequests(states: [OPEN], last: 20) {
      edges {
        node {
          id
          number
          title
          delivery {
            id
            commit
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OpenDeliveriesQuery, OpenDeliveriesQueryVariables>;
export const CodeSnapshotDocument = new TypedDocumentString(`
    query CodeSnapshot($id: ID!, $at: String) {
  project(id: $id) {
    id
    snapshot(at: $at) {
      commit
      downloadPrefix
      delivery {
        id
        number
        pullRequest {
          id
          number
          title
          task {
            id
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CodeSnapshotQuery, CodeSnapshotQueryVariables>;
export const CodeEntryDocument = new TypedDocumentString(`
    query CodeEntry($id: ID!, $at: String!, $path: String!) {
  project(id: $id) {
    id
    snapshot(at: $at) {
      entry(path: $path) {
        ...ShownEntry
        pinnedCommit
        readme {
          ...ShownEntry
        }
      }
    }
  }
}
    fragment ShownEntry on TreeEntry {
  path
  name
  kind
  content {
    ...ShownContent
  }
}
fragment ShownContent on FileContent {
  format
  sizeBytes
  text
  lineCount
  truncated
}`) as unknown as TypedDocumentString<CodeEntryQuery, CodeEntryQueryVariables>;
export const FolderEntriesDocument = new TypedDocumentString(`
    query FolderEntries($id: ID!, $at: String!, $path: String!, $after: String) {
  project(id: $id) {
    id
    snapshot(at: $at) {
      entry(path: $path) {
        entries(first: 200, after: $after) {
          edges {
            node {
              path
              name
              kind
            }
          }
          pageInfo {
            ...LaterPages
          }
        }
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<FolderEntriesQuery, FolderEntriesQueryVariables>;
export const FindFilesDocument = new TypedDocumentString(`
    query FindFiles($id: ID!, $at: String!, $query: String!) {
  project(id: $id) {
    id
    snapshot(at: $at) {
      findFiles(query: $query, first: 50) {
        edges {
          node {
            path
          }
        }
        pageInfo {
          hasNextPage
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FindFilesQuery, FindFilesQueryVariables>;
export const TaskAskedDocument = new TypedDocumentString(`
    query TaskAsked($id: ID!) {
  task(id: $id) {
    id
    sourceMessage {
      id
      body
      createdAt
      room {
        id
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TaskAskedQuery, TaskAskedQueryVariables>;
export const BlameDocument = new TypedDocumentString(`
    query Blame($id: ID!, $at: String!, $path: String!) {
  project(id: $id) {
    id
    snapshot(at: $at) {
      entry(path: $path) {
        blame {
          spans {
            ...BlamedLines
          }
        }
      }
    }
  }
}
    fragment BlamedLines on BlameSpan {
  from
  to
  commit
  subject
  author
  authoredAt
  version {
    id
    number
    project {
      id
      name
    }
  }
  delivery {
    id
    pullRequest {
      id
      number
      task {
        id
      }
    }
  }
}`) as unknown as TypedDocumentString<BlameQuery, BlameQueryVariables>;
export const MessageContextDocument = new TypedDocumentString(`
    query MessageContext($id: ID!) {
  node(id: $id) {
    id
    ... on Message {
      context {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<MessageContextQuery, MessageContextQueryVariables>;
export const SnapshotOriginalsDocument = new TypedDocumentString(`
    query SnapshotOriginals($id: ID!, $after: String) {
  contextSnapshot(id: $id) {
    id
    agreements(first: 10, after: $after) {
      edges {
        node {
          id
          number
          body
          agreement {
            id
            number
          }
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SnapshotOriginalsQuery, SnapshotOriginalsQueryVariables>;
export const ContextSnapshotDocument = new TypedDocumentString(`
    query ContextSnapshot($id: ID!) {
  contextSnapshot(id: $id) {
    ...Snapshot
  }
}
    fragment Compression on Compression {
  id
  state
  modelName
  batchesDone
  error
  rules {
    agreementNumbers
    text
  }
}
fragment Snapshot on ContextSnapshot {
  id
  createdAt
  budgetBytes
  usedBytes
  text
  agreementCount
  needsCompression
  compression {
    ...Compression
  }
  excerpts {
    section
    label
    text
    omittedBytes
    message {
      id
      room {
        id
      }
    }
  }
  cuts {
    section
    description
  }
}`) as unknown as TypedDocumentString<ContextSnapshotQuery, ContextSnapshotQueryVariables>;
export const TaskContextsDocument = new TypedDocumentString(`
    query TaskContexts($id: ID!, $after: String) {
  task(id: $id) {
    id
    contexts(first: 50, after: $after) {
      edges {
        node {
          id
          createdAt
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<TaskContextsQuery, TaskContextsQueryVariables>;
export const ProjectExportDocument = new TypedDocumentString(`
    query ProjectExport($id: ID!) {
  project(id: $id) {
    id
    recordUrl
    bundle {
      downloadUrl
      problem
      lostVersions
    }
  }
}
    `) as unknown as TypedDocumentString<ProjectExportQuery, ProjectExportQueryVariables>;
export const WorkspaceExportDocument = new TypedDocumentString(`
    query WorkspaceExport {
  workspace {
    id
    recordUrl
  }
}
    `) as unknown as TypedDocumentString<WorkspaceExportQuery, WorkspaceExportQueryVariables>;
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
    query Inbox($needsUser: Boolean, $running: Boolean, $after: String) {
  requests(needsUser: $needsUser, running: $running, first: 50, after: $after) {
    edges {
      node {
        ...InboxItem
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
fragment InboxItem on Request {
  id
  createdAt
  title
  state
  outcome
  taskCount
  room {
    id
    name
  }
  message {
    id
  }
  needs {
    kind
    message
    task {
      id
      number
      title
      project {
        id
        name
      }
    }
  }
  ...RequestTasks
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<InboxQuery, InboxQueryVariables>;
export const IssueCommentsDocument = new TypedDocumentString(`
    query IssueComments($id: ID!, $after: String) {
  issue(id: $id) {
    id
    comments(first: 200, after: $after) {
      edges {
        node {
          ...IssueRemark
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment IssueRemark on IssueComment {
  id
  createdAt
  body
  viaToken {
    ...ViaToken
  }
}
fragment ViaToken on Token {
  id
  name
}`) as unknown as TypedDocumentString<IssueCommentsQuery, IssueCommentsQueryVariables>;
export const CommentOnIssueDocument = new TypedDocumentString(`
    mutation CommentOnIssue($input: CommentOnIssueInput!) {
  result: commentOnIssue(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CommentOnIssueMutation, CommentOnIssueMutationVariables>;
export const CreateIssueDocument = new TypedDocumentString(`
    mutation CreateIssue($input: CreateIssueInput!) {
  result: createIssue(input: $input) {
    __typename
    ...Refusal
    ... on Issue {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CreateIssueMutation, CreateIssueMutationVariables>;
export const UpdateIssueDocument = new TypedDocumentString(`
    mutation UpdateIssue($input: UpdateIssueInput!) {
  result: updateIssue(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateIssueMutation, UpdateIssueMutationVariables>;
export const IssuesDocument = new TypedDocumentString(`
    query Issues($id: ID!, $states: [IssueState!], $query: String!, $searching: Boolean!, $before: String) {
  project(id: $id) {
    id
    issues(states: $states, last: 100, before: $before) @skip(if: $searching) {
      edges {
        node {
          ...IssueRow
        }
      }
      pageInfo {
        ...EarlierPages
      }
    }
    searchIssues(query: $query, states: $states, last: 100, before: $before) @include(if: $searching) {
      edges {
        node {
          ...IssueRow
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
fragment IssueRow on Issue {
  id
  createdAt
  number
  title
  state
  commentCount
  suggestedGoal
}`) as unknown as TypedDocumentString<IssuesQuery, IssuesQueryVariables>;
export const IssueDocument = new TypedDocumentString(`
    query Issue($id: ID!) {
  issue(id: $id) {
    ...IssueView
  }
}
    fragment IssueView on Issue {
  id
  revision
  viaToken {
    ...ViaToken
  }
  createdAt
  number
  title
  body
  state
  closedAt
  suggestedGoal
  project {
    id
    homeRoom {
      id
    }
  }
  closedBy {
    id
    number
    task {
      id
    }
  }
  tasks(last: 50) {
    edges {
      node {
        ...TaskRow
      }
    }
  }
  actions {
    edit {
      open
      reason
    }
    comment {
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
    startTask {
      open
      reason
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}
fragment ViaToken on Token {
  id
  name
}`) as unknown as TypedDocumentString<IssueQuery, IssueQueryVariables>;
export const CloseIssueDocument = new TypedDocumentString(`
    mutation CloseIssue($input: CloseIssueInput!) {
  result: closeIssue(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CloseIssueMutation, CloseIssueMutationVariables>;
export const ReopenIssueDocument = new TypedDocumentString(`
    mutation ReopenIssue($input: ReopenIssueInput!) {
  result: reopenIssue(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ReopenIssueMutation, ReopenIssueMutationVariables>;
export const FreezeIntegrationDocument = new TypedDocumentString(`
    mutation FreezeIntegration($input: FreezeIntegrationInput!) {
  result: freezeIntegration(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<FreezeIntegrationMutation, FreezeIntegrationMutationVariables>;
export const CancelIntegrationDocument = new TypedDocumentString(`
    mutation CancelIntegration($input: CancelIntegrationInput!) {
  result: cancelIntegration(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CancelIntegrationMutation, CancelIntegrationMutationVariables>;
export const MergeQueueDocument = new TypedDocumentString(`
    query MergeQueue($id: ID!) {
  project(id: $id) {
    id
    mergeQueue(first: 200) {
      edges {
        node {
          ...QueueRow
        }
      }
    }
  }
}
    fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
    }
  }
}
fragment QueueRow on QueueEntry {
  ...QueueStatus
  createdAt
  pullRequest {
    id
    number
    title
    task {
      ...TaskStanding
    }
    actions {
      acceptAndMerge {
        open
        reason
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<MergeQueueQuery, MergeQueueQueryVariables>;
export const LeaveMergeQueueDocument = new TypedDocumentString(`
    mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {
  result: leaveMergeQueue(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<LeaveMergeQueueMutation, LeaveMergeQueueMutationVariables>;
export const ResumeMergeQueueDocument = new TypedDocumentString(`
    mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {
  result: resumeMergeQueue(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ResumeMergeQueueMutation, ResumeMergeQueueMutationVariables>;
export const ResolveIntegrationDocument = new TypedDocumentString(`
    mutation ResolveIntegration($input: ResolveIntegrationInput!) {
  result: resolveIntegration(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ResolveIntegrationMutation, ResolveIntegrationMutationVariables>;
export const RevertVersionDocument = new TypedDocumentString(`
    mutation RevertVersion($input: RevertVersionInput!) {
  result: revertVersion(input: $input) {
    __typename
    ... on Task {
      id
    }
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RevertVersionMutation, RevertVersionMutationVariables>;
export const McpServersDocument = new TypedDocumentString(`
    query McpServers {
  mcpServers(first: 200) {
    edges {
      node {
        ...McpServerRow
      }
    }
  }
}
    fragment McpServerRow on McpServer {
  id
  createdAt
  revision
  name
  transport
  address
  secretNames
  enabled
}`) as unknown as TypedDocumentString<McpServersQuery, McpServersQueryVariables>;
export const CheckMcpServerDocument = new TypedDocumentString(`
    mutation CheckMcpServer($input: CheckMcpServerInput!) {
  result: checkMcpServer(input: $input) {
    __typename
    ...Refusal
    ... on McpCheck {
      problem
      tools {
        name
        description
      }
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CheckMcpServerMutation, CheckMcpServerMutationVariables>;
export const RemoveMcpServerDocument = new TypedDocumentString(`
    mutation RemoveMcpServer($input: RemoveMcpServerInput!) {
  result: removeMcpServer(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RemoveMcpServerMutation, RemoveMcpServerMutationVariables>;
export const AddMcpServerDocument = new TypedDocumentString(`
    mutation AddMcpServer($input: AddMcpServerInput!) {
  result: addMcpServer(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AddMcpServerMutation, AddMcpServerMutationVariables>;
export const UpdateMcpServerDocument = new TypedDocumentString(`
    mutation UpdateMcpServer($input: UpdateMcpServerInput!) {
  result: updateMcpServer(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateMcpServerMutation, UpdateMcpServerMutationVariables>;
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
export const UpdateModelDocument = new TypedDocumentString(`
    mutation UpdateModel($input: UpdateModelInput!) {
  result: updateModel(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateModelMutation, UpdateModelMutationVariables>;
export const RemoveProviderDocument = new TypedDocumentString(`
    mutation RemoveProvider($input: RemoveProviderInput!) {
  result: removeProvider(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RemoveProviderMutation, RemoveProviderMutationVariables>;
export const RemoveModelDocument = new TypedDocumentString(`
    mutation RemoveModel($input: RemoveModelInput!) {
  result: removeModel(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RemoveModelMutation, RemoveModelMutationVariables>;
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
  revision
  name
  baseUrl
  hasKey
  keyVariable
  maxConcurrentCalls
  callTimeoutSeconds
  scripted
}
fragment ModelChoice on Model {
  id
  createdAt
  revision
  name
  contextTokens
  acceptsImages
  inputPrice
  cachedPrice
  outputPrice
  readiness {
    state
    reason
  }
  provider {
    ...ProviderSummary
  }
}`) as unknown as TypedDocumentString<ModelsQuery, ModelsQueryVariables>;
export const ProviderPresetsDocument = new TypedDocumentString(`
    query ProviderPresets {
  providerPresets {
    name
    kind
    baseUrl
    needsKey
    foundKeyVariable
  }
}
    `) as unknown as TypedDocumentString<ProviderPresetsQuery, ProviderPresetsQueryVariables>;
export const UpdateProviderDocument = new TypedDocumentString(`
    mutation UpdateProvider($input: UpdateProviderInput!) {
  result: updateProvider(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateProviderMutation, UpdateProviderMutationVariables>;
export const CheckProviderDocument = new TypedDocumentString(`
    mutation CheckProvider($input: CheckProviderInput!) {
  result: checkProvider(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CheckProviderMutation, CheckProviderMutationVariables>;
export const RoomModelsDocument = new TypedDocumentString(`
    query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {
  room(id: $roomId) {
    id
    modelsFor(intent: $intent, projectId: $projectId) {
      edges {
        node {
          ...ModelChoice
        }
      }
    }
  }
}
    fragment ProviderSummary on Provider {
  id
  revision
  name
  baseUrl
  hasKey
  keyVariable
  maxConcurrentCalls
  callTimeoutSeconds
  scripted
}
fragment ModelChoice on Model {
  id
  createdAt
  revision
  name
  contextTokens
  acceptsImages
  inputPrice
  cachedPrice
  outputPrice
  readiness {
    state
    reason
  }
  provider {
    ...ProviderSummary
  }
}`) as unknown as TypedDocumentString<RoomModelsQuery, RoomModelsQueryVariables>;
export const UpdateNotificationSettingsDocument = new TypedDocumentString(`
    mutation UpdateNotificationSettings($input: UpdateNotificationSettingsInput!) {
  result: updateNotificationSettings(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UpdateNotificationSettingsMutation, UpdateNotificationSettingsMutationVariables>;
export const NotificationsDocument = new TypedDocumentString(`
    query Notifications {
  notifications(first: 50) {
    edges {
      node {
        ...PendingNotification
      }
    }
  }
}
    fragment PendingNotification on Notification {
  id
  revision
  title
  body
  dueAt
  room {
    id
  }
  request {
    id
    message {
      id
    }
  }
}`) as unknown as TypedDocumentString<NotificationsQuery, NotificationsQueryVariables>;
export const ClaimNotificationDocument = new TypedDocumentString(`
    mutation ClaimNotification($input: ClaimNotificationInput!) {
  result: claimNotification(input: $input) {
    __typename
    ...Refusal
    ... on Notification {
      state
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ClaimNotificationMutation, ClaimNotificationMutationVariables>;
export const SettleNotificationDocument = new TypedDocumentString(`
    mutation SettleNotification($input: SettleNotificationInput!) {
  result: settleNotification(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<SettleNotificationMutation, SettleNotificationMutationVariables>;
export const PaletteDocument = new TypedDocumentString(`
    query Palette($query: String!, $number: Int, $isNumber: Boolean!, $size: Int!) {
  tasks(number: $number, last: $size) @include(if: $isNumber) {
    edges {
      node {
        ...PaletteTask
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
  searchTasks(query: $query, last: $size) {
    edges {
      node {
        ...PaletteTask
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
  searchMessages(query: $query, last: 4) {
    edges {
      node {
        id
        body
        room {
          id
          name
        }
      }
    }
  }
}
    fragment PaletteTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<PaletteQuery, PaletteQueryVariables>;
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
  hosts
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
export const ArchiveProjectDocument = new TypedDocumentString(`
    mutation ArchiveProject($input: ArchiveProjectInput!) {
  result: archiveProject(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ArchiveProjectMutation, ArchiveProjectMutationVariables>;
export const RestoreProjectDocument = new TypedDocumentString(`
    mutation RestoreProject($input: RestoreProjectInput!) {
  result: restoreProject(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RestoreProjectMutation, RestoreProjectMutationVariables>;
export const BranchesDocument = new TypedDocumentString(`
    query Branches($id: ID!) {
  project(id: $id) {
    id
    branches
  }
}
    `) as unknown as TypedDocumentString<BranchesQuery, BranchesQueryVariables>;
export const CatalogDocument = new TypedDocumentString(`
    query Catalog($query: String, $archived: Boolean, $after: String) {
  projectCount(query: $query, archived: $archived)
  searchProjects(query: $query, archived: $archived, first: 100, after: $after) {
    edges {
      node {
        ...CatalogRow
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
fragment CatalogRow on Project {
  id
  name
  address
  path
  description
  archivedAt
  starCount
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    project {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<CatalogQuery, CatalogQueryVariables>;
export const CreateProjectDocument = new TypedDocumentString(`
    mutation CreateProject($input: CreateProjectInput!) {
  result: createProject(input: $input) {
    __typename
    ...Refusal
    ... on Project {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CreateProjectMutation, CreateProjectMutationVariables>;
export const ForkedVersionDocument = new TypedDocumentString(`
    query ForkedVersion($id: ID!, $number: Int!) {
  project(id: $id) {
    id
    version(number: $number) {
      id
      number
    }
  }
}
    `) as unknown as TypedDocumentString<ForkedVersionQuery, ForkedVersionQueryVariables>;
export const ForkProjectDocument = new TypedDocumentString(`
    mutation ForkProject($input: ForkProjectInput!) {
  result: forkProject(input: $input) {
    __typename
    ...Refusal
    ... on Project {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ForkProjectMutation, ForkProjectMutationVariables>;
export const ForksDocument = new TypedDocumentString(`
    query Forks($id: ID!, $after: String) {
  project(id: $id) {
    id
    forks(first: 200, after: $after) {
      edges {
        node {
          ...ForkRow
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment ForkRow on Project {
  id
  createdAt
  name
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    commit
    project {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<ForksQuery, ForksQueryVariables>;
export const RetainedBranchesDocument = new TypedDocumentString(`
    query RetainedBranches($id: ID!, $before: String) {
  project(id: $id) {
    id
    tasksWithBranches(last: 30, before: $before) {
      edges {
        node {
          ...TaskBranches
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
fragment TaskBranches on Task {
  id
  createdAt
  number
  title
  branches {
    undelivered
    checkoutCommand
  }
  pullRequest {
    id
    delivery {
      id
      commit
    }
  }
}`) as unknown as TypedDocumentString<RetainedBranchesQuery, RetainedBranchesQueryVariables>;
export const ProjectDocument = new TypedDocumentString(`
    query Project($id: ID!) {
  project(id: $id) {
    ...ProjectFrame
    ...ProjectStars
    problem {
      message
    }
    homeRoom {
      id
      archivedAt
    }
  }
}
    fragment CatalogRow on Project {
  id
  name
  address
  path
  description
  archivedAt
  starCount
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    project {
      id
      name
    }
  }
}
fragment ForkRow on Project {
  id
  createdAt
  name
  latestVersion {
    id
    number
  }
  origin {
    id
    number
    commit
    project {
      id
      name
    }
  }
}
fragment ProjectFrame on Project {
  ...ProjectChoice
  ...ProjectSettings
  ...CatalogRow
  ...ForkRow
}
fragment ProjectSettings on Project {
  id
  revision
  name
  description
  archivedAt
  path
  defaultBranch
  setupCommand
  copiedFiles
  checkCommands
  reviewRequired
  ...CommandRules
  automaticRepair
  syntaxExclusions
}
fragment ProjectStars on Project {
  id
  starCount
  starred
  stars(last: 20) {
    edges {
      node {
        id
        agent {
          id
          name
        }
      }
    }
  }
}
fragment CommandRules on Project {
  id
  commandPrefixes
  scriptApproval
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<ProjectQuery, ProjectQueryVariables>;
export const StarProjectDocument = new TypedDocumentString(`
    mutation StarProject($input: StarProjectInput!) {
  result: starProject(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<StarProjectMutation, StarProjectMutationVariables>;
export const UnstarProjectDocument = new TypedDocumentString(`
    mutation UnstarProject($input: UnstarProjectInput!) {
  result: unstarProject(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UnstarProjectMutation, UnstarProjectMutationVariables>;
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
export const AdoptProposalDocument = new TypedDocumentString(`
    mutation AdoptProposal($input: AdoptProposalInput!) {
  result: adoptProposal(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AdoptProposalMutation, AdoptProposalMutationVariables>;
export const DismissProposalDocument = new TypedDocumentString(`
    mutation DismissProposal($input: DismissProposalInput!) {
  result: dismissProposal(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DismissProposalMutation, DismissProposalMutationVariables>;
export const PullCommentsDocument = new TypedDocumentString(`
    query PullComments($id: ID!, $after: String) {
  pullRequest(id: $id) {
    id
    comments(first: 200, after: $after) {
      edges {
        node {
          ...UserComment
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment UserComment on Comment {
  id
  createdAt
  body
  commit
  path
  side
  line
  excerpt
  sent
  viaToken {
    ...ViaToken
  }
  attachments {
    ...Attached
  }
}
fragment ViaToken on Token {
  id
  name
}`) as unknown as TypedDocumentString<PullCommentsQuery, PullCommentsQueryVariables>;
export const CommentOnPullRequestDocument = new TypedDocumentString(`
    mutation CommentOnPullRequest($input: CommentOnPullRequestInput!) {
  result: commentOnPullRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CommentOnPullRequestMutation, CommentOnPullRequestMutationVariables>;
export const DeleteCommentDocument = new TypedDocumentString(`
    mutation DeleteComment($input: DeleteCommentInput!) {
  result: deleteComment(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DeleteCommentMutation, DeleteCommentMutationVariables>;
export const EarlierDeliveryDocument = new TypedDocumentString(`
    query EarlierDelivery($id: ID!) {
  node(id: $id) {
    __typename
    id
    ...DeliveryEvidence
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment CheckRow on Check {
  id
  command
  origin
  status
  exitCode
  note
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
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
  ...DeliveryInspection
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
export const DeliveryFilesDocument = new TypedDocumentString(`
    query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {
  node(id: $id) {
    __typename
    id
    ... on Delivery {
      files(first: 200, after: $after, since: $since, query: $search) {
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
    query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {
  node(id: $id) {
    __typename
    id
    ... on Delivery {
      patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) {
        ...ShownPatch
      }
    }
  }
}
    fragment ChangedFile on ChangedFile {
  path
  previousPath
  status
  additions
  deletions
  binary
}
fragment ShownPatch on Patch {
  file {
    ...ChangedFile
  }
  sizes {
    beforeBytes
    afterBytes
    tooLarge
  }
  text
  truncated
  slice
  sliceCount
  gaps {
    from
    to
  }
}`) as unknown as TypedDocumentString<DeliveryPatchQuery, DeliveryPatchQueryVariables>;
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
export const MergeWhenReadyDocument = new TypedDocumentString(`
    mutation MergeWhenReady($input: MergeWhenReadyInput!) {
  result: mergeWhenReady(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<MergeWhenReadyMutation, MergeWhenReadyMutationVariables>;
export const IntegratePullRequestDocument = new TypedDocumentString(`
    mutation IntegratePullRequest($input: IntegratePullRequestInput!) {
  result: integratePullRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<IntegratePullRequestMutation, IntegratePullRequestMutationVariables>;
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
export const RerunChecksDocument = new TypedDocumentString(`
    mutation RerunChecks($input: RerunChecksInput!) {
  result: rerunChecks(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RerunChecksMutation, RerunChecksMutationVariables>;
export const PullRequestsDocument = new TypedDocumentString(`
    query PullRequests($id: ID!, $states: [PullRequestState!], $before: String) {
  project(id: $id) {
    id
    pullRequests(states: $states, last: 100, before: $before) {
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
    ...TaskStanding
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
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
export const PossibleReviewersDocument = new TypedDocumentString(`
    query PossibleReviewers($id: ID!) {
  pullRequest(id: $id) {
    id
    possibleReviewers(first: 200) {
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
  }
}
    `) as unknown as TypedDocumentString<PossibleReviewersQuery, PossibleReviewersQueryVariables>;
export const RequestReviewDocument = new TypedDocumentString(`
    mutation RequestReview($input: RequestReviewInput!) {
  result: requestReview(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RequestReviewMutation, RequestReviewMutationVariables>;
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
export const ReattachRunDocument = new TypedDocumentString(`
    mutation ReattachRun($input: ReattachRunInput!) {
  result: reattachRun(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ReattachRunMutation, ReattachRunMutationVariables>;
export const CancelRunDocument = new TypedDocumentString(`
    mutation CancelRun($input: CancelRunInput!) {
  result: cancelRun(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CancelRunMutation, CancelRunMutationVariables>;
export const RetryUnsettledDocument = new TypedDocumentString(`
    mutation RetryUnsettled($input: RetryTaskInput!) {
  result: retryTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RetryUnsettledMutation, RetryUnsettledMutationVariables>;
export const UnsettledRunsDocument = new TypedDocumentString(`
    query UnsettledRuns {
  unsettledRuns(first: 200) {
    edges {
      node {
        ...UnsettledRun
      }
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment UnsettledRun on Run {
  id
  createdAt
  kind
  command
  member {
    id
    name
  }
  task {
    ...TaskHeading
    revision
  }
  recovery {
    state
    processes {
      pid
      command
      createdAt
      alive
    }
    actions {
      reattach {
        open
        reason
      }
      cancel {
        open
        reason
      }
      retry {
        open
        reason
      }
      abandon {
        open
        reason
      }
    }
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}`) as unknown as TypedDocumentString<UnsettledRunsQuery, UnsettledRunsQueryVariables>;
export const ContinueRequestDocument = new TypedDocumentString(`
    mutation ContinueRequest($input: ContinueRequestInput!) {
  result: continueRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ContinueRequestMutation, ContinueRequestMutationVariables>;
export const RetryRequestDocument = new TypedDocumentString(`
    mutation RetryRequest($input: RetryRequestInput!) {
  result: retryRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RetryRequestMutation, RetryRequestMutationVariables>;
export const StopRequestDocument = new TypedDocumentString(`
    mutation StopRequest($input: StopRequestInput!) {
  result: stopRequest(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<StopRequestMutation, StopRequestMutationVariables>;
export const RequestPictureDocument = new TypedDocumentString(`
    query RequestPicture($id: ID!) {
  request(id: $id) {
    id
    tasks(first: 50) {
      edges {
        node {
          ...PicturedTask
        }
      }
    }
  }
}
    fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment PicturedTask on Task {
  ...PlannedTask
  dependencies(first: 10) {
    edges {
      node {
        id
        number
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<RequestPictureQuery, RequestPictureQueryVariables>;
export const LaterRequestTasksDocument = new TypedDocumentString(`
    query LaterRequestTasks($id: ID!, $after: String) {
  request(id: $id) {
    id
    tasks(first: 50, after: $after) {
      edges {
        node {
          ...PlannedTask
        }
      }
    }
  }
}
    fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}`) as unknown as TypedDocumentString<LaterRequestTasksQuery, LaterRequestTasksQueryVariables>;
export const ArchiveRoomDocument = new TypedDocumentString(`
    mutation ArchiveRoom($input: ArchiveRoomInput!) {
  result: archiveRoom(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ArchiveRoomMutation, ArchiveRoomMutationVariables>;
export const RestoreRoomDocument = new TypedDocumentString(`
    mutation RestoreRoom($input: RestoreRoomInput!) {
  result: restoreRoom(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RestoreRoomMutation, RestoreRoomMutationVariables>;
export const RoomDocument = new TypedDocumentString(`
    query Room($id: ID!) {
  room(id: $id) {
    id
    actions {
      sendMessage {
        open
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
    ...RoomMembers
    ...TimelineRoom
  }
}
    fragment GateCard on Gate {
  id
  createdAt
  revision
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  run {
    id
    member {
      id
      name
    }
  }
  task {
    ...TaskHeading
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
fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
  }
}
fragment Seat on Member {
  ...Author
  createdAt
  active
}
fragment RoomMembers on Room {
  members(first: 200) {
    edges {
      node {
        ...Seat
      }
    }
  }
}
fragment TimelineRoom on Room {
  id
  actions {
    sendMessage {
      open
    }
  }
  ...Unread
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}`) as unknown as TypedDocumentString<RoomQuery, RoomQueryVariables>;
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
export const MarkReadDocument = new TypedDocumentString(`
    mutation MarkRead($input: MarkReadInput!) {
  result: markRead(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<MarkReadMutation, MarkReadMutationVariables>;
export const MemberDutiesDocument = new TypedDocumentString(`
    query MemberDuties($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Member {
      unfinishedTasks(first: 8) {
        edges {
          node {
            ...ReferredTask
          }
        }
        pageInfo {
          hasNextPage
        }
      }
    }
  }
}
    fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}`) as unknown as TypedDocumentString<MemberDutiesQuery, MemberDutiesQueryVariables>;
export const RemoveMemberDocument = new TypedDocumentString(`
    mutation RemoveMember($input: RemoveMemberInput!) {
  result: removeMember(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RemoveMemberMutation, RemoveMemberMutationVariables>;
export const RoomTeamDocument = new TypedDocumentString(`
    query RoomTeam($id: ID!) {
  room(id: $id) {
    id
    mode
    ...RoomMembers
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
fragment Seat on Member {
  ...Author
  createdAt
  active
}
fragment RoomMembers on Room {
  members(first: 200) {
    edges {
      node {
        ...Seat
      }
    }
  }
}`) as unknown as TypedDocumentString<RoomTeamQuery, RoomTeamQueryVariables>;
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
    fragment MemberSettings on Member {
  revision
  enabled
  agent {
    id
    enabled
  }
  model {
    id
  }
  projects(first: 200) {
    edges {
      node {
        id
      }
    }
  }
  capabilities
  tools
  mcpServers
  skills
  timeLimitMinutes
  ...Seat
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
fragment Seat on Member {
  ...Author
  createdAt
  active
}
fragment RoomSettings on Room {
  revision
  name
  kind
  mode
  archivedAt
  defaultResponder {
    id
  }
  maxRunningTasks
  ...ComposerRoom
}
fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<RoomSettingsScreenQuery, RoomSettingsScreenQueryVariables>;
export const TaskSuggestionsDocument = new TypedDocumentString(`
    query TaskSuggestions($id: ID!, $query: String!, $searching: Boolean!) {
  room(id: $id) {
    id
    tasks(last: 6) @skip(if: $searching) {
      edges {
        node {
          ...ReferredTask
        }
      }
    }
    searchTasks(query: $query, last: 20) @include(if: $searching) {
      edges {
        node {
          ...ReferredTask
        }
      }
    }
  }
}
    fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}`) as unknown as TypedDocumentString<TaskSuggestionsQuery, TaskSuggestionsQueryVariables>;
export const TimelinePageDocument = new TypedDocumentString(`
    query TimelinePage($id: ID!, $first: Int, $last: Int, $after: String, $before: String, $around: ID) {
  room(id: $id) {
    id
    messages(
      first: $first
      last: $last
      after: $after
      before: $before
      around: $around
    ) {
      edges {
        node {
          ...MessageRow
        }
      }
      pageInfo {
        ...EarlierPages
        ...LaterPages
      }
    }
  }
}
    fragment MessageAgreement on Message {
  id
  body
  citable
  room {
    id
  }
  agreement {
    id
    number
  }
}
fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment ProposalCard on Proposal {
  id
  revision
  kind
  state
  rationale
  text
  name
  role
  actions {
    adopt {
      open
      reason
    }
    dismiss {
      open
    }
  }
  room {
    id
  }
  project {
    id
    name
  }
  agent {
    id
    name
  }
  agreement {
    id
    number
  }
  task {
    id
    number
  }
  member {
    id
    name
  }
}
fragment Evidence on Delivery {
  id
  fileCount
  additions
  deletions
  verification
  ...DeliveryInspection
  review {
    id
    verdict
  }
}
fragment PlannedTask on Task {
  id
  number
  title
  ...TaskStanding
  project {
    id
    name
  }
}
fragment RequestTasks on Request {
  taskCount
  tasks(first: 4) {
    edges {
      node {
        ...PlannedTask
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}
fragment RequestCard on Request {
  id
  revision
  state
  outcome
  reason
  choices
  needsUser
  planningSince
  taskCount
  mergedCount
  planner {
    id
    name
  }
  actions {
    continue {
      open
    }
    retry {
      open
    }
    stop {
      open
    }
  }
  additions(first: 20) {
    edges {
      node {
        id
        question
        choice
        body
        attachments {
          ...Attached
        }
      }
    }
  }
  ...RequestTasks
}
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}
fragment MessageBody on Message {
  id
  ...MessageText
  mentions {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedProjects {
    edges {
      node {
        id
        name
      }
    }
  }
  referencedTasks {
    edges {
      node {
        ...ReferredTask
      }
    }
  }
}
fragment MessageRow on Message {
  id
  createdAt
  authorKind
  viaToken {
    ...ViaToken
  }
  intent
  citable
  ...MessageBody
  replyTo {
    ...Quoted
  }
  attachments {
    ...Attached
  }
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
  ...MessageTopic
  request {
    ...RequestCard
  }
  ...MessageTasks
  ...MessageAgreement
  proposal {
    ...ProposalCard
  }
}
fragment Quoted on Message {
  id
  authorKind
  body
  member {
    id
    name
  }
}
fragment ReferredTask on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment MessageTasks on Message {
  id
  citable
  room {
    id
  }
  task {
    id
    project {
      id
    }
  }
  issue {
    id
    number
    project {
      id
    }
  }
  attachedTo(first: 50) {
    edges {
      node {
        id
        number
        project {
          id
        }
      }
    }
  }
}
fragment TaskCard on Task {
  id
  number
  title
  ...TaskStanding
  runningSince
  needsUser
  reason
  project {
    id
    name
  }
  member {
    id
    name
  }
  ...TaskWait
  ...TaskDependencies
  pullRequest {
    id
    delivery {
      ...Evidence
    }
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}
fragment ViaToken on Token {
  id
  name
}
fragment MessageText on Message {
  body
  status
  turn {
    id
    run {
      id
    }
  }
}
fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}
fragment MessageTopic on Message {
  id
  topic {
    question {
      id
    }
    lastMessage {
      id
    }
    ...TopicStanding
  }
}`) as unknown as TypedDocumentString<TimelinePageQuery, TimelinePageQueryVariables>;
export const NewestMessageDocument = new TypedDocumentString(`
    query NewestMessage($id: ID!) {
  room(id: $id) {
    id
    messages(last: 1) {
      edges {
        node {
          id
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<NewestMessageQuery, NewestMessageQueryVariables>;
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
    usage {
      ...Spend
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
}
fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}`) as unknown as TypedDocumentString<TaskActivityQuery, TaskActivityQueryVariables>;
export const RunLogDocument = new TypedDocumentString(`
    query RunLog($id: ID!, $offset: Int) {
  node(id: $id) {
    __typename
    id
    ... on Run {
      log(offset: $offset) {
        ...LogSlice
      }
    }
  }
}
    fragment LogSlice on LogSlice {
  text
  offset
  nextOffset
  totalBytes
  truncated
  full
  downloadUrl
}`) as unknown as TypedDocumentString<RunLogQuery, RunLogQueryVariables>;
export const RunOutputDocument = new TypedDocumentString(`
    subscription RunOutput($runId: ID!) {
  runOutput(runId: $runId) {
    channel
    reset
    text
  }
}
    `) as unknown as TypedDocumentString<RunOutputSubscription, RunOutputSubscriptionVariables>;
export const RemoveCommandPrefixDocument = new TypedDocumentString(`
    mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {
  result: removeCommandPrefix(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RemoveCommandPrefixMutation, RemoveCommandPrefixMutationVariables>;
export const SandboxSettingsDocument = new TypedDocumentString(`
    query SandboxSettings {
  workspace {
    id
    allowedHosts
    sandbox {
      active
      problem
      remedy
    }
  }
}
    `) as unknown as TypedDocumentString<SandboxSettingsQuery, SandboxSettingsQueryVariables>;
export const AllowHostsDocument = new TypedDocumentString(`
    mutation AllowHosts($input: AllowHostsInput!) {
  result: allowHosts(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AllowHostsMutation, AllowHostsMutationVariables>;
export const DisallowHostDocument = new TypedDocumentString(`
    mutation DisallowHost($input: DisallowHostInput!) {
  result: disallowHost(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DisallowHostMutation, DisallowHostMutationVariables>;
export const SearchMessagesDocument = new TypedDocumentString(`
    query SearchMessages($query: String!, $roomId: ID, $before: String) {
  searchMessages(query: $query, roomId: $roomId, last: 50, before: $before) {
    edges {
      node {
        ...MessageHit
      }
    }
    pageInfo {
      ...EarlierPages
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment Quoted on Message {
  id
  authorKind
  body
  member {
    id
    name
  }
}
fragment MessageHit on Message {
  ...Quoted
  createdAt
  room {
    id
    name
  }
}`) as unknown as TypedDocumentString<SearchMessagesQuery, SearchMessagesQueryVariables>;
export const SearchRoomsDocument = new TypedDocumentString(`
    query SearchRooms($query: String!) {
  searchRooms(query: $query, first: 200) {
    edges {
      node {
        id
        name
        archivedAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SearchRoomsQuery, SearchRoomsQueryVariables>;
export const DataFolderDocument = new TypedDocumentString(`
    query DataFolder {
  workspace {
    id
    dataFolder
  }
}
    `) as unknown as TypedDocumentString<DataFolderQuery, DataFolderQueryVariables>;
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
export const WorkSettingsDocument = new TypedDocumentString(`
    query WorkSettings {
  workspace {
    ...WorkspaceSettings
  }
}
    fragment WorkspaceSettings on Workspace {
  id
  revision
  maxRunningTasks
  maxMemberTasks
  defaultModel {
    id
  }
}`) as unknown as TypedDocumentString<WorkSettingsQuery, WorkSettingsQueryVariables>;
export const StallDocument = new TypedDocumentString(`
    subscription Stall {
  stall {
    reason
  }
}
    `) as unknown as TypedDocumentString<StallSubscription, StallSubscriptionVariables>;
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
  runningCount
  notifyWhenNeeded
  notifyWhenEnded
  defaultModel {
    id
    name
  }
}`) as unknown as TypedDocumentString<WorkspaceQuery, WorkspaceQueryVariables>;
export const RoomsDocument = new TypedDocumentString(`
    query Rooms($after: String) {
  rooms(first: 100, after: $after) {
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
fragment Unread on Room {
  unreadCount
  firstUnread {
    id
    createdAt
  }
}
fragment RoomLink on Room {
  id
  createdAt
  name
  kind
  archivedAt
  actions {
    sendMessage {
      open
    }
  }
  ...Unread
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
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const SkillsDocument = new TypedDocumentString(`
    query Skills {
  workspace {
    id
    skillsFolder
  }
  skills(first: 200) {
    edges {
      node {
        name
        description
        path
        problem
        project {
          id
          name
        }
      }
    }
    pageInfo {
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<SkillsQuery, SkillsQueryVariables>;
export const TaskSteeringDocument = new TypedDocumentString(`
    query TaskSteering($id: ID!) {
  task(id: $id) {
    id
    actions {
      steer {
        open
      }
    }
    unsentSteering(first: 50) {
      edges {
        node {
          id
          createdAt
          body
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TaskSteeringQuery, TaskSteeringQueryVariables>;
export const SteerTaskDocument = new TypedDocumentString(`
    mutation SteerTask($input: SteerTaskInput!) {
  result: steerTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<SteerTaskMutation, SteerTaskMutationVariables>;
export const DraftMessageDocument = new TypedDocumentString(`
    query DraftMessage($id: ID!) {
  node(id: $id) {
    __typename
    id
    ...SourceMessage
  }
}
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment SourceMessage on Message {
  ...Said
  body
}`) as unknown as TypedDocumentString<DraftMessageQuery, DraftMessageQueryVariables>;
export const DraftIssueDocument = new TypedDocumentString(`
    query DraftIssue($id: ID!) {
  issue(id: $id) {
    id
    number
    title
    actions {
      startTask {
        open
        reason
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DraftIssueQuery, DraftIssueQueryVariables>;
export const DraftIssueChoicesDocument = new TypedDocumentString(`
    query DraftIssueChoices($id: ID!) {
  project(id: $id) {
    id
    issues(states: [OPEN], last: 100) {
      edges {
        node {
          ...IssueRow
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
fragment IssueRow on Issue {
  id
  createdAt
  number
  title
  state
  commentCount
  suggestedGoal
}`) as unknown as TypedDocumentString<DraftIssueChoicesQuery, DraftIssueChoicesQueryVariables>;
export const DraftRevisedDocument = new TypedDocumentString(`
    query DraftRevised($id: ID!) {
  pullRequest(id: $id) {
    id
    number
    title
    actions {
      revise {
        open
        reason
      }
    }
    carriedMessage {
      ...SourceMessage
    }
    task {
      id
      issue {
        id
      }
    }
  }
}
    fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment SourceMessage on Message {
  ...Said
  body
}`) as unknown as TypedDocumentString<DraftRevisedQuery, DraftRevisedQueryVariables>;
export const TaskComposerDocument = new TypedDocumentString(`
    query TaskComposer($id: ID!) {
  room(id: $id) {
    id
    name
    kind
    projects(first: 200) {
      edges {
        node {
          ...ProjectChoice
        }
      }
    }
  }
}
    fragment ProjectChoice on Project {
  id
  createdAt
  name
  defaultBranch
  archivedAt
  actions {
    startTask {
      open
      reason
    }
    createIssue {
      open
    }
  }
  homeRoom {
    id
  }
}`) as unknown as TypedDocumentString<TaskComposerQuery, TaskComposerQueryVariables>;
export const StartComposedTaskDocument = new TypedDocumentString(`
    mutation StartComposedTask($input: StartTaskInput!) {
  result: startTask(input: $input) {
    __typename
    ...Refusal
    ... on Task {
      id
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<StartComposedTaskMutation, StartComposedTaskMutationVariables>;
export const DependableTasksDocument = new TypedDocumentString(`
    query DependableTasks($after: String) {
  tasks(dependable: true, first: 200, after: $after) {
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
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}`) as unknown as TypedDocumentString<DependableTasksQuery, DependableTasksQueryVariables>;
export const TaskChangesDocument = new TypedDocumentString(`
    query TaskChanges($id: ID!, $after: String) {
  task(id: $id) {
    id
    changes(first: 200, after: $after) {
      edges {
        node {
          ...TaskChangeRow
        }
      }
      pageInfo {
        ...LaterPages
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment TaskChangeRow on TaskChange {
  id
  createdAt
  kind
  text
}`) as unknown as TypedDocumentString<TaskChangesQuery, TaskChangesQueryVariables>;
export const DropDependencyDocument = new TypedDocumentString(`
    mutation DropDependency($input: DropDependencyInput!) {
  result: dropDependency(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DropDependencyMutation, DropDependencyMutationVariables>;
export const AmendTaskDocument = new TypedDocumentString(`
    mutation AmendTask($input: AmendTaskInput!) {
  result: amendTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AmendTaskMutation, AmendTaskMutationVariables>;
export const DeliverEditsDocument = new TypedDocumentString(`
    mutation DeliverEdits($input: DeliverEditsInput!) {
  result: deliverEdits(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<DeliverEditsMutation, DeliverEditsMutationVariables>;
export const UseCurrentSettingsDocument = new TypedDocumentString(`
    mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {
  result: useCurrentSettings(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<UseCurrentSettingsMutation, UseCurrentSettingsMutationVariables>;
export const TaskListMembersDocument = new TypedDocumentString(`
    query TaskListMembers($after: String) {
  rooms(first: 200, after: $after) {
    edges {
      node {
        id
        name
        members(first: 200) {
          edges {
            node {
              ...Author
            }
          }
        }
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
fragment Author on Member {
  id
  name
  agent {
    id
    role
  }
}`) as unknown as TypedDocumentString<TaskListMembersQuery, TaskListMembersQueryVariables>;
export const TaskListDocument = new TypedDocumentString(`
    query TaskList($states: [TaskState!], $inMergeQueue: Boolean, $memberId: ID, $projectId: ID, $before: String) {
  tasks(
    states: $states
    inMergeQueue: $inMergeQueue
    memberId: $memberId
    projectId: $projectId
    last: 100
    before: $before
  ) {
    edges {
      node {
        ...TaskSummary
      }
    }
    pageInfo {
      ...EarlierPages
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskRow on Task {
  id
  createdAt
  number
  title
  ...TaskStanding
  needsUser
  project {
    id
    name
  }
  member {
    id
    name
  }
}
fragment TaskSummary on Task {
  ...TaskRow
  reason
  earlyEnd
  responseCount
  configuration {
    developer {
      providerName
      modelName
    }
  }
  pullRequest {
    id
    number
  }
}`) as unknown as TypedDocumentString<TaskListQuery, TaskListQueryVariables>;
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
    ...TaskSources
    gates(first: 50) {
      edges {
        node {
          ...GateCard
        }
      }
    }
  }
}
    fragment Attached on AttachmentConnection {
  edges {
    node {
      ...AttachedFile
    }
  }
}
fragment AttachedFile on Attachment {
  id
  name
  mediaType
  sizeBytes
  downloadUrl
}
fragment DeliveryInspection on Delivery {
  id
  syntax {
    clean
    parsedFiles
    excludedFiles
    unparsedPaths
    errorCount
    errors {
      path
      line
      message
    }
  }
  flags {
    kind
    message
  }
}
fragment TaskCleanup on Task {
  id
  revision
  number
  branches {
    ref
    undelivered
  }
  cleanup {
    state
    sizeBytes
    error
    createdAt
  }
  actions {
    abandon {
      open
    }
    cleanUp {
      open
    }
  }
}
fragment BrowsedPull on PullRequest {
  id
  project {
    id
  }
  delivery {
    id
    commit
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        commit
      }
    }
  }
}
fragment GateCard on Gate {
  id
  createdAt
  revision
  kind
  subject
  detail
  choices {
    key
    label
    approves
  }
  run {
    id
    member {
      id
      name
    }
  }
  task {
    ...TaskHeading
  }
}
fragment IntegrationCard on Integration {
  id
  revision
  number
  state
  targetCommit
  worktreePath
  resolvedBy
  conflictCount
  conflicts(first: 200) {
    edges {
      node {
        path
        kind
      }
    }
  }
  delivery {
    id
    number
    baseCommit
  }
  candidate {
    id
    commit
  }
  actions {
    freeze {
      open
    }
    resolve {
      open
    }
    cancel {
      open
    }
  }
}
fragment QueueStatus on QueueEntry {
  id
  state
  reason
  project {
    id
  }
  delivery {
    id
  }
  actions {
    leave {
      open
    }
    resume {
      open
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
  createdAt
  run {
    id
    createdAt
    endedAt
  }
  baseResult
  baseRun {
    id
    endedAt
  }
}
fragment DeliveryChecks on Delivery {
  id
  commit
  ...DeliveryInspection
  pullRequest {
    id
  }
  checkActions {
    rerun {
      open
      reason
    }
    decide {
      open
      reason
    }
  }
  earlierChecks(last: 50) {
    edges {
      node {
        ...CheckRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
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
fragment CopiedFiles on PullRequest {
  id
  copies(last: 200) {
    edges {
      node {
        id
        path
        sourcePath
        sourceCommit
        sha256
        sourceProject {
          id
          name
        }
      }
    }
  }
}
fragment DeliveryEvidence on Delivery {
  number
  commit
  baseCommit
  summary
  ...Evidence
  ...DeliveryChecks
  review {
    ...ReviewReport
  }
  reviews(last: 200) {
    edges {
      node {
        ...ReviewReport
      }
    }
  }
}
fragment PullRequestPane on PullRequest {
  ...PullActions
  ...CopiedFiles
  ...BrowsedPull
  actions {
    requestReview {
      open
      reason
    }
  }
  delivery {
    ...DeliveryEvidence
  }
  deliveries(last: 200) {
    edges {
      node {
        id
        number
        origin
        withdrawn
        commit
        baseCommit
        review {
          id
          outdated
        }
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
  ...DeliveryInspection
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
  nextMove
  targetBranch
  delivery {
    id
    commit
    baseCommit
    verification
  }
  project {
    id
    latestVersion {
      id
    }
  }
  integration {
    ...IntegrationCard
  }
  queueEntry {
    ...QueueStatus
  }
  actions {
    mergeWhenReady {
      open
      reason
    }
    integrate {
      open
      reason
    }
    accept {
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
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
  createdAt
  commit
  verdict
  outdated
  summary
  limitations
  instructions
  attachments {
    ...Attached
  }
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
fragment UnsettledRun on Run {
  id
  createdAt
  kind
  command
  member {
    id
    name
  }
  task {
    ...TaskHeading
    revision
  }
  recovery {
    state
    processes {
      pid
      command
      createdAt
      alive
    }
    actions {
      reattach {
        open
        reason
      }
      cancel {
        open
        reason
      }
      retry {
        open
        reason
      }
      abandon {
        open
        reason
      }
    }
  }
}
fragment TaskDependencies on Task {
  id
  project {
    id
  }
  dependencies(first: 10) {
    edges {
      node {
        ...TaskStanding
        number
        title
        project {
          id
          name
        }
      }
    }
  }
}
fragment Profile on FrozenProfile {
  name
  modelName
  providerName
  instructions
}
fragment TaskDetails on Task {
  id
  createdAt
  state
  goal
  summary
  responseCount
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
    copiedFiles
    checkCommands
    allowCommands
  }
}
fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment TaskStanding on Task {
  id
  state
  stage
  needKind
  queueState
  landing
}
fragment TaskOutcome on Task {
  id
  revision
  number
  title
  ...TaskStanding
  heldStage
  runningSince
  reason
  earlyEnd
  actions {
    cancel {
      open
    }
    retry {
      open
      reason
    }
    dropDependency {
      open
    }
  }
  project {
    id
    actions {
      startTask {
        reason
      }
    }
  }
  ...TaskWait
  ...TaskDependencies
  ...TaskTools
  unsettledRun {
    ...UnsettledRun
  }
  pullRequest {
    ...PullRequestPane
  }
}
fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment SourceMessage on Message {
  ...Said
  body
}
fragment Revisions on PullRequest {
  id
  number
  revisedBy(first: 50) {
    edges {
      node {
        id
        number
        title
      }
    }
  }
}
fragment TaskSources on Task {
  id
  attachedMessage {
    ...SourceMessage
  }
  issue {
    id
    number
    title
    project {
      id
    }
  }
  revises {
    id
    pullRequest {
      id
      number
      title
      task {
        id
      }
    }
  }
  pullRequest {
    ...Revisions
  }
}
fragment TaskTools on Task {
  id
  worktreePath
  ...TaskCleanup
  configuration {
    ownCheckCommands
  }
  actions {
    amend {
      open
    }
    deliverEdits {
      open
    }
    useCurrentSettings {
      open
    }
  }
  room {
    id
    actions {
      sendMessage {
        open
      }
    }
  }
  project {
    id
    homeRoom {
      id
    }
  }
  pullRequest {
    ...Revisable
    integration {
      id
      actions {
        resolve {
          open
        }
      }
    }
  }
}
fragment Revisable on PullRequest {
  id
  actions {
    revise {
      open
      reason
    }
  }
}
fragment TaskWait on Task {
  id
  waitingFor
  remedies
}`) as unknown as TypedDocumentString<TaskPaneQuery, TaskPaneQueryVariables>;
export const AddDeveloperForTaskDocument = new TypedDocumentString(`
    mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {
  result: addDeveloperForTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<AddDeveloperForTaskMutation, AddDeveloperForTaskMutationVariables>;
export const RaiseLimitsForTaskDocument = new TypedDocumentString(`
    mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {
  result: raiseLimitsForTask(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RaiseLimitsForTaskMutation, RaiseLimitsForTaskMutationVariables>;
export const ProjectTimelineDocument = new TypedDocumentString(`
    query ProjectTimeline($id: ID!, $until: ID, $before: String) {
  project(id: $id) {
    id
    timeline(until: $until, last: 100, before: $before) {
      ...TimelinePage
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment TimelineRow on TimelineEntry {
  id
  createdAt
  kind
  title
  text
  viaToken {
    ...ViaToken
  }
  task {
    id
    number
  }
  message {
    ...Said
  }
  version {
    id
    number
    project {
      id
    }
  }
  issue {
    id
    project {
      id
    }
  }
}
fragment TimelinePage on TimelineEntryConnection {
  edges {
    node {
      ...TimelineRow
    }
  }
  pageInfo {
    ...EarlierPages
  }
}
fragment ViaToken on Token {
  id
  name
}`) as unknown as TypedDocumentString<ProjectTimelineQuery, ProjectTimelineQueryVariables>;
export const TaskTimelineDocument = new TypedDocumentString(`
    query TaskTimeline($id: ID!, $before: String) {
  task(id: $id) {
    id
    timeline(last: 100, before: $before) {
      ...TimelinePage
    }
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment Said on Message {
  id
  authorKind
  member {
    id
    name
  }
  room {
    id
    name
  }
}
fragment TimelineRow on TimelineEntry {
  id
  createdAt
  kind
  title
  text
  viaToken {
    ...ViaToken
  }
  task {
    id
    number
  }
  message {
    ...Said
  }
  version {
    id
    number
    project {
      id
    }
  }
  issue {
    id
    project {
      id
    }
  }
}
fragment TimelinePage on TimelineEntryConnection {
  edges {
    node {
      ...TimelineRow
    }
  }
  pageInfo {
    ...EarlierPages
  }
}
fragment ViaToken on Token {
  id
  name
}`) as unknown as TypedDocumentString<TaskTimelineQuery, TaskTimelineQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($input: CreateTokenInput!) {
  result: createToken(input: $input) {
    __typename
    ...Refusal
    ... on CreatedToken {
      secret
    }
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const TokensDocument = new TypedDocumentString(`
    query Tokens {
  tokens(first: 200) {
    edges {
      node {
        ...TokenRow
      }
    }
  }
}
    fragment TokenRow on Token {
  id
  createdAt
  name
  scopes
}`) as unknown as TypedDocumentString<TokensQuery, TokensQueryVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($input: RevokeTokenInput!) {
  result: revokeToken(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const ParticipationSettingsDocument = new TypedDocumentString(`
    query ParticipationSettings {
  workspace {
    ...ParticipationModel
  }
}
    fragment ParticipationModel on Workspace {
  id
  participationModel {
    id
  }
}`) as unknown as TypedDocumentString<ParticipationSettingsQuery, ParticipationSettingsQueryVariables>;
export const StopTopicDocument = new TypedDocumentString(`
    mutation StopTopic($input: StopTopicInput!) {
  result: stopTopic(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<StopTopicMutation, StopTopicMutationVariables>;
export const ContinueTopicDocument = new TypedDocumentString(`
    mutation ContinueTopic($input: ContinueTopicInput!) {
  result: continueTopic(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<ContinueTopicMutation, ContinueTopicMutationVariables>;
export const TopicParticipantsDocument = new TypedDocumentString(`
    query TopicParticipants($id: ID!) {
  topic(id: $id) {
    id
    ...TopicParticipants
  }
}
    fragment ParticipantRow on Participant {
  member {
    id
    name
  }
  responses {
    used
    limit
  }
  latestTurn {
    actions {
      retry {
        open
      }
    }
    ...TurnRow
  }
}
fragment TopicParticipants on Topic {
  id
  participants(first: 200) {
    edges {
      node {
        ...ParticipantRow
      }
    }
  }
}
fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`) as unknown as TypedDocumentString<TopicParticipantsQuery, TopicParticipantsQueryVariables>;
export const RetryTurnDocument = new TypedDocumentString(`
    mutation RetryTurn($input: RetryTurnInput!) {
  result: retryTurn(input: $input) {
    __typename
    ...Refusal
  }
}
    fragment Refusal on Error {
  message
}`) as unknown as TypedDocumentString<RetryTurnMutation, RetryTurnMutationVariables>;
export const TopicTurnsDocument = new TypedDocumentString(`
    query TopicTurns($id: ID!, $before: String) {
  topic(id: $id) {
    id
    turns(last: 50, before: $before) {
      edges {
        node {
          ...TurnRow
        }
      }
      pageInfo {
        ...EarlierPages
      }
    }
    ...TopicStanding
    ...TopicParticipants
  }
}
    fragment EarlierPages on PageInfo {
  hasPreviousPage
  startCursor
}
fragment TopicStanding on Topic {
  id
  revision
  mode
  state
  reason
  responses {
    used
    limit
  }
  participationChecks {
    used
    limit
  }
  rounds {
    used
    limit
  }
  actions {
    stop {
      open
    }
    continue {
      open
      reason
    }
  }
}
fragment ParticipantRow on Participant {
  member {
    id
    name
  }
  responses {
    used
    limit
  }
  latestTurn {
    actions {
      retry {
        open
      }
    }
    ...TurnRow
  }
}
fragment TopicParticipants on Topic {
  id
  participants(first: 200) {
    edges {
      node {
        ...ParticipantRow
      }
    }
  }
}
fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`) as unknown as TypedDocumentString<TopicTurnsQuery, TopicTurnsQueryVariables>;
export const TurnDocument = new TypedDocumentString(`
    query Turn($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Turn {
      ...TurnRow
    }
  }
}
    fragment TurnRow on Turn {
  id
  createdAt
  kind
  status
  reason
  attempts
  member {
    id
    name
  }
  run {
    id
    createdAt
    status
  }
}`) as unknown as TypedDocumentString<TurnQuery, TurnQueryVariables>;
export const TurnActivityDocument = new TypedDocumentString(`
    query TurnActivity($id: ID!, $after: String) {
  node(id: $id) {
    __typename
    id
    ... on Run {
      activities(first: 200, after: $after) {
        edges {
          node {
            ...ActivityRow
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
}`) as unknown as TypedDocumentString<TurnActivityQuery, TurnActivityQueryVariables>;
export const RunCallsDocument = new TypedDocumentString(`
    query RunCalls($id: ID!, $after: String) {
  node(id: $id) {
    __typename
    id
    ... on Run {
      calls(first: 200, after: $after) {
        edges {
          node {
            ...CallRow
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
fragment CallRow on ModelCall {
  id
  createdAt
  outcome
  problem
  providerName
  modelName
  servedModel
  responseId
  finishReason
  inputTokens
  cachedTokens
  outputTokens
  estimated
  cost
  durationMs
}`) as unknown as TypedDocumentString<RunCallsQuery, RunCallsQueryVariables>;
export const RawResponseDocument = new TypedDocumentString(`
    query RawResponse($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on ModelCall {
      rawResponse
    }
  }
}
    `) as unknown as TypedDocumentString<RawResponseQuery, RawResponseQueryVariables>;
export const TaskBudgetSettingDocument = new TypedDocumentString(`
    query TaskBudgetSetting {
  workspace {
    ...TaskBudget
  }
}
    fragment TaskBudget on Workspace {
  id
  revision
  taskTokenBudget
}`) as unknown as TypedDocumentString<TaskBudgetSettingQuery, TaskBudgetSettingQueryVariables>;
export const UsageTotalsDocument = new TypedDocumentString(`
    query UsageTotals($by: UsageGrouping!, $days: Int!) {
  usage(by: $by, days: $days, last: 200) {
    edges {
      node {
        ...UsageRow
      }
    }
    pageInfo {
      hasPreviousPage
    }
  }
}
    fragment TaskHeading on Task {
  id
  number
  title
  project {
    id
    name
  }
}
fragment Spend on Usage {
  calls
  inputTokens
  cachedTokens
  outputTokens
  durationMs
  cost
}
fragment UsageRow on UsageGroup {
  day
  agent {
    id
    name
  }
  room {
    id
    name
  }
  project {
    id
    name
  }
  task {
    ...TaskHeading
  }
  usage {
    ...Spend
    unpricedCalls
  }
}`) as unknown as TypedDocumentString<UsageTotalsQuery, UsageTotalsQueryVariables>;
export const ComparedPatchDocument = new TypedDocumentString(`
    query ComparedPatch($id: ID!, $from: String!, $to: String!, $path: String!, $slice: Int!, $reveal: [LineRange!]) {
  project(id: $id) {
    id
    comparison(from: $from, to: $to) {
      patch(path: $path, slice: $slice, reveal: $reveal) {
        ...ShownPatch
      }
    }
  }
}
    fragment ChangedFile on ChangedFile {
  path
  previousPath
  status
  additions
  deletions
  binary
}
fragment ShownPatch on Patch {
  file {
    ...ChangedFile
  }
  sizes {
    beforeBytes
    afterBytes
    tooLarge
  }
  text
  truncated
  slice
  sliceCount
  gaps {
    from
    to
  }
}`) as unknown as TypedDocumentString<ComparedPatchQuery, ComparedPatchQueryVariables>;
export const ComparedFilesDocument = new TypedDocumentString(`
    query ComparedFiles($id: ID!, $from: String!, $to: String!, $search: String!, $after: String) {
  project(id: $id) {
    id
    comparison(from: $from, to: $to) {
      fileCount
      files(first: 200, after: $after, query: $search) {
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
}`) as unknown as TypedDocumentString<ComparedFilesQuery, ComparedFilesQueryVariables>;
export const OutsideCommitsDocument = new TypedDocumentString(`
    query OutsideCommits($id: ID!, $number: Int!, $latest: Boolean!, $listed: Boolean!, $after: String) {
  project(id: $id) {
    id
    outsideCommits @include(if: $latest) {
      ...OutsidePage
    }
    version(number: $number) @skip(if: $latest) {
      id
      outsideCommits {
        ...OutsidePage
      }
    }
  }
}
    fragment LaterPages on PageInfo {
  hasNextPage
  endCursor
}
fragment OutsideSummary on OutsideCommits {
  available
  count
  rewritten
}
fragment OutsidePage on OutsideCommits {
  ...OutsideSummary
  commits(first: 200, after: $after) @include(if: $listed) {
    edges {
      node {
        commit
        subject
        author
        authoredAt
      }
    }
    pageInfo {
      ...LaterPages
    }
  }
}`) as unknown as TypedDocumentString<OutsideCommitsQuery, OutsideCommitsQueryVariables>;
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
  branch
  commit
  available
  followsOutsideCommits
  pullRequest {
    id
    number
    title
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const VersionDocument = new TypedDocumentString(`
    query Version($id: ID!, $number: Int!) {
  project(id: $id) {
    id
    version(number: $number) {
      ...VersionRow
      ...VersionReceipt
    }
  }
}
    fragment VersionReceipt on Version {
  id
  createdAt
  number
  branch
  commit
  noteProblem
  actions {
    revert {
      open
      reason
    }
  }
  receipt {
    models {
      name
      calls
      inputTokens
      outputTokens
      estimated
    }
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
fragment VersionRow on Version {
  id
  createdAt
  number
  branch
  commit
  available
  followsOutsideCommits
  pullRequest {
    id
    number
    title
    task {
      id
    }
  }
}`) as unknown as TypedDocumentString<VersionQuery, VersionQueryVariables>;