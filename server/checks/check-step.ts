import { namePaths } from "../../git-engine/naming.ts";
import { trackedChanges } from "../../git-engine/worktrees.ts";
import { withCheckout } from "../pulls/checkout.ts";
import { currentChecks } from "../pulls/facts.ts";
import { repairOrConclude } from "../pulls/repair.ts";
import { runCommand } from "../runs/command-run.ts";
import { handleStep, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { getStep, inputOf, STEP_CHANGED } from "../runs/steps.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { type Check, Checks, Deliveries, type Delivery, PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { checkStage, enqueueStage, reviewStage, subjectOf } from "../tasks/stages.ts";
import { compareWithBase } from "./base.ts";
import { checksOfTask } from "./declared.ts";
import { inspect } from "./inspection.ts";
import { requireScriptApproval } from "./script-approval.ts";

/** Parses the delivered commit, then runs set-up and the checks on it. Only these results count as evidence. */
export const checkHandler: StepHandler = handleStep(checkStage, async (context, { deliveryId }) => {
  const { task } = subjectOf(context);
  const delivery = Deliveries.get(context.store, deliveryId);
  const planned = currentChecks(context.store, delivery);

  const inspection = await inspect(context, delivery);
  context.commit((tx) => saveInspection(tx, delivery, inspection));

  if (planned.length > 0) {
    await requireScriptApproval(context, task, delivery);
    await withCheckout(context, delivery.commit, async (folder) => {
      for (const check of planned) {
        const { status } = await runCheck(context, check, folder);

        // Without set-up, or with the commit's files changed, later results would say nothing about this commit.
        if (status === "VOID" || (check.origin === "SETUP" && status !== "PASSED")) break;
      }
    });
    await compareWithBase(context, delivery);
  }

  return (tx) => {
    closeUnfinished(tx, delivery);

    if (task.configuration.reviewer) enqueueStage(tx, task, reviewStage, { deliveryId });
    else repairOrConclude(tx, context.folders, delivery.pullRequestId);
  };
});

export const checkReactions: Reaction[] = [
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const step = getStep(tx, stepId);
      const input = inputOf(checkStage, step);
      if (!input) return;

      if (step.status === "QUEUED") planChecks(tx, Deliveries.get(tx, input.deliveryId));
      else if (step.endedAt !== null) closeUnfinished(tx, Deliveries.get(tx, input.deliveryId));
    },
  },
];

async function runCheck(context: StepContext, { id, origin, command, commit }: Check, folder: string): Promise<Check> {
  const { exitCode, error } = await runCommand(context, {
    kind: origin === "SETUP" ? "SETUP" : "CHECK",
    command,
    folder,
    onStart: (tx, run) => Checks.update(tx, id, { status: "RUNNING", runId: run.id }, "check.updated"),
  });

  const changed = await trackedChanges({ root: subjectOf(context).project.path, path: folder, commit });

  const result: Partial<Check> =
    changed.length > 0
      ? { status: "VOID", note: `changed tracked files (${namePaths(changed)})` }
      : { status: error === null ? "PASSED" : "FAILED", note: error };

  return context.commit((tx) => Checks.update(tx, id, { ...result, exitCode }, "check.updated"));
}

/** Lists what will run. Earlier results at this commit are superseded, and stay in the history. */
function planChecks(tx: Transaction, delivery: Delivery): void {
  const { roomId, projectId, taskId, pullRequestId, commit } = delivery;
  const current = currentChecks(tx, delivery);

  // A step that waited at a gate before any check ran is queued again, and its plan still stands.
  if (current.length > 0 && current.every(({ status }) => status === "PENDING")) return;

  const task = Tasks.get(tx, taskId);
  const { setupCommand } = task.configuration;
  const checks = checksOfTask(tx, task);
  const setup = setupCommand !== null && checks.length > 0 ? [{ command: setupCommand, origin: "SETUP" as const }] : [];

  if (delivery.inspection) saveInspection(tx, delivery, null);
  closeUnfinished(tx, delivery);
  for (const { id } of current) Checks.update(tx, id, { superseded: true }, "check.updated");
  for (const check of [...setup, ...checks]) {
    Checks.create(
      tx,
      { ...check, roomId, projectId, taskId, pullRequestId, commit, status: "PENDING" },
      "check.created",
    );
  }
}

function saveInspection(tx: Transaction, { id, pullRequestId }: Delivery, inspection: Delivery["inspection"]): void {
  Deliveries.update(tx, id, { inspection }, "delivery.updated");
  PullRequests.announce(tx, PullRequests.get(tx, pullRequestId), "pullRequest.updated");
}

function closeUnfinished(tx: Transaction, delivery: Delivery): void {
  for (const { id, status } of currentChecks(tx, delivery)) {
    if (status === "RUNNING") Checks.update(tx, id, { status: "INTERRUPTED" }, "check.updated");
    if (status === "PENDING") Checks.update(tx, id, { status: "SKIPPED" }, "check.updated");
  }
}
