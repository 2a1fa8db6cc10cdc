import { eq } from "drizzle-orm";
import { turnLane } from "../runs/admission.ts";
import { enqueue, getStep, STEP_CHANGED, type StepKind, stopStep, unsettledStatuses } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { Messages } from "../tables/messages.ts";
import { type Request, Requests, requests } from "../tables/requests.ts";
import { Rooms } from "../tables/rooms.ts";
import { profileOf } from "../team/profiles.ts";
import type { TaskPlan } from "./plan.ts";
import { plannerOf } from "./staffing.ts";
import { moveRequest } from "./states.ts";
import { requestsTouchedBy } from "./talk.ts";

interface PlanningInput {
  requestId: number;
  profile: Profile;
}

export const planStep: StepKind<PlanningInput> = { name: "plan", pool: "TURN" };
export const authorityStep: StepKind<PlanningInput & { plan: TaskPlan }> = { name: "authority", pool: "TURN" };

/** The choice by which the user starts a plan that their message did not clearly ask for. */
export const GO_AHEAD = "Start these tasks";

/** Queues the planner's turn or, given its plan of tasks, the check that the user asked for work. */
export function startPlanning(tx: Transaction, request: Request, plan?: TaskPlan): Request {
  const profile = profileOf(tx, plannerOf(tx, Rooms.get(tx, request.roomId)));
  const placement = { roomId: request.roomId, lane: turnLane(profile.memberId) };
  const input = { requestId: request.id, profile };

  // A run that is not proven gone is ended first, and holds the lane until it is.
  const unsettled = stopPlanning(tx, request);
  if (unsettled?.lane) placement.lane = unsettled.lane;

  const step = plan
    ? enqueue(tx, authorityStep, placement, { ...input, plan })
    : enqueue(tx, planStep, placement, input);

  return Requests.update(tx, request.id, { stepId: step.id, plannerId: profile.memberId }, "request.updated");
}

/** Stops the request's step if it is unsettled, and then returns it. */
function stopPlanning(tx: Transaction, { stepId }: Request): { lane: string | null } | undefined {
  const step = stepId === null ? undefined : getStep(tx, stepId);
  if (!step || !unsettledStatuses.includes(step.status)) return undefined;

  stopStep(tx, step);

  return step;
}

const SURVIVED = "The planner's program outlived the server that started it. Retry ends it, and plans again.";

/** Planning that ends without a plan is a visible failure. */
export const planningReactions: Reaction[] = [
  { on: ["topic.stopped"], react: stopPlanners },
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const request = Requests.last(tx, eq(requests.stepId, stepId));
      if (request?.state !== "PLANNING") return;

      const { status, error } = getStep(tx, stepId);
      if (status === "CANCELLED") moveRequest(tx, request.id, "stop");
      else if (status === "UNKNOWN") moveRequest(tx, request.id, "fail", { reason: SURVIVED });
      else if (error !== null) moveRequest(tx, request.id, "fail", { reason: error });
    },
  },
];

export function stopRequest(tx: Transaction, input: RevisedInput): Request {
  const request = moveRequest(tx, Requests.getRevised(tx, input).id, "stop");
  stopPlanning(tx, request);

  return request;
}

/** A reply that is still being classified would start the talk again. An order for work is left to go on. */
function stopPlanners(tx: Transaction, topicId: number): void {
  for (const { id, state, messageId } of requestsTouchedBy(tx, topicId)) {
    if (state === "PLANNING" && Messages.get(tx, messageId).intent === "AUTO") stopRequest(tx, { id });
  }
}
