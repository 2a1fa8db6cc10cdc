import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Step } from "../tables/steps.ts";
import { WORKSPACE_ID, type Workspace, Workspaces } from "../tables/workspace.ts";
import { slotHoldingStatuses, stepsWith } from "./steps.ts";

/** A bound that is reached, and the steps that fill it. */
export interface Hold {
  bound: "TASK" | "LANE" | "MEMBER" | "ROOM" | "WORKSPACE";
  holders: Step[];
}

/** A queued step, and what keeps it from starting. With no holds it may start now. */
export interface Admission {
  step: Step;
  holds: Hold[];
}

const MEMBER_LANE = "member:";

/** The lane of a member's work on tasks. It is as wide as the workspace's limit for one member. */
export function memberLane(memberId: number): string {
  return `${MEMBER_LANE}${memberId}`;
}

/** The lane in which a member speaks and plans, one turn at a time. */
export function turnLane(memberId: number): string {
  return `turn:${memberId}`;
}

export function memberOfLane({ lane }: Step): number | null {
  return lane?.startsWith(MEMBER_LANE) ? Number(lane.slice(MEMBER_LANE.length)) : null;
}

export function admissibleSteps(reader: Reader): Step[] {
  return planAdmission(reader).flatMap(({ step, holds }) => (holds.length === 0 ? [step] : []));
}

/** The whole queue in order. A step that may start counts against those behind it. */
export function planAdmission(reader: Reader): Admission[] {
  // Older tasks go first, so that one under way does not rejoin the back of the queue at each step.
  const queue = stepsWith(reader, ["QUEUED"]).sort((a, b) => (a.taskId ?? 0) - (b.taskId ?? 0) || a.id - b.id);
  if (queue.length === 0) return [];

  const holders = stepsWith(reader, slotHoldingStatuses);
  const workspace = Workspaces.get(reader, WORKSPACE_ID);

  return queue.map((step) => {
    const holds = holdsOn(reader, step, holders, workspace);
    if (holds.length === 0) holders.push(step);

    return { step, holds };
  });
}

function holdsOn(reader: Reader, step: Step, holders: Step[], workspace: Workspace): Hold[] {
  const inLane = holders.filter(({ lane }) => lane !== null && lane === step.lane);
  const inPool = holders.filter(({ pool }) => pool === step.pool);
  const inRoom = inPool.filter(({ roomId }) => roomId === step.roomId);

  switch (step.pool) {
    case null:
      return reached("LANE", inLane, 1);
    case "TURN":
      return [...reached("LANE", inLane, 1), ...reached("ROOM", inRoom, limits.maxRoomTurns)];
    case "TASK": {
      // A step that is still stopping may yet write to the worktree.
      const inTask = inPool.filter(({ taskId }) => taskId !== null && taskId === step.taskId);
      if (inTask.length > 0) return [{ bound: "TASK", holders: inTask }];

      return [
        ...(memberOfLane(step) === null
          ? reached("LANE", inLane, 1)
          : reached("MEMBER", inLane, workspace.maxMemberTasks)),
        ...(step.roomId === null ? [] : reached("ROOM", inRoom, Rooms.get(reader, step.roomId).maxRunningTasks)),
        ...reached("WORKSPACE", inPool, workspace.maxRunningTasks),
      ];
    }
  }
}

function reached(bound: Hold["bound"], holders: Step[], limit: number): Hold[] {
  return holders.length >= limit ? [{ bound, holders }] : [];
}
