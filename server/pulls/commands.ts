import { eq } from "drizzle-orm";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { Checks, type PullRequest, PullRequests, pullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { lineageOf, revisedDelivery } from "../tasks/revisions.ts";
import { moveTask } from "../tasks/states.ts";
import { requireOpen } from "../transitions.ts";
import { type PullRefusals, pullMachine, pullRefusals } from "./actions.ts";
import { factsOf, type PullFacts } from "./facts.ts";
import { outdatedBlockers } from "./merge-gate.ts";

export interface AcceptDeliveryInput extends RevisedInput {
  commit: string;
}

export function acceptDelivery(tx: Transaction, input: AcceptDeliveryInput): PullRequest {
  const { pull, delivery } = factsFor(tx, input, "accept");
  requireOpen(outdatedBlockers(delivery, input.commit)[0]?.message ?? null);

  return PullRequests.revise(tx, pull.id, { acceptedCommit: delivery.commit }, "pullRequest.accepted");
}

export function closePullRequest(tx: Transaction, input: RevisedInput): PullRequest {
  return close(tx, factsFor(tx, input, "close"), "Its pull request was closed.");
}

function close(tx: Transaction, { pull, task }: PullFacts, reason: string): PullRequest {
  const taskAtClose = { state: task.state, reason: task.reason, reasonCode: task.reasonCode };
  moveTask(tx, task.id, "shelve", { reason, reasonCode: "PULL_REQUEST_CLOSED" });

  return PullRequests.revise(
    tx,
    pull.id,
    { state: pullMachine.next(pull.state, "close"), taskAtClose },
    "pullRequest.closed",
  );
}

export function reopenPullRequest(tx: Transaction, input: RevisedInput): PullRequest {
  const { pull, task } = factsFor(tx, input, "reopen");
  Tasks.revise(tx, task.id, { ...pull.taskAtClose }, "task.updated");

  return PullRequests.revise(
    tx,
    pull.id,
    { state: pullMachine.next(pull.state, "reopen"), taskAtClose: null },
    "pullRequest.reopened",
  );
}

/** A pull request's actions and evidence derive from other rows, so it is announced when they change. */
export const pullReactions: Reaction[] = [
  { on: ["task."], react: announcePullOfTask },
  { on: ["check."], react: (tx, id) => announcePullOfTask(tx, Checks.get(tx, id).taskId) },
  { on: ["pullRequest.merged"], react: closeRevised },
];

/** A revision lands the work that it revised along with its own, so that work stops asking for the user. */
function closeRevised(tx: Transaction, mergedId: number): void {
  const merged = PullRequests.get(tx, mergedId);
  const reason = `Its revision landed as pull request ${merged.number}.`;

  for (const { id } of lineageOf(tx, Tasks.get(tx, merged.taskId))) {
    const revised = revisedDelivery(tx, id);
    const facts = revised && factsOf(tx, revised.pullRequestId);

    // One that has delivered again since holds work that did not land.
    if (facts && facts.delivery.id === revised.id && pullRefusals(facts).close === null) close(tx, facts, reason);
  }
}

function announcePullOfTask(tx: Transaction, taskId: number): void {
  const pull = PullRequests.last(tx, eq(pullRequests.taskId, taskId));
  if (pull) PullRequests.announce(tx, pull, "pullRequest.updated");
}

/** What is known of the pull request that an action is for, if the action is open. */
export function factsFor(tx: Transaction, input: RevisedInput, action: keyof PullRefusals): PullFacts {
  const facts = factsOf(tx, PullRequests.getRevised(tx, input).id);
  requireOpen(pullRefusals(facts)[action]);

  return facts;
}
