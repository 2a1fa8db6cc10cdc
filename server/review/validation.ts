import * as z from "zod";
import { parseSent, storable } from "../agents/tools/define-tool.ts";
import { limits } from "../limits.ts";
import { placeProblem } from "../pulls/places.ts";
import type { Check, Delivery, Finding, Review } from "../tables/pulls.ts";

export type ValidReview = Pick<Review, "verdict" | "summary" | "findings" | "limitations">;

const LIST_AS_TEXT = /^\s*\[\s*["\]]/;

const prose = z.string().trim().min(1, "must not be empty").max(limits.maxReviewFieldChars);

const finding = z.object({
  path: z.string().min(1).max(limits.maxPathChars),
  side: z.enum(["before", "after"]),
  line: z.int().min(1),
  problem: prose,
  evidence: prose,
  consequence: prose,
  fix: prose.describe("The smallest fix"),
});

export const submissionSchema = z.object({
  verdict: z.enum(["approve", "request_changes"]),
  summary: prose,
  findings: z.array(finding).max(limits.maxFindings).nullish(),
  // Models write one limitation as a plain string about as often as in a list.
  limitations: z.preprocess(
    (value) => (typeof value === "string" && !LIST_AS_TEXT.test(value) ? [value].filter((text) => text.trim()) : value),
    z.array(prose).max(limits.maxLimitations).nullish(),
  ),
});

export interface ReviewSubject {
  root: string;
  delivery: Delivery;
  checks: readonly Check[];
}

/** A valid review, or everything that is wrong with the submission. */
export async function validateReview(
  submission: unknown,
  subject: ReviewSubject,
): Promise<ValidReview | { problems: string[] }> {
  const parsed = parseSent(storable(submissionSchema), submission);
  if (!parsed.success)
    return { problems: parsed.error.issues.map(({ path, message }) => `${path.join(".") || "arguments"}: ${message}`) };

  const { verdict, summary } = parsed.data;
  const findings = (parsed.data.findings ?? []).map(
    (item): Finding => ({
      ...item,
      path: item.path.replace(/^\.\//, ""),
      side: item.side === "after" ? "AFTER" : "BEFORE",
    }),
  );
  const comparison = { root: subject.root, from: subject.delivery.baseCommit, to: subject.delivery.commit };
  const limitations = parsed.data.limitations ?? [];
  const unpassed = subject.checks.find(({ status }) => status !== "PASSED");
  const approves = verdict === "approve";

  const problems = [
    approves && findings.length > 0 && "An approval cannot come with findings.",
    approves && unpassed && `An approval cannot come with a check that did not pass: “${unpassed.command}”.`,
    !approves && findings.length + limitations.length === 0 && "A request for changes needs a finding or a limitation.",
    ...(await Promise.all(findings.map((item) => placeProblem(comparison, item)))),
  ].filter((problem) => typeof problem === "string");
  if (problems.length > 0) return { problems: [...new Set(problems)] };

  return {
    verdict: approves ? "APPROVE" : "REQUEST_CHANGES",
    summary,
    findings,
    limitations,
  };
}
