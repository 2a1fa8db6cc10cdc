import type { Transaction } from "../store/transaction.ts";
import { PullRequests } from "../tables/pulls.ts";
import type { Task, TaskStage } from "../tables/tasks.ts";
import { moveTask } from "../tasks/states.ts";
import { factsOf, type PullFacts } from "./facts.ts";
import { evidenceBlockers } from "./merge-gate.ts";

/** Hands a task to the user once its checks and review are in. */
export function concludeTask(tx: Transaction, pullRequestId: number): void {
  const facts = factsOf(tx, pullRequestId);
  const { state, ...cause } = restingState(facts);

  if (state === "NEEDS_INPUT") {
    moveTask(tx, facts.task.id, "reject", { stage: "LAND", ...cause });
  } else {
    moveTask(tx, facts.task.id, "pass", { stage: "LAND" });
    PullRequests.announce(tx, facts.pull, "pullRequest.ready");
  }
}

/** How a task at rest stands, by the evidence of its current delivery. */
export function restingState(facts: PullFacts): Pick<Task, "state" | "reason" | "reasonCode"> {
  const blockers = evidenceBlockers(facts);
  if (!blockers[0]) return { state: "AWAITING_ACCEPTANCE", reason: null, reasonCode: null };

  return {
    state: "NEEDS_INPUT",
    reason: blockers.map(({ message }) => message).join(" "),
    reasonCode: blockers[0].kind,
  };
}

/** The stage whose evidence the user has to decide on. The first blocker is the earliest, and names the reason. */
export function heldStage({ needKind, reasonCode }: Task): TaskStage | null {
  if (needKind !== "DECISION") return null;

  return reasonCode === "REVIEW_MISSING" || reasonCode === "REVIEW_REJECTED" ? "REVIEW" : "CHECK";
}
