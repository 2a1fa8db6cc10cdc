import { and, eq } from "drizzle-orm";
import { creatingTokens, nameOfUser } from "../access/attribution.ts";
import { startIntegration } from "../integration/commands.ts";
import { limits } from "../limits.ts";
import { mergeUnderWay } from "../pulls/actions.ts";
import { factsOf, type PullFacts } from "../pulls/facts.ts";
import { isTargetObstacle, mergeBlockers, type Target } from "../pulls/merge-gate.ts";
import { readTarget } from "../pulls/target.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { enqueue, type StepKind, stepsWith } from "../runs/steps.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { QueueEntries, type QueueEntry } from "../tables/integrations.ts";
import { PullRequests } from "../tables/pulls.ts";
import { steps } from "../tables/steps.ts";
import { Tasks } from "../tables/tasks.ts";
import { dependenciesOf, isUnlandedIn } from "../tasks/dependencies.ts";
import { moveTask } from "../tasks/states.ts";
import { enqueueMerge } from "./merge.ts";
import { mergeLane } from "./merge-step.ts";
import { pauseQueue, queueOf, takeOut } from "./queue.ts";

const advanceStep: StepKind<{ projectId: number }> = { name: "advance-queue", pool: null };

/** Looks at the target, and gives the entry at the queue's head its next step. */
export const queueHandler: StepHandler = handleStep(
  advanceStep,
  async ({ store }, { projectId }) => {
    const seen = readyHead(store, projectId);
    const target = seen && (await readTarget(store, seen.facts));

    return (tx) => {
      const head = readyHead(tx, projectId);

      // What was read from Git speaks only of the delivery that it was read for.
      if (head && target && head.facts.delivery.id === seen.facts.delivery.id)
        advance(tx, head.entry, head.facts, target);
      else wakeQueue(tx, projectId);
    };
  },
  { repeatable: true },
);

/** Has the queue looked at, if there is anything for it to do. */
export function wakeQueue(tx: Transaction, projectId: number): void {
  const own = and(eq(steps.kind, advanceStep.name), eq(steps.projectId, projectId));
  if (!readyEntry(tx, projectId) || stepsWith(tx, ["QUEUED", "RUNNING"], own).length > 0) return;

  enqueue(tx, advanceStep, { projectId, lane: mergeLane(projectId) }, { projectId });
}

function readyHead(reader: Reader, projectId: number): { entry: QueueEntry; facts: PullFacts } | null {
  const entry = readyEntry(reader, projectId);

  return entry && { entry, facts: factsOf(reader, entry.pullRequestId) };
}

/** The first of these entries that waits for no other task. */
export function headOf(reader: Reader, queued: QueueEntry[]): QueueEntry | undefined {
  return queued.find(
    ({ taskId, projectId }) => !dependenciesOf(reader, taskId).some((task) => isUnlandedIn(projectId, task)),
  );
}

/** The head of the entries that are not paused, unless it is still at work. */
function readyEntry(reader: Reader, projectId: number): QueueEntry | null {
  const queued = queueOf(reader, projectId).filter(({ state }) => state === "QUEUED");
  const head = headOf(reader, queued);
  if (!head) return null;

  const task = Tasks.get(reader, head.taskId);
  return task.state === "AWAITING_ACCEPTANCE" && !mergeUnderWay({ task }) ? head : null;
}

function advance(tx: Transaction, entry: QueueEntry, facts: PullFacts, target: Target): void {
  const { commit, baseCommit } = facts.delivery;

  if (target.obstacle && isTargetObstacle(target.obstacle.kind)) {
    pauseQueue(tx, entry, target.obstacle.message);
    wakeQueue(tx, entry.projectId);
  } else if (target.candidateChange) {
    takeOut(tx, entry, target.candidateChange.message);
  } else if (target.tip !== baseCommit) {
    integrate(tx, entry, facts);
  } else {
    const consents = { acceptedCommit: commit, ...(entry.allowUnverified && { unverifiedConsentCommit: commit }) };
    const request = { commit, expectedTargetCommit: baseCommit };
    const blockers = mergeBlockers({ ...facts, pull: { ...facts.pull, ...consents } }, request, target);

    if (blockers.length > 0) {
      takeOut(tx, entry, blockers.map(({ message }) => message).join(" "));
    } else {
      const pull = PullRequests.revise(tx, facts.pull.id, consents, "pullRequest.mergeRequested");
      const user = nameOfUser(tx, creatingTokens(tx, QueueEntries.type, [entry.id]).get(entry.id));
      enqueueMerge(tx, pull, { ...request, mergedBy: `${user}, through the merge queue` });
    }
  }
}

function integrate(tx: Transaction, entry: QueueEntry, { pull, delivery }: PullFacts): void {
  const { id, taskId, integrationCount } = entry;

  if (integrationCount >= limits.maxQueueIntegrations) {
    takeOut(tx, entry, `${pull.targetBranch} moved again during each of ${integrationCount} integrations.`);
    return;
  }

  QueueEntries.update(tx, id, { integrationCount: integrationCount + 1 }, "queueEntry.updated");
  moveTask(tx, taskId, "rework");
  startIntegration(tx, delivery);
}
