import type { CheckStatus, Verdict } from "../generated/graphql.ts";
import { indented, lines, oneLine } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import { checkStatuses, verdicts } from "../terminal/words.ts";

/** What `run` and `merge` print. Its shape is a promise to scripts. */
export interface Report {
  status: "merged" | "ready" | "blocked" | "failed";
  reason: string | null;
  pullRequest: number | null;
  commit: string | null;
  checks: { command: string; status: Lowercase<CheckStatus>; exitCode: number | null }[];
  review: { verdict: Lowercase<Verdict> } | null;
}

/** Each outcome, and the word that joins it to the target branch. */
const HEADLINES = {
  merged: ["Merged", "into"],
  ready: ["Ready to merge", "into"],
  blocked: ["Blocked", "from landing on"],
  failed: ["Failed", "on"],
} as const;

export function exitCodeOf({ status }: Report): number {
  return status === "merged" || status === "ready" ? 0 : 1;
}

export function failedReport(reason: string): Report {
  return { status: "failed", reason, pullRequest: null, commit: null, checks: [], review: null };
}

export function printReport(report: Report, asJson: boolean | undefined, targetBranch: string): void {
  printResult(report, asJson, describe(report, targetBranch));
}

function describe({ status, reason, pullRequest, commit, checks, review }: Report, targetBranch: string): string {
  const [outcome, link] = HEADLINES[status];
  const headline = `${outcome} ${link} ${targetBranch}`;

  return lines(
    pullRequest === null ? headline : `${headline}: pull request ${pullRequest} at ${commit}`,
    ...checks.map((check) => `  check ${checkStatuses[check.status]}: ${oneLine(check.command)}`),
    review && `  review: ${verdicts[review.verdict]}`,
    reason && indented(reason),
  );
}
