import { and, eq, isNull, type SQL } from "drizzle-orm";
import { paragraphs } from "../agents/quoting.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Steerings, steerings } from "../tables/steerings.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { requireOpen } from "../transitions.ts";
import { postTaskMessage } from "./messages.ts";
import { activeStates } from "./states.ts";

export interface SteerTaskInput extends RevisedInput {
  body: string;
}

/** Steering needs a developer's turn that is under way or sure to come. */
export function steeringRefusal({ state, stage, summary }: Task): string | null {
  const hasTurn = stage === "DEVELOP" || (stage === "PREPARE" && summary === null);

  return activeStates.includes(state) && hasTurn
    ? null
    : "The developer is not at work on this task. Amend the task, or request changes.";
}

/** Leaves words for the developer, without stopping it. */
export function steerTask(tx: Transaction, input: SteerTaskInput): Task {
  const task = Tasks.getRevised(tx, input);
  const body = requireText("body", input.body, limits.maxMessageChars);
  requireOpen(steeringRefusal(task));

  Steerings.create(tx, { taskId: task.id, body }, "steering.created");
  postTaskMessage(tx, task, { author: tx.actor, body });

  return task;
}

export function unsentSteering(taskId: number): SQL | undefined {
  return and(eq(steerings.taskId, taskId), isNull(steerings.sentAt));
}

export function hasUnsentSteering(reader: Reader, task: Task): boolean {
  return Steerings.last(reader, unsentSteering(task.id)) !== undefined;
}

/** The words that wait, which from now on count as sent. */
export function takeSteering(tx: Transaction, task: Task): string[] {
  return Steerings.where(tx, unsentSteering(task.id)).map(
    ({ id }) => Steerings.update(tx, id, { sentAt: tx.now }, "steering.sent").body,
  );
}

/** The goal, with all that the user added since. Every new prompt repeats it, so no crash can lose any of it. */
export function steeredGoal(reader: Reader, task: Task): string {
  const added = Steerings.where(reader, eq(steerings.taskId, task.id));

  return paragraphs(task.goal, ...added.map(({ body }) => `Added during the work: ${body}`));
}
