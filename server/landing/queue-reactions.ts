import { factsOf, type PullFacts } from "../pulls/facts.ts";
import { evidenceBlockers } from "../pulls/merge-gate.ts";
import { reattach } from "../recovery/unsettled.ts";
import { getStep, inputOf, STEP_CHANGED } from "../runs/steps.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { Integrations, QueueEntries, type QueueEntry } from "../tables/integrations.ts";
import { PullRequests } from "../tables/pulls.ts";
import { type TaskStage, type TaskState, Tasks } from "../tables/tasks.ts";
import { retryTask } from "../tasks/commands.ts";
import { dependantsOf } from "../tasks/dependencies.ts";
import { checkStage, reviewStage } from "../tasks/stages.ts";
import { mergeStep } from "./merge-step.ts";
import { liveEntry, moveEntry, pauseQueue, takeOut } from "./queue.ts";
import { wakeQueue } from "./queue-step.ts";
import { explainWaits } from "./queue-waits.ts";

const STOPPED: readonly TaskState[] = ["NEEDS_INPUT", "FAILED", "STOPPING", "CANCELLED", "ABANDONED"];
const CHANGING: readonly TaskStage[] = ["DEVELOP", "PIN"];

/** The queue follows its pull requests: it drops what can no longer land as authorized, and goes on with the rest. */
export const queueReactions: Reaction[] = [
  { on: [STEP_CHANGED], react: followMerge },
  { on: [STEP_CHANGED], react: outlastRestart },
  {
    // It withdraws the user's acceptance, which is what an entry holds.
    on: ["pullRequest.reviewRequested"],
    react(tx, id) {
      const entry = liveEntry(tx, PullRequests.get(tx, id).taskId);
      if (entry) takeOut(tx, entry, "You asked for another review.");
    },
  },
  { on: ["pullRequest."], react: followPull },
  { on: ["task.abandoned"], react: followAbandoned },
  {
    on: ["integration.cancelling"],
    react(tx, id) {
      const entry = liveEntry(tx, Integrations.get(tx, id).taskId);
      if (entry) takeOut(tx, entry, "Its integration was cancelled.");
    },
  },
  {
    // A task shows its place in the queue, and its pull request follows the task.
    on: ["queueEntry."],
    react: (tx, id) => Tasks.announce(tx, Tasks.get(tx, QueueEntries.get(tx, id).taskId), "task.updated"),
  },
];

function followPull(tx: Transaction, id: number): void {
  const { taskId, projectId } = PullRequests.get(tx, id);

  review(tx, taskId);
  explainWaits(tx, projectId);
  wakeQueue(tx, projectId);
}

function followAbandoned(tx: Transaction, taskId: number): void {
  for (const { id } of dependantsOf(tx, taskId)) review(tx, id);
}

function review(tx: Transaction, taskId: number): void {
  const entry = liveEntry(tx, taskId);
  if (!entry) return;

  const facts = factsOf(tx, entry.pullRequestId);
  const reason = reasonToDrop(entry, facts);

  if (facts.pull.state === "MERGED") moveEntry(tx, entry.id, "land");
  else if (reason !== null) takeOut(tx, entry, reason);
}

function reasonToDrop(entry: QueueEntry, facts: PullFacts): string | null {
  const { pull, task, delivery, integration } = facts;
  const abandoned = facts.unlandedDependencies.find(({ state }) => state === "ABANDONED");
  const isGitsAlone = integration?.resolvedBy === null && delivery.origin === "INTEGRATION";

  if (pull.state === "CLOSED") return "It was closed.";
  if (delivery.id !== entry.deliveryId && !isGitsAlone) return "It has a new delivery, which needs your word again.";
  if (abandoned) return `It builds on task ${abandoned.number}, which was abandoned.`;
  if (STOPPED.includes(task.state)) return task.reason ?? "Its task was stopped.";
  if (!CHANGING.includes(task.stage)) return null;

  const causes = evidenceBlockers(facts).map(({ message }) => message);
  return [...causes, "It is being changed, and the new delivery will need your word again."].join(" ");
}

/** Git may refuse at the last moment. A target that moved is integrated again; anything else waits for the user. */
function followMerge(tx: Transaction, stepId: number): void {
  const step = getStep(tx, stepId);
  if (!inputOf(mergeStep, step) || step.status !== "FAILED" || step.taskId === null) return;

  const entry = liveEntry(tx, step.taskId);
  if (entry?.state === "QUEUED" && step.errorCode !== "TARGET_MOVED") pauseQueue(tx, entry, step.error ?? "");
}

/**
 * The user's word covers an entry's checks and review, which leave nothing behind, so a restart only delays them.
 * A command that outlived the server is waited out first, and never runs beside its repetition.
 */
function outlastRestart(tx: Transaction, stepId: number): void {
  const step = getStep(tx, stepId);
  const isJudging = inputOf(checkStage, step) ?? inputOf(reviewStage, step);
  if (!isJudging || step.taskId === null || (step.status !== "UNKNOWN" && step.status !== "INTERRUPTED")) return;
  if (!liveEntry(tx, step.taskId)) return;

  if (step.status === "INTERRUPTED") retryTask(tx, { id: step.taskId });
  else if (step.recovery !== "REATTACHED") reattach(tx, step);
}
