import { fastForward } from "../../git-engine/land.ts";
import { short } from "../../git-engine/naming.ts";
import { pullMachine } from "../pulls/actions.ts";
import { factsOf, type PullFacts } from "../pulls/facts.ts";
import { type MergeRequest, mergeBlockers } from "../pulls/merge-gate.ts";
import { readTarget } from "../pulls/target.ts";
import { handleStep, type Outcome, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { getStep, inputOf, STEP_CHANGED, StepError, type StepKind } from "../runs/steps.ts";
import { nextNumber } from "../store/numbering.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { type Receipt, Versions, versions } from "../tables/versions.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { subjectOf } from "../tasks/stages.ts";
import { moveTask } from "../tasks/states.ts";
import { awaitOutcome, lookForCommit } from "./merge-outcome.ts";
import { noteReceipt, receiptOf } from "./receipt.ts";

export interface MergeIntent extends MergeRequest {
  pullRequestId: number;
  mergedBy: string;
}

export const mergeStep: StepKind<MergeIntent> = { name: "merge", pool: null };

/** A project's merges take turns. */
export function mergeLane(projectId: number): string {
  return `merge:${projectId}`;
}

/** Carries out a committed intent to merge. After a crash, ancestry tells whether it had landed. */
export const mergeHandler: StepHandler = handleStep(mergeStep, merge, { repeatable: true });

async function merge(context: StepContext, intent: MergeIntent): Promise<Outcome> {
  // A step that has started before may have moved the branch.
  const hasLanded = context.step.epoch !== null && (await awaitOutcome(context, intent.commit));
  if (!hasLanded) await land(context, intent);

  const facts = factsOf(context.store, intent.pullRequestId);
  const receipt = receiptOf(context.store, facts, intent);
  const noteProblem = await noteReceipt(subjectOf(context).project.path, facts.pull.number, receipt);

  return (tx) => recordMerge(tx, factsOf(tx, intent.pullRequestId), receipt, noteProblem);
}

async function land(context: StepContext, intent: MergeIntent): Promise<void> {
  const { commit, expectedTargetCommit: expected } = intent;
  const root = subjectOf(context).project.path;
  const facts = factsOf(context.store, intent.pullRequestId);
  const [blocker] = mergeBlockers(facts, intent, await readTarget(context.store, facts));

  try {
    if (blocker) throw new StepError(blocker.kind, blocker.message);

    // The last look at the lease before the branch moves.
    context.commit(() => undefined);
    await fastForward({ root, branch: facts.pull.targetBranch, expected, commit });
  } catch (error) {
    // Git may have died after moving the branch, or the user may have moved it there. The record follows Git.
    if ((await lookForCommit(context, commit)) !== true) throw error;
  }
}

/** A task's landing follows its merge step. */
export const mergeReactions: Reaction[] = [
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const step = getStep(tx, stepId);
      if (!inputOf(mergeStep, step) || step.taskId === null || step.status === "SUCCEEDED") return;

      const underWay = step.status === "QUEUED" ? "QUEUED" : "MERGING";
      const landing = step.endedAt === null ? underWay : "NOT_LANDED";
      Tasks.update(tx, step.taskId, { landing }, { kind: "task.updated", detail: step.error });
    },
  },
];

function recordMerge(tx: Transaction, facts: PullFacts, receipt: Receipt, noteProblem: string | null): void {
  const { id: pullRequestId, projectId, targetBranch: branch, number, state } = facts.pull;
  const { commit } = receipt;

  PullRequests.revise(
    tx,
    pullRequestId,
    { state: pullMachine.next(state, "land"), mergedAt: tx.now },
    "pullRequest.merged",
  );
  const task = moveTask(tx, facts.task.id, "land", { landing: "LANDED" });
  const version = Versions.create(
    tx,
    {
      projectId,
      pullRequestId,
      branch,
      commit,
      number: nextNumber(tx, versions, projectId),
      receipt,
      noteProblem,
    },
    { kind: "version.created", roomId: task.roomId, taskId: task.id },
  );

  postTaskMessage(tx, task, {
    body: `Pull request ${number} landed on ${branch} as v${version.number} (${short(commit)}).`,
  });
}
