import { integrationRefusals } from "../integration/actions.ts";
import { pullRefusals } from "../pulls/actions.ts";
import { isQueued, type PullFacts } from "../pulls/facts.ts";
import { evidenceBlockers } from "../pulls/merge-gate.ts";

export type PullMove =
  | "MERGE"
  | "MERGE_WHEN_READY"
  | "REQUEST_CHANGES"
  | "RETRY"
  | "KEEP_DELIVERY"
  | "RESOLVE_CONFLICT"
  | "AWAIT_QUEUE"
  | "WAIT";

/** The one thing that brings an open pull request closer to landing. Like its actions, it leaves out what only Git knows. */
export function nextMove(facts: PullFacts): PullMove | null {
  if (facts.pull.state !== "OPEN") return null;
  if (isQueued(facts)) return "AWAIT_QUEUE";
  if (facts.integration && integrationRefusals(facts.integration, facts).resolve === null) return "RESOLVE_CONFLICT";

  const refusals = pullRefusals(facts);
  if (refusals.acceptAndMerge === null) return "MERGE";
  if (refusals.requestChanges !== null) return "WAIT";
  if (facts.task.reasonCode === "NO_CHANGES" && evidenceBlockers(facts).length === 0) return "KEEP_DELIVERY";
  if (facts.task.state === "FAILED" || facts.task.state === "CANCELLED") return "RETRY";

  return refusals.mergeWhenReady === null ? "MERGE_WHEN_READY" : "REQUEST_CHANGES";
}
