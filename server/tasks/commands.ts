import { and, desc, eq } from "drizzle-orm";
import { inputOf, stopStep } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { type PullRequest, PullRequests, pullRequests } from "../tables/pulls.ts";
import { steps } from "../tables/steps.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";
import { checkStage, developStage, enqueueStage, reviewStage, stageOf, unsettledSteps } from "./stages.ts";
import { moveTask, taskMachine } from "./states.ts";

/** For each action, why it is closed, or null. */
export interface TaskRefusals {
  cancel: string | null;
  retry: string | null;
}

export function taskRefusals(task: Task, pull: PullRequest | null): TaskRefusals {
  return {
    cancel: taskMachine.refusal(task.state, "cancel"),
    retry:
      pull?.state === "CLOSED"
        ? "Its pull request is closed. Reopen that first."
        : taskMachine.refusal(task.state, "retry"),
  };
}

/** Stops a task. Its worktree and deliveries stay as they are. */
export function cancelTask(tx: Transaction, input: RevisedInput): Task {
  const task = moveTask(tx, Tasks.getRevised(tx, input).id, "cancel");
  for (const step of unsettledSteps(tx, task)) stopStep(tx, step);

  return unsettledSteps(tx, task).length === 0 ? moveTask(tx, task.id, "stop") : task;
}

/** Repeats only the step that stopped the task. */
export function retryTask(tx: Transaction, input: RevisedInput): Task {
  const { id } = Tasks.getRevised(tx, input);
  requireOpen(taskRefusals(Tasks.get(tx, id), PullRequests.last(tx, eq(pullRequests.taskId, id)) ?? null).retry);

  const last = tx.db
    .select()
    .from(steps)
    .where(and(eq(steps.taskId, id), eq(steps.pool, "TASK")))
    .orderBy(desc(steps.id))
    .limit(1)
    .get();
  const stage = last && stageOf(last);
  if (!last || !stage) throw new Error(`Task ${id} has no step to repeat.`);

  const task = moveTask(tx, id, "retry");
  const verified = last.status === "SUCCEEDED" && (inputOf(reviewStage, last) ?? inputOf(checkStage, last));

  if (verified) {
    enqueueStage(tx, task, checkStage, verified);
  } else if (last.errorCode === "NO_CHANGES") {
    enqueueStage(tx, task, developStage, {
      continuation: `${last.error} Make the change now, or explain why it cannot be made.`,
    });
  } else if (stage === developStage && last.epoch !== null) {
    const continuation = "Your turn was stopped before it ended. Look at where the files stand, then finish the task.";
    enqueueStage(tx, task, developStage, { ...inputOf(developStage, last), continuation });
  } else {
    enqueueStage(tx, task, stage, last.input);
  }

  return task;
}
