import { nameOfUser } from "../access/attribution.ts";
import { mergeUnderWay } from "../pulls/actions.ts";
import { factsOf } from "../pulls/facts.ts";
import { blockerKinds, MergeBlockedError, type MergeRequest, mergeBlockers, type Target } from "../pulls/merge-gate.ts";
import { readTarget } from "../pulls/target.ts";
import { enqueue, getStep } from "../runs/steps.ts";
import { tokenOf } from "../store/authority.ts";
import type { RevisedInput } from "../store/entity.ts";
import { whenCommitted } from "../store/event-log.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type PullRequest, PullRequests } from "../tables/pulls.ts";
import { requireOpen } from "../transitions.ts";
import { type MergeIntent, mergeLane, mergeStep } from "./merge-step.ts";

export interface MergeInput extends RevisedInput, MergeRequest {
  /** Accepts the delivery in the same transaction. */
  accept?: boolean | null;
  allowUnverified?: boolean | null;
}

/** Commits the intent to merge if the gate is open, then waits for the outcome. */
export async function mergePullRequest(store: Store, writer: Writer, input: MergeInput): Promise<PullRequest> {
  const stepId = await writer.commitAfter(
    () => readTarget(store, factsOf(store, input.id)),
    (target) => (tx) => intendMerge(tx, input, target),
  );

  const { status, error, errorCode } = await whenCommitted(store, () => {
    const step = getStep(store, stepId);
    return step.endedAt === null ? undefined : step;
  });
  if (status === "SUCCEEDED") return PullRequests.get(store, input.id);

  const kind = blockerKinds.find((known) => known === errorCode) ?? "TARGET_UNAVAILABLE";
  throw new MergeBlockedError([{ kind, message: error ?? "The merge was cancelled." }]);
}

function intendMerge(tx: Transaction, input: MergeInput, target: Target): number {
  const { commit, expectedTargetCommit } = input;
  const { id } = PullRequests.getRevised(tx, input);

  // A closed gate rolls these back with the rest.
  const consents = {
    acceptedCommit: input.accept ? commit : undefined,
    unverifiedConsentCommit: input.allowUnverified ? commit : undefined,
  };
  PullRequests.revise(tx, id, consents, "pullRequest.mergeRequested");

  const facts = factsOf(tx, id);
  requireOpen(mergeUnderWay(facts));

  const blockers = mergeBlockers(facts, input, target);
  if (blockers.length > 0) throw new MergeBlockedError(blockers);

  return enqueueMerge(tx, facts.pull, {
    commit,
    expectedTargetCommit,
    mergedBy: nameOfUser(tx, tokenOf(tx.actor)?.id),
  });
}

/** Commits the intent to merge, and returns its step's id. */
export function enqueueMerge(tx: Transaction, pull: PullRequest, intent: Omit<MergeIntent, "pullRequestId">): number {
  const { id: pullRequestId, roomId, projectId, taskId } = pull;
  const placement = { roomId, projectId, taskId, lane: mergeLane(projectId) };

  return enqueue(tx, mergeStep, placement, { ...intent, pullRequestId }).id;
}
