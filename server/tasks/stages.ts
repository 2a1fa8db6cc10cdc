import { eq } from "drizzle-orm";
import { memberLane } from "../runs/admission.ts";
import { pendingGate } from "../runs/gates.ts";
import type { StepContext } from "../runs/step-context.ts";
import { enqueue, getStep, STEP_CHANGED, type StepKind, stepsWith, unsettledStatuses } from "../runs/steps.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { type Gate, Gates } from "../tables/runs.ts";
import { type Step, steps } from "../tables/steps.ts";
import { type Task, type TaskStage, Tasks } from "../tables/tasks.ts";
import { moveTask, taskMachine } from "./states.ts";

/** A step that carries a task through one of its stages. */
export interface Stage<Input> extends StepKind<Input> {
  stage: TaskStage;
}

export interface DevelopInput {
  /** What the developer is told after the goal, such as a review's findings. */
  handOff?: string;
  /** Carries on the last conversation with these words, instead of starting one. */
  continuation?: string;
  /** Only the agreements changed. If the files stay as they were delivered, that delivery is judged again. */
  mayStand?: boolean;
}

export interface ReviewInput {
  deliveryId: number;
  /** Set when the user asked for this review. */
  request?: { reviewer: Profile; instructions: string | null; attachmentIds: number[] };
}

export interface PinInput {
  /** Set when the user delivers their own edits. */
  userSummary?: string;
}

/** A stage and its input, in a form that can be stored. */
export interface NextStage {
  name: string;
  input: unknown;
}

/** After set-up comes the developer's first turn, unless `next` says otherwise. */
export const prepareStage: Stage<{ next?: NextStage }> = { name: "prepare", stage: "PREPARE", pool: "TASK" };
export const developStage: Stage<DevelopInput> = { name: "develop", stage: "DEVELOP", pool: "TASK" };
export const pinStage: Stage<PinInput> = { name: "pin", stage: "PIN", pool: "TASK" };
export const checkStage: Stage<{ deliveryId: number }> = { name: "check", stage: "CHECK", pool: "TASK" };
export const reviewStage: Stage<ReviewInput> = { name: "review", stage: "REVIEW", pool: "TASK" };
export const revertStage: Stage<{ versionId: number }> = { name: "revert", stage: "PIN", pool: "TASK" };
export const integrateStage: Stage<{ integrationId: number }> = { name: "integrate", stage: "INTEGRATE", pool: "TASK" };
export const resolveStage: Stage<{ integrationId: number; instructions: string | null }> = {
  name: "resolve",
  stage: "INTEGRATE",
  pool: "TASK",
};

const stages: readonly Stage<unknown>[] = [
  revertStage,
  integrateStage,
  resolveStage,
  prepareStage,
  developStage,
  pinStage,
  checkStage,
  reviewStage,
];

export function stageOf(step: Step): Stage<unknown> | undefined {
  return stages.find(({ name }) => name === step.kind);
}

export function enqueueStage<Input>(tx: Transaction, task: Task, stage: Stage<Input>, input: Input): void {
  const { id: taskId, roomId, projectId, configuration } = task;
  const reviewer = stage.stage === "REVIEW" && ((input as ReviewInput).request?.reviewer ?? configuration.reviewer);
  const profile = reviewer || configuration.developer;

  // The server runs the checks and integrates, so the developer is free for its next task meanwhile.
  const lane = stage.stage === "CHECK" || stage.name === integrateStage.name ? null : memberLane(profile.memberId);

  enqueue(tx, stage, { taskId, roomId, projectId, lane }, input);
}

export function nextStage<Input>({ name }: Stage<Input>, input: Input): NextStage {
  return { name, input };
}

export function enqueueNext(tx: Transaction, task: Task, { name, input }: NextStage): void {
  const stage = stages.find((known) => known.name === name);
  if (!stage) throw new Error(`There is no stage "${name}".`);

  enqueueStage(tx, task, stage, input);
}

export function unsettledSteps(reader: Reader, task: Task): Step[] {
  return stepsWith(reader, unsettledStatuses, eq(steps.taskId, task.id));
}

/** The task that a step works on, and its project. */
export function subjectOf({ store, step }: StepContext): { task: Task; project: Project } {
  if (step.taskId === null) throw new Error(`Step ${step.id} has no task.`);

  const task = Tasks.get(store, step.taskId);
  return { task, project: Projects.get(store, task.projectId) };
}

/** A task's state follows its current step. */
export const stageReactions: Reaction[] = [
  { on: [STEP_CHANGED], react: followStep },
  { on: ["gate."], react: followGate },
];

const GATE_REASONS: Record<Gate["kind"], string> = {
  COMMAND: "A command waits for your approval.",
  SCRIPTS: "Set-up and checks wait for your approval.",
  HOST: "A command waits for your approval to reach a host.",
  PERMISSION: "The agent waits for your permission.",
  QUESTION: "The agent has a question for you.",
  BUDGET: "A token budget is used up.",
};

/** A step with a live process waits at its gate without leaving RUNNING, so the task follows gates too. */
function followGate(tx: Transaction, gateId: number): unknown {
  const step = getStep(tx, Gates.get(tx, gateId).stepId);
  if (!stageOf(step) || step.taskId === null || (step.status !== "RUNNING" && step.status !== "WAITING"))
    return undefined;

  const gate = pendingGate(tx, step.id);
  if (!gate) return taskMachine.allows(Tasks.get(tx, step.taskId).state, "start") && moveTask(tx, step.taskId, "start");

  return moveTask(tx, step.taskId, gate.kind === "QUESTION" ? "askQuestion" : "askApproval", {
    reason: GATE_REASONS[gate.kind],
  });
}

function followStep(tx: Transaction, stepId: number): unknown {
  const step = getStep(tx, stepId);
  const stage = stageOf(step)?.stage;
  if (!stage || step.taskId === null) return undefined;

  const task = Tasks.get(tx, step.taskId);
  const { id, state } = task;

  switch (step.status) {
    case "QUEUED":
      return moveTask(tx, id, "queue", { stage });
    case "RUNNING":
      return moveTask(tx, id, "start");
    case "FAILED":
    case "INTERRUPTED":
      return moveTask(tx, id, "fail", { reason: step.error, reasonCode: step.errorCode });
    case "UNKNOWN":
      return (
        taskMachine.allows(state, "lose") &&
        moveTask(tx, id, "lose", {
          reason: "A command of this task outlived the server that started it, and may still be running.",
          reasonCode: "PROCESS_ALIVE",
        })
      );
    case "CANCELLED":
      return state === "STOPPING" && unsettledSteps(tx, task).length === 0 && moveTask(tx, id, "stop");
    case "WAITING":
    case "STOPPING":
    case "SUCCEEDED":
      return undefined;
  }
}
