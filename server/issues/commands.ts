import { InvalidInputError } from "../errors.ts";
import { optionalText, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { requireActive } from "../projects/archive.ts";
import type { RevisedInput } from "../store/entity.ts";
import { nextNumber } from "../store/numbering.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { type Issue, type IssueComment, IssueComments, Issues, issues } from "../tables/issues.ts";
import { Projects } from "../tables/projects.ts";
import { PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";
import { type IssueRefusals, issueRefusals } from "./actions.ts";

export interface CreateIssueInput {
  projectId: number;
  title: string;
  body?: string | null;
}

export interface UpdateIssueInput extends RevisedInput {
  title?: string | null;
  body?: string | null;
}

export function createIssue(tx: Transaction, input: CreateIssueInput): Issue {
  const project = Projects.get(tx, input.projectId);
  requireActive(project);

  return Issues.create(
    tx,
    {
      projectId: project.id,
      number: nextNumber(tx, issues, project.id),
      title: requireTitle(input.title),
      body: requireBody(input.body ?? ""),
      state: "OPEN",
    },
    "issue.created",
  );
}

export function updateIssue(tx: Transaction, input: UpdateIssueInput): Issue {
  const issue = issueFor(tx, input, "edit");
  const changes = { title: requireTitle(input.title ?? issue.title), body: requireBody(input.body ?? issue.body) };

  return Issues.revise(tx, issue.id, changes, "issue.updated");
}

export function closeIssue(tx: Transaction, input: RevisedInput): Issue {
  return Issues.revise(tx, issueFor(tx, input, "close").id, { state: "CLOSED", closedAt: tx.now }, "issue.closed");
}

export function reopenIssue(tx: Transaction, input: RevisedInput): Issue {
  const changes = { state: "OPEN", closedAt: null, closedByPullRequestId: null } as const;

  return Issues.revise(tx, issueFor(tx, input, "reopen").id, changes, "issue.reopened");
}

export function commentOnIssue(tx: Transaction, input: { issueId: number; body: string }): IssueComment {
  const { id: issueId, projectId } = issueFor(tx, { id: input.issueId }, "comment");
  const body = requireText("body", input.body, limits.maxCommentChars);

  return IssueComments.create(tx, { projectId, issueId, body }, "issueComment.created");
}

/** A merge closes its task's issue, in the transaction that records it. */
export const issueReactions: Reaction[] = [{ on: ["pullRequest.merged"], react: closeResolvedIssue }];

function closeResolvedIssue(tx: Transaction, pullRequestId: number): void {
  const pull = PullRequests.get(tx, pullRequestId);
  const { issueId } = Tasks.get(tx, pull.taskId);
  if (issueId === null || Issues.get(tx, issueId).state === "CLOSED") return;

  Issues.revise(
    tx,
    issueId,
    { state: "CLOSED", closedAt: tx.now, closedByPullRequestId: pull.id },
    { kind: "issue.closed", taskId: pull.taskId, detail: `Pull request #${pull.number} resolved it.` },
  );
}

function issueFor(reader: Reader, input: RevisedInput, action: keyof IssueRefusals): Issue {
  const issue = Issues.getRevised(reader, input);
  requireOpen(issueRefusals(issue, Projects.get(reader, issue.projectId))[action]);

  return issue;
}

function requireTitle(value: string): string {
  const title = requireText("title", value.trim(), limits.maxIssueTitleChars);
  if (/\p{Cc}/u.test(title)) throw new InvalidInputError("title", "The title must be one line of plain text.");

  return title;
}

function requireBody(value: string): string {
  return optionalText("body", value, limits.maxIssueBodyChars) ?? "";
}
