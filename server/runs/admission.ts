import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Step } from "../tables/steps.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { slotHoldingStatuses, stepsWith } from "./steps.ts";

/** The queued steps that may start now. */
export function admissibleSteps(reader: Reader): Step[] {
  // Older tasks go first, so that one under way does not rejoin the back of the queue at each step.
  const queue = stepsWith(reader, ["QUEUED"]).sort((a, b) => (a.taskId ?? 0) - (b.taskId ?? 0) || a.id - b.id);
  if (queue.length === 0) return [];

  const holders = stepsWith(reader, slotHoldingStatuses);
  const { maxRunningTasks } = Workspaces.get(reader, WORKSPACE_ID);
  const admitted: Step[] = [];

  for (const step of queue) {
    if (hasRoom(reader, step, [...holders, ...admitted], maxRunningTasks)) admitted.push(step);
  }

  return admitted;
}

function hasRoom(reader: Reader, step: Step, holders: Step[], maxRunningTasks: number): boolean {
  if (step.lane !== null && holders.some(({ lane }) => lane === step.lane)) return false;

  const inPool = holders.filter(({ pool }) => pool === step.pool);
  const inRoom = inPool.filter(({ roomId }) => roomId === step.roomId);

  switch (step.pool) {
    case null:
      return true;
    case "TURN":
      return inRoom.length < limits.maxRoomTurns;
    case "TASK":
      return (
        inPool.length < maxRunningTasks &&
        (step.roomId === null || inRoom.length < Rooms.get(reader, step.roomId).maxRunningTasks)
      );
  }
}
