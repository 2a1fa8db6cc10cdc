import { postMessage } from "../rooms/messages.ts";
import { notice } from "../rooms/notice.ts";
import { generalRoom } from "../rooms/queries.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { Issues, issueMessages } from "../tables/issues.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries, PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { Versions } from "../tables/versions.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { headline } from "./headline.ts";

/** General gets a line for each milestone in any project. */
export const generalReactions: Reaction[] = [
  { on: ["task.created"], react: (tx, id) => tellOfTask(tx, id, `was started: ${Tasks.get(tx, id).title}`) },
  { on: ["task.failed"], react: (tx, id) => tellOfTask(tx, id, `failed. ${Tasks.get(tx, id).reason ?? ""}`) },
  { on: ["delivery.created"], react: tellOfDelivery },
  { on: ["version.created"], react: tellOfVersion },
  { on: ["issue.created"], react: (tx, id) => tellOfIssue(tx, id, "opened") },
  { on: ["issue.closed"], react: (tx, id) => tellOfIssue(tx, id, "closed") },
  { on: ["issue.reopened"], react: (tx, id) => tellOfIssue(tx, id, "reopened") },
];

function tellOfDelivery(tx: Transaction, id: number): void {
  const { taskId, pullRequestId, origin, summary } = Deliveries.get(tx, id);
  if (origin === "INTEGRATION") return;

  tellOfTask(tx, taskId, `delivered to pull request #${PullRequests.get(tx, pullRequestId).number}. ${summary}`);
}

function tellOfVersion(tx: Transaction, id: number): void {
  const { pullRequestId, branch, number } = Versions.get(tx, id);
  if (pullRequestId === null) return;

  const { taskId, title } = PullRequests.get(tx, pullRequestId);
  tellOfTask(tx, taskId, `landed on ${branch} as v${number}: ${title}`);
}

function tellOfTask(tx: Transaction, taskId: number, news: string): void {
  const task = Tasks.get(tx, taskId);
  const roomId = generalRoom(tx).id;

  // A task that was asked for in General tells all there already.
  if (task.roomId === roomId) return;

  const subject = Projects.get(tx, task.projectId).name;
  postTaskMessage(tx, task, { roomId, subject, body: headline(`Task ${task.number} ${news}`), activity: true });
}

function tellOfIssue(tx: Transaction, issueId: number, verb: string): void {
  const { projectId, number, title } = Issues.get(tx, issueId);
  const body = notice(headline(`Issue #${number} was ${verb}: ${title}`), Projects.get(tx, projectId).name);
  const message = postMessage(tx, {
    roomId: generalRoom(tx).id,
    projectId,
    author: { kind: "SERVER" },
    body,
    activity: true,
  });

  tx.db.insert(issueMessages).values({ messageId: message.id, issueId }).run();
}
