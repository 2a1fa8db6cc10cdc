import { short } from "../../git-engine/naming.ts";
import { ExpectedError } from "../errors.ts";
import type { Check, Delivery } from "../tables/pulls.ts";
import { onBase, syntaxBlockers } from "./check-blockers.ts";
import { isUnfrozen, type PullFacts } from "./facts.ts";

export const blockerKinds = [
  "NOT_OPEN",
  "TASK_UNFINISHED",
  "COMMIT_OUTDATED",
  "CHECK_MISSING",
  "CHECK_FAILED",
  "CHECK_VOID",
  "SYNTAX_ERROR",
  "UNVERIFIED",
  "REVIEW_MISSING",
  "REVIEW_REJECTED",
  "NOT_ACCEPTED",
  "DEPENDENCY_NOT_LANDED",
  "INTEGRATION_UNFINISHED",
  "CANDIDATE_CHANGED",
  "TARGET_MOVED",
  "TARGET_DIRTY",
  "TARGET_UNAVAILABLE",
] as const;

export interface MergeBlocker {
  kind: (typeof blockerKinds)[number];
  message: string;
}

export class MergeBlockedError extends ExpectedError {
  constructor(readonly blockers: MergeBlocker[]) {
    super(blockers.map(({ message }) => message).join(" "));
  }
}

/** The exact commit to land, and where the target must be. */
export interface MergeRequest {
  commit: string;
  expectedTargetCommit: string;
}

/** The target branch as Git has it. Its tip is null when it cannot be read. */
export interface Target {
  tip: string | null;
  obstacle: MergeBlocker | null;
  /** Edits to a frozen candidate's files. They stand in the way of integrating too, so nothing may hide them. */
  candidateChange: MergeBlocker | null;
}

/** A target as the database has it, for when Git is not asked. */
export function assumedTarget({ baseCommit }: Delivery): Target {
  return { tip: baseCommit, obstacle: null, candidateChange: null };
}

export type Verification = "PENDING" | "PASSED" | "FAILED" | "STOPPED" | "UNVERIFIED";

/** Why this commit may not land yet. Empty means that it may. Every route to a merge asks this. */
export function mergeBlockers(facts: PullFacts, request: MergeRequest, target: Target): MergeBlocker[] {
  return [
    ...stateBlockers(facts, request.commit),
    ...evidenceBlockers(facts),
    ...dependencyBlockers(facts),
    ...consentBlockers(facts, request.commit),
    ...(target.candidateChange ? [target.candidateChange] : []),
    ...targetBlockers(facts, request, target),
  ];
}

/** The part of the gate that checks and review decide. */
export function evidenceBlockers(facts: PullFacts): MergeBlocker[] {
  return [...syntaxBlockers(facts.delivery), ...checkBlockers(facts), ...reviewBlockers(facts)];
}

export function outdatedBlockers(latest: Delivery, commit: string): MergeBlocker[] {
  const message = `${short(commit)} is not the latest delivery, which is ${short(latest.commit)}.`;

  return when(commit !== latest.commit, "COMMIT_OUTDATED", message);
}

export function unverifiedBlockers({ pull, checks }: PullFacts, commit: string): MergeBlocker[] {
  const needsConsent = verificationOf(checks) === "UNVERIFIED" && pull.unverifiedConsentCommit !== commit;

  return when(needsConsent, "UNVERIFIED", "No check of yours ran on this commit, so merging it needs your consent.");
}

export function dependencyBlockers({ unlandedDependencies }: PullFacts): MergeBlocker[] {
  return unlandedDependencies.flatMap(({ number }) =>
    when(true, "DEPENDENCY_NOT_LANDED", `It builds on task ${number}, which must land first.`),
  );
}

/** The fault lies with the target's checkout or repository, and would stop any commit. */
export function isTargetObstacle(kind: MergeBlocker["kind"]): boolean {
  return kind === "TARGET_DIRTY" || kind === "TARGET_UNAVAILABLE";
}

export function verificationOf(checks: readonly Check[]): Verification {
  if (checks.some(({ status }) => status === "PENDING" || status === "RUNNING")) return "PENDING";
  if (checks.some(({ status }) => status === "FAILED" || status === "VOID")) return "FAILED";
  if (checks.some(({ status }) => status !== "PASSED")) return "STOPPED";

  return checks.some(({ origin }) => origin === "PROJECT" || origin === "TASK") ? "PASSED" : "UNVERIFIED";
}

