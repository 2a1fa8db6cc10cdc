// What people read in place of the API's names. They follow the web workspace's.
import type { CheckStatus, RequestState, Verdict } from "../generated/graphql.ts";
import type { Standing } from "../views/standing.ts";

type Words<Value extends string> = Readonly<Record<Lowercase<Value>, string>>;

export const standings: Words<Standing> = {
  waiting_for_dependency: "waiting for a dependency",
  queued: "queued",
  needs_approval: "needs approval",
  needs_answer: "needs your answer",
  needs_input: "needs your decision",
  stopping: "stopping",
  awaiting_acceptance: "ready to merge",
  completed: "merged",
  failed: "failed",
  cancelled: "cancelled",
  abandoned: "abandoned",
  recovery_required: "needs recovery",
  conflict: "has a conflict",
  lost_dependency: "lost a dependency",
  in_merge_queue: "in the merge queue",
  queue_paused: "queue paused",
  prepare: "preparing",
  develop: "developing",
  pin: "committing",
  check: "checking",
  review: "reviewing",
  integrate: "integrating",
  land: "merging",
};

export const requestStates: Words<RequestState> = {
  planning: "planning",
  needs_clarification: "needs your answer",
  failed: "failed",
  stopped: "stopped",
  answered: "answered",
  discussed: "discussion",
  amended: "amended a task",
  assigned: "has tasks",
};

export const checkStatuses: Words<CheckStatus> = {
  pending: "waiting",
  running: "running",
  passed: "passed",
  failed: "failed",
  void: "void",
  skipped: "skipped",
  interrupted: "interrupted",
};

export const verdicts: Words<Verdict> = { approve: "approved", request_changes: "changes requested" };
