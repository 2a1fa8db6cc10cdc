import { and, eq, gt } from "drizzle-orm";
import { optionalText } from "../input.ts";
import { limits } from "../limits.ts";
import { pullRefusals } from "../pulls/actions.ts";
import { factsOf } from "../pulls/facts.ts";
import { readTarget } from "../pulls/target.ts";
import { restingState } from "../pulls/verdict.ts";
import { getStep, inputOf, STEP_CHANGED } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { type Integration, Integrations, integrations } from "../tables/integrations.ts";
import { Deliveries, type Delivery, deliveries, PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { cancelTask } from "../tasks/commands.ts";
import { developStage, enqueueStage, integrateStage, resolveStage, unsettledSteps } from "../tasks/stages.ts";
import { moveTask } from "../tasks/states.ts";
import { requireOpen } from "../transitions.ts";
import { integrationRefusals } from "./actions.ts";
import { liveIntegration, moveIntegration } from "./states.ts";

/** Brings a pull request up to date with a target that has moved. */
export function integratePullRequest(store: Store, writer: Writer, input: RevisedInput): Promise<Integration> {
  return writer.commitAfter(
    () => readTarget(store, factsOf(store, input.id)),
    ({ tip, obstacle, candidateChange }) =>
      (tx) => {
        const facts = factsOf(tx, PullRequests.getRevised(tx, input).id);
        requireOpen(pullRefusals(facts).integrate);

        if (tip === null) requireOpen(obstacle?.message ?? null);
        if (tip === facts.delivery.baseCommit)
          requireOpen(`${facts.pull.targetBranch} has not moved, so there is nothing to integrate.`);

        // It would start from the candidate, and leave those edits behind.
        requireOpen(candidateChange?.message ?? null);

        moveTask(tx, facts.task.id, "rework");
        return startIntegration(tx, facts.delivery);
      },
  );
}

/** It starts from the current delivery even if that is a candidate, so that no conflict is resolved twice. */
export function startIntegration(tx: Transaction, delivery: Delivery): Integration {
  const { id: deliveryId, roomId, projectId, taskId, pullRequestId } = delivery;
  supersede(tx, taskId);

  const number = (Integrations.last(tx, eq(integrations.taskId, taskId))?.number ?? 0) + 1;
  const integration = Integrations.create(
    tx,
    { roomId, projectId, taskId, pullRequestId, deliveryId, number, state: "PREPARING", conflicts: [] },
    "integration.created",
  );
  enqueueStage(tx, Tasks.get(tx, taskId), integrateStage, { integrationId: integration.id });

  return integration;
}

export interface ResolveInput extends RevisedInput {
  instructions?: string | null;
}

/** Asks the task's developer to resolve the conflicts, in the integration's worktree. */
export function resolveIntegration(tx: Transaction, input: ResolveInput): Integration {
  const { id, taskId, pullRequestId } = Integrations.getRevised(tx, input);
  requireOpen(integrationRefusals(Integrations.get(tx, id), factsOf(tx, pullRequestId)).resolve);

  const instructions = optionalText("instructions", input.instructions, limits.maxMessageChars);
  enqueueStage(tx, moveTask(tx, taskId, "rework"), resolveStage, { integrationId: id, instructions });

  return moveIntegration(tx, id, "resolve");
}

/** Stops what runs for an integration. Once that is gone, the delivery from before it is current again. */
export function cancelIntegration(tx: Transaction, input: RevisedInput): Integration {
  const integration = Integrations.getRevised(tx, input);
  const facts = factsOf(tx, integration.pullRequestId);
  requireOpen(integrationRefusals(integration, facts).cancel);

  moveIntegration(tx, integration.id, "cancel");
  if (unsettledSteps(tx, facts.task).length > 0 && facts.task.state !== "STOPPING")
    cancelTask(tx, { id: facts.task.id });
  finishCancelling(tx, facts.task.id);

  return Integrations.get(tx, integration.id);
}

export const integrationReactions: Reaction[] = [
  { on: ["task.cancelled"], react: finishCancelling },
  { on: ["task.abandoned"], react: supersede },
  {
    on: ["delivery.created"],
    react(tx, id) {
      const { taskId } = Deliveries.get(tx, id);
      const live = liveIntegration(tx, taskId);
      if (live?.candidateId !== id && live?.deliveryId !== id) supersede(tx, taskId);
    },
  },
  {
    // The developer is about to make a new delivery, and goes on from the candidate if there is one.
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const step = getStep(tx, stepId);
      if (inputOf(developStage, step) && step.status === "QUEUED" && step.taskId !== null) supersede(tx, step.taskId);
    },
  },
  {
    on: ["pullRequest.merged"],
    react(tx, id) {
      const live = liveIntegration(tx, PullRequests.get(tx, id).taskId);
      if (live) moveIntegration(tx, live.id, live.state === "FROZEN" ? "land" : "supersede");
    },
  },
  {
    // Its actions derive from its task and pull request.
    on: ["pullRequest."],
    react(tx, id) {
      const live = liveIntegration(tx, PullRequests.get(tx, id).taskId);
      if (live) Integrations.announce(tx, live, "integration.updated");
    },
  },
];

function supersede(tx: Transaction, taskId: number): void {
  const live = liveIntegration(tx, taskId);
  if (live) moveIntegration(tx, live.id, "supersede");
}

function finishCancelling(tx: Transaction, taskId: number): void {
  const integration = Integrations.last(tx, eq(integrations.taskId, taskId));
  if (integration?.state !== "CANCELLING" || unsettledSteps(tx, Tasks.get(tx, taskId)).length > 0) return;

  moveIntegration(tx, integration.id, "stop");
  withdrawCandidates(tx, integration);

  PullRequests.revise(tx, integration.pullRequestId, { acceptedCommit: null }, "pullRequest.updated");
  Tasks.revise(tx, taskId, { stage: "LAND", ...restingState(factsOf(tx, integration.pullRequestId)) }, "task.updated");
}

/** The delivery that it started from stands, also when that is an earlier candidate with a resolution in it. */
function withdrawCandidates(tx: Transaction, { pullRequestId, deliveryId }: Integration): void {
  const later = and(eq(deliveries.pullRequestId, pullRequestId), gt(deliveries.id, deliveryId));

  for (const { id } of Deliveries.where(tx, later)) {
    Deliveries.update(tx, id, { withdrawn: true }, "delivery.updated");
  }
}