function stateBlockers({ pull, task, delivery, integration }: PullFacts, commit: string): MergeBlocker[] {
  const isAtWork = !["AWAITING_ACCEPTANCE", "NEEDS_INPUT", "COMPLETED"].includes(task.state);

  return [
    ...when(pull.state !== "OPEN", "NOT_OPEN", `Pull request ${pull.number} is ${pull.state.toLowerCase()}.`),
    ...when(pull.state === "OPEN" && isAtWork, "TASK_UNFINISHED", `Task ${task.number} has not finished.`),
    ...when(isUnfrozen(integration), "INTEGRATION_UNFINISHED", "Its integration has no candidate yet."),
    ...outdatedBlockers(delivery, commit),
  ];
}

function checkBlockers({ task, delivery, checks }: PullFacts): MergeBlocker[] {
  const results = checks.filter(({ commit }) => commit === delivery.commit);
  const missing = task.configuration.checks.filter(
    ({ command }) => !results.some((check) => check.origin !== "SETUP" && check.command === command),
  );

  return [
    ...missing.flatMap(({ command }) =>
      when(true, "CHECK_MISSING", `The check “${command}” has not run on this commit.`),
    ),
    ...results.flatMap(resultBlockers),
  ];
}

function resultBlockers({ origin, command, status, note, baseResult }: Check): MergeBlocker[] {
  const subject = `${origin === "SETUP" ? "The set-up command" : "The check"} “${command}”`;

  switch (status) {
    case "PASSED":
      return [];
    case "FAILED":
      return [{ kind: "CHECK_FAILED", message: `${subject} failed: it ${note}.${onBase(baseResult)}` }];
    case "VOID":
      return [{ kind: "CHECK_VOID", message: `${subject} is void: it ${note}.` }];
    case "PENDING":
    case "RUNNING":
      return [{ kind: "CHECK_MISSING", message: `${subject} has not finished.` }];
    case "SKIPPED":
    case "INTERRUPTED":
      return [{ kind: "CHECK_MISSING", message: `${subject} was ${status.toLowerCase()}.` }];
  }
}

function reviewBlockers({ task, delivery, review }: PullFacts): MergeBlocker[] {
  // With review turned off none is needed, but one that the user asked for counts.
  if (task.configuration.reviewer === null && review?.commit !== delivery.commit) return [];
  if (review?.commit !== delivery.commit) return when(true, "REVIEW_MISSING", "This commit has not been reviewed.");

  return [
    ...when(review.verdict === null, "REVIEW_MISSING", "The reviewer gave no valid review."),
    ...when(review.verdict === "REQUEST_CHANGES", "REVIEW_REJECTED", "The reviewer asked for changes."),
  ];
}

function consentBlockers(facts: PullFacts, commit: string): MergeBlocker[] {
  const { pull } = facts;

  return [
    ...unverifiedBlockers(facts, commit),
    ...when(pull.acceptedCommit !== commit, "NOT_ACCEPTED", "You have not accepted this delivery."),
  ];
}

function targetBlockers(
  facts: PullFacts,
  { expectedTargetCommit }: MergeRequest,
  { tip, obstacle }: Target,
): MergeBlocker[] {
  const { pull, delivery, unlandedDependencies } = facts;
  if (tip === null) return obstacle ? [obstacle] : [];

  // Its base is not on the target before what it builds on is, and the gate has said so already.
  if (unlandedDependencies.length > 0) return [];

  const where = `${pull.targetBranch} is at ${short(tip)}`;
  if (tip !== delivery.baseCommit) {
    // The queue takes only what has passed.
    const remedy = evidenceBlockers(facts).length === 0 ? "integrate it, or choose Merge when ready" : "integrate it";

    return when(
      true,
      "TARGET_MOVED",
      `${where}, and this commit was built on ${short(delivery.baseCommit)}. The work is kept: ${remedy}.`,
    );
  }

  const mistaken = `${where}, not ${short(expectedTargetCommit)}. The work is kept: merge again, expecting that commit.`;
  return [...when(tip !== expectedTargetCommit, "TARGET_MOVED", mistaken), ...(obstacle ? [obstacle] : [])];
}

function when(applies: boolean, kind: MergeBlocker["kind"], message: string): MergeBlocker[] {
  return applies ? [{ kind, message }] : [];
}
