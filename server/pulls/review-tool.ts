import { parametersOf } from "../agents/tools/define-tool.ts";
import type { Tool, ToolResult } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import type { RejectedSubmission } from "../tables/pulls.ts";
import { type ReviewSubject, submissionSchema, type ValidReview, validateReview } from "./review-validation.ts";

/** Takes a reviewer's submissions until one is valid or its repairs are used up. */
export interface ReviewDesk {
  tool: Tool;
  rejected: RejectedSubmission[];
  accepted(): ValidReview | null;
  isClosed(): boolean;
  /** Counts a failed attempt, and returns what to tell the reviewer. */
  reject(submission: string, problems: string[]): ToolResult;
}

export function openReviewDesk(subject: ReviewSubject): ReviewDesk {
  const rejected: RejectedSubmission[] = [];
  let accepted: ValidReview | null = null;
  const isClosed = () => accepted !== null || rejected.length > limits.reviewRepairs;

  function reject(submission: string, problems: string[]): ToolResult {
    rejected.push({ submission, problems });
    const output = [
      "The review was not accepted:",
      ...problems.map((problem) => `- ${problem}`),
      isClosed() ? "No attempts are left." : "Mend this and call submit_review.",
    ];

    return { output: output.join("\n"), failed: true, rejectsReply: true, endsTurn: isClosed() };
  }

  const tool: Tool = {
    name: "submit_review",
    description: "Submit your review of this commit. This ends your turn.",
    parameters: parametersOf(submissionSchema),
    subject: (input) => submissionSchema.safeParse(input).data?.verdict.replace("_", " ") ?? "",
    malformed: (rawArguments, problem) => reject(rawArguments, [problem]),
    async run(input) {
      const result = await validateReview(input, subject);
      if ("problems" in result) return reject(JSON.stringify(input, null, 2), result.problems);

      accepted = result;
      return { output: "The review was recorded.", endsTurn: true };
    },
  };

  return { tool, rejected, accepted: () => accepted, isClosed, reject };
}
