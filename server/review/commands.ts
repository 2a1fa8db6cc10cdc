import { and, eq, ne } from "drizzle-orm";
import { requireAttachments } from "../attachments/attachments.ts";
import { InvalidInputError } from "../errors.ts";
import { optionalText } from "../input.ts";
import { limits } from "../limits.ts";
import { factsFor } from "../pulls/commands.ts";
import { memberInRole, roleRefusal } from "../rooms/queries.ts";
import { among, type RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type PullRequest, PullRequests } from "../tables/pulls.ts";
import { type Member, Members, members, Rooms } from "../tables/rooms.ts";
import { Runs, runs } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { lineageOf } from "../tasks/revisions.ts";
import { enqueueStage, reviewStage } from "../tasks/stages.ts";
import { moveTask } from "../tasks/states.ts";
import { profileOf } from "../team/profiles.ts";

export interface RequestReviewInput extends RevisedInput {
  memberId?: number | null;
  instructions?: string | null;
  attachmentIds?: number[] | null;
}

/** Has the current delivery reviewed again. The task is at work until that review is in, so nothing can merge it. */
export function requestReview(tx: Transaction, input: RequestReviewInput): PullRequest {
  const { pull, task, delivery } = factsFor(tx, input, "requestReview");
  const attachmentIds = requireAttachments(tx, input.attachmentIds);
  const instructions = optionalText("instructions", input.instructions, limits.maxMessageChars);

  const memberId = input.memberId ?? task.configuration.reviewer?.memberId;
  const member =
    memberId === undefined
      ? memberInRole(tx, Rooms.get(tx, task.roomId), "REVIEWER", task.projectId)
      : Members.get(tx, memberId);
  const refusal = reviewerRefusal(tx, task, member);
  if (refusal) throw new InvalidInputError("memberId", refusal);

  const request = { reviewer: profileOf(tx, member), instructions, attachmentIds };
  enqueueStage(tx, moveTask(tx, task.id, "rework"), reviewStage, { deliveryId: delivery.id, request });
  postTaskMessage(tx, task, { body: `Task ${task.number}: You asked ${member.name} for another review.` });

  return PullRequests.revise(tx, pull.id, { acceptedCommit: null }, "pullRequest.reviewRequested");
}

export function possibleReviewers(reader: Reader, task: Task): Member[] {
  return Members.where(reader, eq(members.roomId, task.roomId)).filter(
    (member) => reviewerRefusal(reader, task, member) === null,
  );
}

/** Whether a member had a hand in a task's files, be it before a reassignment or in the work that it revises. */
export function isAuthor(reader: Reader, task: Task, memberId: number): boolean {
  const taskIds = lineageOf(reader, task).map(({ id }) => id);
  const wrote = and(among(runs.taskId, taskIds), eq(runs.memberId, memberId), ne(runs.kind, "REVIEW"));

  return memberId === task.memberId || Runs.last(reader, wrote) !== undefined;
}

function reviewerRefusal(reader: Reader, task: Task, member: Member): string | null {
  if (member.roomId !== task.roomId) return `${member.name} is not in this task's room. Choose a member who is.`;
  if (isAuthor(reader, task, member.id)) return `${member.name} wrote this work, so someone else must review it.`;

  return roleRefusal(reader, member, "REVIEWER", task.projectId);
}
