import { type Agent, Agents } from "../server/tables/agents.ts";
import {
  type Agreement,
  type AgreementNotice,
  AgreementNotices,
  Agreements,
  type AgreementVersion,
  AgreementVersions,
} from "../server/tables/agreements.ts";
import { type Attachment, Attachments } from "../server/tables/attachments.ts";
import { FileCopies, type FileCopy, type Star, Stars } from "../server/tables/catalog.ts";
import { type Comment, Comments } from "../server/tables/comments.ts";
import { type Compression, Compressions, type ContextSnapshot, ContextSnapshots } from "../server/tables/context.ts";
import { type Notification, Notifications } from "../server/tables/inbox.ts";
import { type Integration, Integrations, QueueEntries, type QueueEntry } from "../server/tables/integrations.ts";
import { type Issue, type IssueComment, IssueComments, Issues } from "../server/tables/issues.ts";
import { type McpServer, McpServers } from "../server/tables/mcp-servers.ts";
import { type Message, Messages } from "../server/tables/messages.ts";
import { type ModelCall, ModelCalls } from "../server/tables/model-calls.ts";
import { type Model, Models, type Provider, Providers } from "../server/tables/models.ts";
import { type Project, Projects } from "../server/tables/projects.ts";
import { type Proposal, Proposals } from "../server/tables/proposals.ts";
import {
  type Check,
  Checks,
  Deliveries,
  type Delivery,
  type PullRequest,
  PullRequests,
  type Review,
  Reviews,
} from "../server/tables/pulls.ts";
import { type Request, type RequestAddition, RequestAdditions, Requests } from "../server/tables/requests.ts";
import { type Member, Members, type Room, Rooms } from "../server/tables/rooms.ts";
import { Activities, type Activity, type Gate, Gates, type Run, Runs } from "../server/tables/runs.ts";
import { type Steering, Steerings } from "../server/tables/steerings.ts";
import { type TaskChange, TaskChanges } from "../server/tables/task-changes.ts";
import { type Task, Tasks } from "../server/tables/tasks.ts";
import { type Token, Tokens } from "../server/tables/tokens.ts";
import { type Topic, Topics } from "../server/tables/topics.ts";
import { type Turn, Turns } from "../server/tables/turns.ts";
import { type Version, Versions } from "../server/tables/versions.ts";
import { type Workspace, Workspaces } from "../server/tables/workspace.ts";
import { type NodeRef, nodeType } from "./node-type.ts";

export const ActivityType: NodeRef<Activity> = nodeType(Activities);
export const AgentType: NodeRef<Agent> = nodeType(Agents);
export const AgreementType: NodeRef<Agreement> = nodeType(Agreements);
export const AgreementNoticeType: NodeRef<AgreementNotice> = nodeType(AgreementNotices);
export const AgreementVersionType: NodeRef<AgreementVersion> = nodeType(AgreementVersions);
export const AttachmentType: NodeRef<Attachment> = nodeType(Attachments);
export const CheckType: NodeRef<Check> = nodeType(Checks);
export const CommentType: NodeRef<Comment> = nodeType(Comments);
export const CompressionType: NodeRef<Compression> = nodeType(Compressions);
export const ContextSnapshotType: NodeRef<ContextSnapshot> = nodeType(ContextSnapshots);
export const DeliveryType: NodeRef<Delivery> = nodeType(Deliveries);
export const FileCopyType: NodeRef<FileCopy> = nodeType(FileCopies);
export const GateType: NodeRef<Gate> = nodeType(Gates);
export const McpServerType: NodeRef<McpServer> = nodeType(McpServers);
export const IntegrationType: NodeRef<Integration> = nodeType(Integrations);
export const IssueType: NodeRef<Issue> = nodeType(Issues);
export const IssueCommentType: NodeRef<IssueComment> = nodeType(IssueComments);
export const MemberType: NodeRef<Member> = nodeType(Members);
export const MessageType: NodeRef<Message> = nodeType(Messages);
export const ModelCallType: NodeRef<ModelCall> = nodeType(ModelCalls);
export const ModelType: NodeRef<Model> = nodeType(Models);
export const NotificationType: NodeRef<Notification> = nodeType(Notifications);
export const ProjectType: NodeRef<Project> = nodeType(Projects);
export const ProposalType: NodeRef<Proposal> = nodeType(Proposals);
export const ProviderType: NodeRef<Provider> = nodeType(Providers);
export const PullRequestType: NodeRef<PullRequest> = nodeType(PullRequests);
export const QueueEntryType: NodeRef<QueueEntry> = nodeType(QueueEntries);
export const RequestType: NodeRef<Request> = nodeType(Requests);
export const RequestAdditionType: NodeRef<RequestAddition> = nodeType(RequestAdditions);
export const ReviewType: NodeRef<Review> = nodeType(Reviews);
export const RoomType: NodeRef<Room> = nodeType(Rooms);
export const RunType: NodeRef<Run> = nodeType(Runs);
export const TaskChangeType: NodeRef<TaskChange> = nodeType(TaskChanges);
export const StarType: NodeRef<Star> = nodeType(Stars);
export const SteeringType: NodeRef<Steering> = nodeType(Steerings);
export const TaskType: NodeRef<Task> = nodeType(Tasks);
export const TokenType: NodeRef<Token> = nodeType(Tokens);
export const TopicType: NodeRef<Topic> = nodeType(Topics);
export const TurnType: NodeRef<Turn> = nodeType(Turns);
export const VersionType: NodeRef<Version> = nodeType(Versions);
export const WorkspaceType: NodeRef<Workspace> = nodeType(Workspaces);
