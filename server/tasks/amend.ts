import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { inputOf, stopStep } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { PullRequests, pullRequests } from "../tables/pulls.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { recordChange } from "./changes.ts";
import { lastStep, taskFor } from "./commands.ts";
import { startWhenReady } from "./dependency-links.ts";
import { postTaskMessage } from "./messages.ts";
import { isPrepared } from "./refusals.ts";
import { type DevelopInput, developStage, enqueueStage, nextStage, prepareStage, unsettledSteps } from "./stages.ts";
import { moveTask } from "./states.ts";

export interface AmendTaskInput extends RevisedInput {
  amendment: string;
}

const CONTINUATION =
  "The user has amended the task, which is given above in full. Look at where the files stand, then bring them in line with it. Your reply must describe the whole change.";

/** Amends a task from outside its room, where the words are then shown as the user's. */
export function amendTask(tx: Transaction, input: AmendTaskInput): Task {
  const task = applyAmendment(tx, input);
  postTaskMessage(tx, task, { author: tx.actor, body: input.amendment });

  return task;
}

/** Adds to a task's goal, and sends the developer to it. Every agent reads the goal, so none can miss the amendment. */
export function applyAmendment(tx: Transaction, input: AmendTaskInput): Task {
  const before = taskFor(tx, input, "amend");
  const amendment = requireText("amendment", input.amendment, limits.maxMessageChars);
  const goal = `${before.goal}\n\n**Amendment, which prevails over what is above:**\n\n${amendment}`;
  if (goal.length > limits.maxMessageChars) {
    throw new InvalidInputError(
      "amendment",
      `With this amendment the goal has ${goal.length} characters, and the limit is ${limits.maxMessageChars}.`,
    );
  }

  recordChange(tx, before, "AMENDED", amendment);

  return sendBackToDeveloper(tx, before, goal, { continuation: CONTINUATION, mayStand: false });
}

/** Stops what is under way and has the developer carry on under new terms. The user's acceptance lapses. */
export function sendBackToDeveloper(tx: Transaction, before: Task, goal: string, input: DevelopInput): Task {
  const pull = PullRequests.last(tx, eq(pullRequests.taskId, before.id));
  if (pull) PullRequests.revise(tx, pull.id, { acceptedCommit: null }, "pullRequest.updated");

  const underWay = unsettledSteps(tx, before);
  // Until set-up has passed nobody has read the goal, so what is under way can go on.
  if (underWay.length > 0 && !isPrepared(before)) return Tasks.revise(tx, before.id, { goal }, "task.updated");

  const task = moveTask(tx, before.id, "amend", { goal });
  if (task.worktreePath === null) return startWhenReady(tx, task.id);

  const last = lastStep(tx, task);
  const turn = { ...inputOf(developStage, last), ...input };
  for (const step of underWay) stopStep(tx, step);

  if (last.kind === prepareStage.name) enqueueStage(tx, task, prepareStage, { next: nextStage(developStage, turn) });
  else enqueueStage(tx, task, developStage, turn);

  return task;
}
