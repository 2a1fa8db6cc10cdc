import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray } from "drizzle-orm";
import { turnOfStep } from "../discussion/turns.ts";
import { countRequest } from "../inbox/attention.ts";
import { notifyOf } from "../inbox/notifications.ts";
import { pendingGate } from "../runs/gates.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type Need, type Request, Requests, requests } from "../tables/requests.ts";
import { Gates } from "../tables/runs.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { dependantsOf } from "../tasks/dependencies.ts";
import { hasEnded, need, outcomeOf, type Standing, standingOf } from "./standing.ts";
import { resumableStates } from "./states.ts";
import { postSummary } from "./summary.ts";
import { requestsTouchedBy, talkOf } from "./talk.ts";

type Projection = Pick<Request, "outcome" | "taskCount" | "mergedCount" | "needs" | "needsUser" | "running">;

/** A request's outcome, its tasks' needs, the badges and the notifications follow their causes in the same transaction. */
export const projectionReactions: Reaction[] = [
  { on: ["request."], derives: true, react: project },
  { on: ["task."], derives: true, react: projectTask },
  { on: ["task."], derives: true, react: projectQueuedDependants },
  { on: ["topic."], derives: true, react: projectTopic },
  { on: ["room.archived", "room.restored"], react: announceResumable },
  {
    on: ["gate."],
    react(tx, id) {
      const { stepId } = Gates.get(tx, id);
      const request = Requests.last(tx, eq(requests.stepId, stepId));
      const turn = turnOfStep(tx, stepId);

      if (request) project(tx, request.id);
      if (turn) projectTopic(tx, turn.topicId);
    },
  },
];

function projectTask(tx: Transaction, taskId: number): void {
  project(tx, Tasks.get(tx, taskId).requestId);
}

/** A task in the merge queue does not change when one that it builds on is cancelled, but what it needs does. */
function projectQueuedDependants(tx: Transaction, taskId: number): void {
  for (const { state, requestId } of dependantsOf(tx, taskId)) {
    if (state === "AWAITING_ACCEPTANCE") project(tx, requestId);
  }
}

function projectTopic(tx: Transaction, topicId: number): void {
  for (const { id } of requestsTouchedBy(tx, topicId)) project(tx, id);
}

/** Whether a request can be continued or retried depends on its room. */
function announceResumable(tx: Transaction, roomId: number): void {
  for (const request of Requests.where(tx, and(eq(requests.roomId, roomId), inArray(requests.state, resumableStates))))
    Requests.announce(tx, request, "request.updated");
}

function project(tx: Transaction, requestId: number): void {
  const before = Requests.get(tx, requestId);
  const own = Tasks.where(tx, eq(tasks.requestId, requestId)).map((task) => projectNeed(tx, task));
  const projection = projectionOf(tx, before, own);
  if (isDeepStrictEqual(before, { ...before, ...projection })) return;

  const after = Requests.update(tx, requestId, projection, "request.progressed");
  const ends = hasEnded(after.outcome) && !hasEnded(before.outcome);

  countRequest(tx, before, after);
  notifyOf(tx, before, after, ends);
  if (ends) postSummary(tx, after);
}

interface TaskStanding {
  standing: Standing;
  need: Need | null;
}

function projectNeed(tx: Transaction, task: Task): TaskStanding {
  const standing = standingOf(tx, task);

  // Nothing can be done about a task until its project is restored.
  const wanted = typeof standing === "object" && Projects.get(tx, task.projectId).archivedAt === null ? standing : null;
  const kind = wanted?.kind ?? null;
  if (kind !== task.needKind) Tasks.update(tx, task.id, { needKind: kind }, "task.updated");

  return { standing, need: wanted };
}

function projectionOf(reader: Reader, request: Request, own: TaskStanding[]): Projection {
  const standings = own.map(({ standing }) => standing);
  const talk = talkOf(reader, request);
  const needs = [...ownNeeds(reader, request), ...talk.needs, ...own.flatMap((task) => task.need ?? [])];
  const outcome = outcomeOf(standings);

  return {
    outcome,
    taskCount: standings.length,
    mergedCount: standings.filter((standing) => standing === "MERGED").length,
    needs,
    needsUser: needs.length > 0,
    running: talk.running || standings.includes("WORKING") || (request.state === "PLANNING" && needs.length === 0),
  };
}

function ownNeeds(reader: Reader, { state, reason, stepId }: Request): Need[] {
  if (state === "NEEDS_CLARIFICATION") return [need("CLARIFICATION", null, reason)];
  if (state === "FAILED") return [need("FAILURE", null, reason)];

  const gate = state === "PLANNING" && stepId !== null && pendingGate(reader, stepId);

  return gate ? [need("APPROVAL", null, gate.subject)] : [];
}
