import { short } from "../../git-engine/naming.ts";
import { noticeText } from "../rooms/notice.ts";
import { among, type Entity } from "../store/entity.ts";
import type { Event } from "../store/tables.ts";
import type { Reader } from "../store/transaction.ts";
import { Comments } from "../tables/comments.ts";
import { IssueComments, Issues } from "../tables/issues.ts";
import { type Message, Messages } from "../tables/messages.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries, PullRequests, Reviews } from "../tables/pulls.ts";
import { type TaskChange, TaskChanges } from "../tables/task-changes.ts";
import { Tasks } from "../tables/tasks.ts";
import { Versions } from "../tables/versions.ts";

/** What happened, and the words that went with it. */
type Told = [title: string, text?: string | null];

/** Loads the nodes of some events of one kind, and tells each event. */
type Teller = (reader: Reader, events: Event[]) => (event: Event) => Told;

function from<Row extends { id: number }>(entity: Entity<Row>, tell: (row: Row, event: Event) => Told): Teller {
  return (reader, events) => {
    const ids = events.map(({ nodeId }) => nodeId);
    const rows = new Map(entity.where(reader, among(entity.table.id, ids)).map((row) => [row.id, row]));

    return (event) => tell(rows.get(event.nodeId) as Row, event);
  };
}

const plain =
  (title: string): Teller =>
  () =>
  ({ detail }) => [title, detail];
const ofPull = (verb: string) => from(PullRequests, ({ number, title }) => [`Pull request #${number} ${verb}`, title]);
const ofMessage = (title: string) => from(Messages, (message) => [title, preview(message)]);
const ofIssue = (verb: string) =>
  from(Issues, ({ number, title }, { detail }) => [`Issue #${number} ${verb}`, detail ?? title]);

/** Takes out the Markdown that the server writes: a lead in bold, and the escapes in its own lines. */
function preview({ authorKind, body }: Message): string {
  const text = body.replace(/^\*\*(.+?)\*\*/, "$1");

  return authorKind === "SERVER" ? noticeText(text) : text;
}

const CHANGES: Record<TaskChange["kind"], string> = {
  AMENDED: "Amended",
  REASSIGNED: "Reassigned",
  SETTINGS_REFRESHED: "Settings refreshed",
  DEPENDENCY_DROPPED: "Dependency dropped",
};

const VERDICTS = { APPROVE: "Review approved", REQUEST_CHANGES: "Review requested changes" };

/** The kinds of event that a timeline shows. The rest is progress, which a task's activity tells better. */
export const tellers: Record<string, Teller> = {
  "project.created": from(Projects, ({ name }) => ["Project added", name]),
  "project.archived": plain("Project archived"),
  "project.restored": plain("Project restored"),
  "version.created": from(Versions, ({ number, branch, commit }) => [
    `Version v${number}`,
    `${short(commit)} on ${branch}`,
  ]),

  "issue.created": ofIssue("opened"),
  "issue.linked": ofIssue("linked"),
  "issue.closed": ofIssue("closed"),
  "issue.reopened": ofIssue("reopened"),
  "issueComment.created": from(IssueComments, ({ body }) => ["Comment on an issue", body]),

  "message.created": ofMessage("Message"),
  "message.assigned": ofMessage("Asked for"),
  "message.attached": ofMessage("Source attached"),

  "task.created": from(Tasks, ({ title }) => ["Task created", title]),
  "task.waitingForDependency": plain("Waiting for a dependency"),
  "task.needsApproval": plain("Approval needed"),
  "task.needsAnswer": plain("Question asked"),
  "task.needsInput": plain("Decision needed"),
  "task.awaitingAcceptance": plain("Ready to merge"),
  "task.failed": plain("Task failed"),
  "task.cancelled": plain("Task cancelled"),
  "task.abandoned": plain("Task abandoned"),
  "task.recoveryRequired": plain("Recovery needed"),
  "task.cleanedUp": plain("Cleaned up"),
  "taskChange.created": from(TaskChanges, ({ kind, text }) => [CHANGES[kind], text]),

  "delivery.created": from(Deliveries, ({ number, commit, summary }) => [
    `Delivery ${number} at ${short(commit)}`,
    summary,
  ]),
  "review.created": from(Reviews, ({ verdict, summary }) => [verdict ? VERDICTS[verdict] : "Review invalid", summary]),
  "comment.created": from(Comments, ({ body, deleted }) => (deleted ? ["Comment, since deleted"] : ["Comment", body])),
  "integration.created": plain("Integration started"),

  "pullRequest.created": ofPull("opened"),
  "pullRequest.changesRequested": ofPull("sent back"),
  "pullRequest.reviewRequested": ofPull("sent for another review"),
  "pullRequest.accepted": ofPull("accepted"),
  "pullRequest.closed": ofPull("closed"),
  "pullRequest.reopened": ofPull("reopened"),
  "pullRequest.merged": ofPull("merged"),
};
