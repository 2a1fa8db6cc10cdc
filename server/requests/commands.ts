import { count, eq } from "drizzle-orm";
import { requireAttachments } from "../attachments/attachments.ts";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { optionalText } from "../input.ts";
import { limits } from "../limits.ts";
import { getStep, inputOf } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Request, RequestAdditions, Requests, requestAdditions } from "../tables/requests.ts";
import { Rooms } from "../tables/rooms.ts";
import { requireOpen } from "../transitions.ts";
import { assign } from "./carry-out.ts";
import { validatePlan } from "./plan.ts";
import { authorityStep, GO_AHEAD, startPlanning } from "./planning.ts";
import { moveRequest, requestRefusals } from "./states.ts";

export interface ContinueRequestInput extends RevisedInput {
  body?: string | null;
  choice?: string | null;
  attachmentIds?: number[] | null;
}

/** Adds the user's answer to a request, and plans it again with all that they have said. */
export function continueRequest(tx: Transaction, input: ContinueRequestInput): Request {
  const before = Requests.getRevised(tx, input);
  const request = resume(tx, before, "continue");
  const { choice = null } = input;
  if (choice !== null && !before.choices.includes(choice))
    throw new InvalidInputError("choice", `This request offers no choice “${choice}”.`);

  const body = optionalText("body", input.body, limits.maxMessageChars);
  const attachmentIds = requireAttachments(tx, input.attachmentIds);
  const question = before.state === "NEEDS_CLARIFICATION" ? before.reason : null;

  if (body !== null || choice !== null || attachmentIds.length > 0) {
    requireRoomFor(tx, request);
    const addition = { roomId: request.roomId, requestId: request.id, question, choice, body, attachmentIds };
    RequestAdditions.create(tx, addition, "requestAddition.created");
  }

  // The user has read that very plan, and needs no model to say that they want it.
  const held = choice === GO_AHEAD && body === null && heldPlan(tx, request);
  if (held) assign(tx, request, held.plan, held.profile.memberId);
  else startPlanning(tx, request);

  return Requests.get(tx, request.id);
}

/** Repeats the step that did not finish, with the planner's current settings. */
export function retryRequest(tx: Transaction, input: RevisedInput): Request {
  const request = resume(tx, Requests.getRevised(tx, input), "retry");
  const plan = heldPlan(tx, request)?.plan;

  // A plan that the room has outgrown would only be refused again, so it is made anew.
  const stands = plan && !("problems" in validatePlan(tx, request, plan));

  return startPlanning(tx, request, stands ? plan : undefined);
}

function resume(tx: Transaction, request: Request, trigger: "continue" | "retry"): Request {
  requireOpen(requestRefusals(request, Rooms.get(tx, request.roomId))[trigger]);

  return moveRequest(tx, request.id, trigger);
}

function heldPlan(reader: Reader, { stepId }: Request): typeof authorityStep.input {
  return stepId === null ? undefined : inputOf(authorityStep, getStep(reader, stepId));
}

function requireRoomFor({ db }: Reader, request: Request): void {
  const added = db.select({ total: count() }).from(requestAdditions).where(eq(requestAdditions.requestId, request.id));

  if ((added.get()?.total ?? 0) >= limits.maxRequestAdditions)
    throw new InvalidStateError(`A request takes ${limits.maxRequestAdditions} additions. Send a new message instead.`);
}
