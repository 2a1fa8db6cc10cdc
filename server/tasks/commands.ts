import { and, desc, eq } from "drizzle-orm";
import { paragraphs } from "../agents/quoting.ts";
import { inputOf, stopStep } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries, PullRequests, pullRequests, standingDeliveries } from "../tables/pulls.ts";
import { type Step, steps } from "../tables/steps.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";
import { startWhenReady } from "./dependency-links.ts";
import { WORKTREE_GONE } from "./lost-worktree.ts";
import { type TaskRefusals, taskRefusals } from "./refusals.ts";
import {
  checkStage,
  developStage,
  enqueueNext,
  type NextStage,
  nextStage,
  pinStage,
  prepareStage,
  reviewStage,
  type Stage,
  stageOf,
  unsettledSteps,
} from "./stages.ts";
import { moveTask } from "./states.ts";

/** The task that an action is for, if the action is open. */
export function taskFor(reader: Reader, input: RevisedInput, action: keyof TaskRefusals): Task {
  const task = Tasks.getRevised(reader, input);
  const pull = PullRequests.last(reader, eq(pullRequests.taskId, task.id)) ?? null;
  requireOpen(taskRefusals(task, pull, Projects.get(reader, task.projectId))[action]);

  return task;
}

/** Stops a task. Its worktree and deliveries stay as they are. */
export function cancelTask(tx: Transaction, input: RevisedInput): Task {
  const task = moveTask(tx, Tasks.getRevised(tx, input).id, "cancel");
  for (const step of unsettledSteps(tx, task)) stopStep(tx, step);

  return unsettledSteps(tx, task).length === 0 ? moveTask(tx, task.id, "stop") : task;
}

/** Repeats only the step that stopped the task. */
export function retryTask(tx: Transaction, input: RevisedInput): Task {
  const task = moveTask(tx, taskFor(tx, input, "retry").id, "retry");
  if (task.worktreePath === null) return startWhenReady(tx, task.id);

  // After a cancelled integration the last step was about a candidate that no longer counts.
  const delivery = task.stage === "LAND" ? Deliveries.last(tx, standingDeliveries(task.id)) : undefined;

  enqueueNext(
    tx,
    task,
    delivery ? nextStage(checkStage, { deliveryId: delivery.id }) : repetitionOf(lastStep(tx, task)),
  );
  return task;
}

export function lastStep({ db }: Reader, task: Task): Step {
  const last = db
    .select()
    .from(steps)
    .where(and(eq(steps.taskId, task.id), eq(steps.pool, "TASK")))
    .orderBy(desc(steps.id))
    .limit(1)
    .get();
  if (!last) throw new Error(`Task ${task.id} has no step.`);

  return last;
}

/** What trying a step again means. */
export function repetitionOf(last: Step): NextStage {
  const stage = stageOf(last);
  if (!stage) throw new Error(`Step ${last.id} is no stage of a task.`);

  const verified = last.status === "SUCCEEDED" && (inputOf(reviewStage, last) ?? inputOf(checkStage, last));
  if (verified) return nextStage(checkStage, { deliveryId: verified.deliveryId });

  if (last.errorCode === WORKTREE_GONE) return nextStage(prepareStage, { next: afterLosingWorktree(last, stage) });

  if (last.errorCode === "NO_CHANGES") {
    const continuation = `${last.error} Make the change now, or explain why it cannot be made.`;
    return nextStage(developStage, { continuation });
  }

  if (stage === developStage && last.epoch !== null) {
    const continuation = "Your turn was stopped before it ended. Look at where the files stand, then finish the task.";
    return nextStage(developStage, { ...inputOf(developStage, last), continuation });
  }

  return nextStage(stage, last.input);
}

/** What the developer had not delivered may have gone with the worktree, so its turn is taken again. */
function afterLosingWorktree(last: Step, stage: Stage<unknown>): NextStage {
  const isDevelopers = stage === developStage || (stage === pinStage && !inputOf(pinStage, last)?.userSummary);
  if (!isDevelopers) return nextStage(stage, last.input);

  const input = inputOf(developStage, last);
  const lost = "The worktree was deleted and may lack your latest changes. Look at the files, then finish the task.";

  return nextStage(developStage, { ...input, continuation: paragraphs(input?.continuation, lost) });
}
