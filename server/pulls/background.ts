import { and, eq, isNotNull } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { type Comment, Comments, comments } from "../tables/comments.ts";
import { Reviews, reviews } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { describeComments, describeReview } from "./briefings.ts";
import { commentsOn } from "./comments.ts";
import { lineageOf, revisedDelivery } from "./revision.ts";

/** What both developer and reviewer are told of the pull request that a task revises. */
export function revisionBriefing(reader: Reader, task: Task): string | null {
  const revised = revisedDelivery(reader, task.id);
  if (!revised) return null;

  const { pullRequestId, commit } = revised;
  const review = Reviews.last(
    reader,
    and(eq(reviews.pullRequestId, pullRequestId), eq(reviews.commit, commit), isNotNull(reviews.verdict)),
  );

  return paragraphs(
    `This task revises ${commit}, which was not merged. It started from those files, and delivers that work with its own.`,
    ...lineageOf(reader, task)
      .slice(0, -1)
      .map(({ goal }) => quoted("earlier_goal", goal)),
    describeComments("earlier_user_comments", commentsOn(reader, pullRequestId)),
    review && quoted("earlier_review", excerptOf(describeReview(review))),
  );
}

/** The user's comments that a task's developer has had. They are requirements as much as its goal is. */
export function sentComments(reader: Reader, task: Task): Comment[] {
  return Comments.where(reader, and(eq(comments.taskId, task.id), isNotNull(comments.sentWithDeliveryId)));
}

/** Every file that the user gave for this work: with a goal, or with a request for changes. */
export function attachmentsFor(reader: Reader, task: Task): number[] {
  return lineageOf(reader, task)
    .flatMap((one) => [one, ...sentComments(reader, one)])
    .flatMap(({ attachmentIds }) => attachmentIds);
}

function excerptOf(text: string): string {
  if (text.length <= limits.maxReviewExcerptChars) return text;

  return `${text.slice(0, limits.maxReviewExcerptChars).toWellFormed()}\n[The rest of this review is left out.]`;
}
