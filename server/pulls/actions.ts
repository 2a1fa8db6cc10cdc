import { closedIfArchived } from "../projects/archive.ts";
import type { PullRequestState } from "../tables/pulls.ts";
import { revisionRefusal } from "../tasks/revisions.ts";
import { taskMachine } from "../tasks/states.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";
import { isQueued, type PullFacts } from "./facts.ts";
import { assumedTarget, dependencyBlockers, type MergeBlocker, mergeBlockers, verificationOf } from "./merge-gate.ts";

const table = {
  revise: { from: ["OPEN"], to: "OPEN", refusal: "Only an open pull request takes changes." },
  close: { from: ["OPEN"], to: "CLOSED", refusal: "Only an open pull request can be closed." },
  reopen: { from: ["CLOSED"], to: "OPEN", refusal: "Only a closed pull request can be reopened." },
  // Recovery may find that it had landed before it was closed, and the record must follow Git.
  land: { from: ["OPEN", "CLOSED"], to: "MERGED", refusal: "It has landed already." },
} as const;

type PullTrigger = keyof typeof table;

export const pullMachine: StateMachine<PullRequestState, PullTrigger> = stateMachine<PullRequestState, PullTrigger>(
  "pull request",
  table,
);

/** For each action, why it is closed, or null. */
export type PullRefusals = Record<
  | "accept"
  | "merge"
  | "acceptAndMerge"
  | "mergeWhenReady"
  | "integrate"
  | "requestChanges"
  | "requestReview"
  | "revise"
  | "close"
  | "reopen",
  string | null
>;

/** Reads the database alone, so it leaves out what only Git knows, and the consent that a merge can bring along. */
export function pullRefusals(facts: PullFacts): PullRefusals {
  const { pull, task, delivery } = facts;
  const request = { commit: delivery.commit, expectedTargetCommit: delivery.baseCommit };
  const blockers = mergeBlockers(facts, request, assumedTarget(delivery));

  const merging = mergeUnderWay(facts);
  const blockedApartFrom = (...kinds: MergeBlocker["kind"][]) =>
    merging ?? blockers.find(({ kind }) => !kinds.includes(kind))?.message ?? null;
  const acceptAndMerge = blockedApartFrom("UNVERIFIED", "NOT_ACCEPTED");

  const isBeingJudged =
    (task.stage === "CHECK" || (task.stage === "REVIEW" && verificationOf(facts.checks) !== "FAILED")) &&
    taskMachine.allows(task.state, "queue") &&
    task.state !== "RECOVERY_REQUIRED";

  const work = closedIfArchived(facts.project, {
    accept:
      acceptAndMerge ?? (pull.acceptedCommit === delivery.commit ? "You have accepted this delivery already." : null),
    merge: blockedApartFrom("UNVERIFIED"),
    acceptAndMerge,
    mergeWhenReady:
      (isQueued(facts) ? "It is in the merge queue already." : null) ??
      (isBeingJudged ? null : blockedApartFrom("UNVERIFIED", "NOT_ACCEPTED", "DEPENDENCY_NOT_LANDED")) ??
      (task.state === "NEEDS_INPUT" ? task.reason : null),
    integrate: busyRefusal(facts) ?? dependencyBlockers(facts)[0]?.message ?? null,
    requestChanges: pullMachine.refusal(pull.state, "revise") ?? merging ?? taskMachine.refusal(task.state, "rework"),
    requestReview: reviewRefusal(facts, blockers),
    revise: revisionRefusal(pull, facts.unlandedDependencies),
    reopen: task.state === "ABANDONED" ? "Its task was abandoned." : pullMachine.refusal(pull.state, "reopen"),
  });

  return {
    ...work,
    // A merge that has not started yet gives way to a close.
    close:
      pullMachine.refusal(pull.state, "close") ??
      (task.landing === "MERGING" ? merging : taskMachine.refusal(task.state, "shelve")),
  };
}

export function busyRefusal(facts: PullFacts): string | null {
  const { pull, task } = facts;
  const atWork = taskMachine.allows(task.state, "rework") ? null : `Task ${task.number} has not stopped.`;

  return pullMachine.refusal(pull.state, "revise") ?? mergeUnderWay(facts) ?? atWork;
}

export function mergeUnderWay({ task }: Pick<PullFacts, "task">): string | null {
  return task.landing === "QUEUED" || task.landing === "MERGING" ? "A merge is under way." : null;
}

function reviewRefusal(facts: PullFacts, blockers: MergeBlocker[]): string | null {
  const has = (...kinds: MergeBlocker["kind"][]) => blockers.some(({ kind }) => kinds.includes(kind));
  // After a failure the remaining checks may have been skipped, and the review can still say what is wrong.
  const isUnchecked = !facts.delivery.inspection || (has("CHECK_MISSING") && !has("CHECK_FAILED", "CHECK_VOID"));

  return (
    busyRefusal(facts) ??
    blockers.find(({ kind }) => kind === "INTEGRATION_UNFINISHED")?.message ??
    (isUnchecked ? "Its checks have not finished. Retry the task first." : null)
  );
}
