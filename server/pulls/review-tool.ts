import { parametersOf } from "../agents/tools/define-tool.ts";
import type { Tool, ToolResult } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import type { StepContext } from "../runs/step-context.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type RejectedSubmission, reviewRejections } from "../tables/review-rejections.ts";
import { type ReviewSubject, submissionSchema, type ValidReview, validateReview } from "./review-validation.ts";

/** Takes a reviewer's submissions until one is valid or its repairs are used up. */
export interface ReviewDesk {
  tool: Tool;
  accepted(): ValidReview | null;
  isClosed(): boolean;
  /** Counts a reply that submitted nothing as an attempt, and returns what to tell the reviewer. */
  remind(reply: string): string;
  /** Why there is no review, for the user. */
  failure(reviewerName: string): string;
}

const NOT_SUBMITTED = "It replied without submitting a review.";

export function openReviewDesk({ store, commit }: StepContext, runId: number, subject: ReviewSubject): ReviewDesk {
  const rejected = rejectionsOfRuns(store, [runId]);
  let accepted: ValidReview | null = null;
  const isClosed = () => accepted !== null || rejected.length > limits.reviewRepairs;

  /** The user reads `problems`, and the model reads `told`. */
  function reject(submission: string, problems: string[], told = problems): ToolResult {
    rejected.push(
      commit((tx) => tx.db.insert(reviewRejections).values({ runId, submission, problems }).returning().get()),
    );
    const output = [
      "The review was not accepted:",
      ...told.map((problem) => `- ${problem}`),
      isClosed() ? "No attempts are left." : "Mend this and call submit_review.",
    ];

    return { output: output.join("\n"), failed: true, rejectsReply: true, endsTurn: isClosed() };
  }

  const tool: Tool = {
    name: "submit_review",
    description: "Submit your review of this commit. This ends your turn.",
    parameters: parametersOf(submissionSchema),
    subject: (input) => submissionSchema.safeParse(input).data?.verdict.replace("_", " ") ?? "",
    malformed: (rawArguments, problem) => reject(rawArguments, ["Its review was not complete JSON."], [problem]),
    async run(input) {
      // An outside agent may go on calling after it was told that its turn is over.
      if (isClosed()) return { output: "This review is closed.", failed: true, endsTurn: true };

      const result = await validateReview(input, subject);
      if ("problems" in result) return reject(JSON.stringify(input ?? null, null, 2), result.problems);

      accepted = result;
      return { output: "The review was recorded.", endsTurn: true };
    },
  };

  return {
    tool,
    isClosed,
    accepted: () => accepted,
    remind: (reply) => reject(reply, [NOT_SUBMITTED], ["You replied without calling submit_review."]).output,
    failure(name) {
      const last = rejected.findLast(({ problems }) => problems[0] !== NOT_SUBMITTED);
      const cause = last
        ? `${name} gave no valid review in ${rejected.length} attempts. ${last.problems.join(" ")}`
        : `${name} replied ${rejected.length} times but never submitted a review. Its model may not be able to use tools.`;

      return `${cause} Retry, or ask another member for a review.`;
    },
  };
}

export function rejectionsOfRuns({ db }: Reader, runIds: number[]): RejectedSubmission[] {
  return db
    .select()
    .from(reviewRejections)
    .where(among(reviewRejections.runId, runIds))
    .orderBy(reviewRejections.id)
    .all();
}
