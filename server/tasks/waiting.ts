import { isDeepStrictEqual } from "node:util";
import { isNotNull } from "drizzle-orm";
import { limits } from "../limits.ts";
import { type Admission, type Hold, memberOfLane, planAdmission } from "../runs/admission.ts";
import { STEP_CHANGED } from "../runs/steps.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { Members, Rooms } from "../tables/rooms.ts";
import type { Step } from "../tables/steps.ts";
import { type Remedy, type Task, Tasks, tasks, type Wait } from "../tables/tasks.ts";
import { nameTasks } from "./naming.ts";
import { developStage, prepareStage } from "./stages.ts";

/** What a queued task waits for is kept on its row, so that each change of it is an event. */
export const waitingReactions: Reaction[] = [
  { on: [STEP_CHANGED, "workspace.updated", "room.updated"], react: explainQueue },
];

/** The step at which a task is held in the queue, if it is. */
export function admissionOf(reader: Reader, task: Task): Admission | undefined {
  return heldSteps(reader).get(task.id);
}

export function remediesFor({ step, holds }: Admission): Remedy[] {
  // Set-up may have stood at a gate, but no agent has a conversation in it.
  const isFresh = step.kind === prepareStage.name || (step.kind === developStage.name && step.epoch === null);
  const isRaisable = ({ bound, holders }: Hold) =>
    bound !== "TASK" && bound !== "LANE" && holders.length < limits.maxRunningTasks;

  return [
    ...(isFresh && holds.some(({ bound }) => bound === "MEMBER") ? (["ADD_DEVELOPER"] as const) : []),
    ...(holds.every(isRaisable) ? (["RAISE_LIMIT"] as const) : []),
  ];
}

export function setWait(tx: Transaction, task: Task, wait: Wait | null): void {
  if (!isDeepStrictEqual(task.wait, wait))
    Tasks.update(tx, task.id, { wait }, { kind: "task.waitChanged", detail: wait?.message });
}

function explainQueue(tx: Transaction): void {
  const held = heldSteps(tx);

  for (const task of Tasks.where(tx, isNotNull(tasks.wait))) {
    if (!held.has(task.id) && task.state !== "WAITING_FOR_DEPENDENCY") setWait(tx, task, null);
  }

  for (const [taskId, admission] of held) {
    const task = Tasks.get(tx, taskId);
    const message = admission.holds.map((hold) => describeHold(tx, task, admission.step, hold)).join(" ");

    setWait(tx, task, { message, remedies: remediesFor(admission) });
  }
}

function heldSteps(reader: Reader): Map<number, Admission> {
  return new Map(
    planAdmission(reader).flatMap((admission) => {
      const { taskId, pool } = admission.step;
      return taskId !== null && pool === "TASK" && admission.holds.length > 0 ? [[taskId, admission]] : [];
    }),
  );
}

function describeHold(reader: Reader, task: Task, step: Step, { bound, holders }: Hold): string {
  const memberId = memberOfLane(step);
  const running = holders.length === 1 ? "1 task" : `${holders.length} tasks`;
  const names = () =>
    nameTasks(
      reader,
      holders.flatMap(({ taskId }) => (taskId === null ? [] : Tasks.get(reader, taskId))),
      task,
    );

  if (bound === "TASK") return "Its previous step is still stopping.";
  if (bound === "WORKSPACE") return `The workspace is at its limit, with ${running} running.`;
  if (bound === "ROOM")
    return `The room ${Rooms.get(reader, task.roomId).name} is at its limit, with ${running} running.`;

  return memberId === null
    ? `It is next after ${names()}.`
    : `${Members.get(reader, memberId).name} is busy with ${names()}.`;
}
