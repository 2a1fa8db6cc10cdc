import type { Transaction } from "../store/transaction.ts";
import { PullRequests } from "../tables/pulls.ts";
import { moveTask } from "../tasks/states.ts";
import { factsOf } from "./facts.ts";
import { evidenceBlockers } from "./merge-gate.ts";

/** Hands a task to the user once its checks and review are in. */
export function concludeTask(tx: Transaction, pullRequestId: number): void {
  const facts = factsOf(tx, pullRequestId);
  const blockers = evidenceBlockers(facts);

  if (blockers[0]) {
    const reason = blockers.map(({ message }) => message).join(" ");
    moveTask(tx, facts.task.id, "reject", { stage: "LAND", reason, reasonCode: blockers[0].kind });
  } else {
    moveTask(tx, facts.task.id, "pass", { stage: "LAND" });
    PullRequests.announce(tx, facts.pull, "pullRequest.ready");
  }
}
