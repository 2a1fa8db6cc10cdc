import { parametersOf } from "../agents/tools/define-tool.ts";
import { type Desk, openDesk } from "../agents/tools/desk.ts";
import { limits } from "../limits.ts";
import type { StepContext } from "../runs/step-context.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type RejectedSubmission, reviewRejections } from "../tables/review-rejections.ts";
import { type ReviewSubject, submissionSchema, type ValidReview, validateReview } from "./validation.ts";

const NOT_SUBMITTED = {
  problem: "It replied without submitting a review.",
  told: "You replied without calling submit_review.",
};

/** Its rejections are kept, for the user to read and so that a restart gives no fresh attempts. */
export function openReviewDesk(
  { store, commit }: StepContext,
  runId: number,
  subject: ReviewSubject,
): Desk<ValidReview> {
  return openDesk<ValidReview>({
    name: "submit_review",
    description: "Submit your review of this commit. This ends your turn.",
    parameters: parametersOf(submissionSchema),
    subject: (input) => submissionSchema.safeParse(input).data?.verdict.replace("_", " ") ?? "",
    noun: "review",
    repairs: limits.reviewRepairs,
    earlier: rejectionsOfRuns(store, [runId]),
    validate: (input) => validateReview(input, subject),
    onReject: (rejection) =>
      commit((tx) =>
        tx.db
          .insert(reviewRejections)
          .values({ runId, ...rejection })
          .run(),
      ),
    readReply: () => NOT_SUBMITTED,
  });
}

/** Why there is no review, for the user. */
export function reviewFailure(reviewerName: string, { rejections }: Desk<ValidReview>): string {
  const last = rejections.findLast(({ problems }) => problems[0] !== NOT_SUBMITTED.problem);
  const cause = last
    ? `${reviewerName} gave no valid review in ${rejections.length} attempts. ${last.problems.join(" ")}`
    : `${reviewerName} replied ${rejections.length} times but never submitted a review. Its model may not be able to use tools.`;

  return `${cause} Retry, or ask another member for a review.`;
}

export function rejectionsOfRuns({ db }: Reader, runIds: number[]): RejectedSubmission[] {
  return db
    .select()
    .from(reviewRejections)
    .where(among(reviewRejections.runId, runIds))
    .orderBy(reviewRejections.id)
    .all();
}
