import { and, eq, inArray } from "drizzle-orm";
import { pullRefusals } from "../pulls/actions.ts";
import { factsOf } from "../pulls/facts.ts";
import { MergeBlockedError, outdatedBlockers, unverifiedBlockers } from "../pulls/merge-gate.ts";
import { inputOf, stopStep } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import {
  liveEntryStates,
  QueueEntries,
  type QueueEntry,
  type QueueEntryState,
  queueEntries,
} from "../tables/integrations.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { unsettledSteps } from "../tasks/stages.ts";
import { requireOpen, stateMachine } from "../transitions.ts";
import { mergeStep } from "./merge-step.ts";

const GONE = "It has left the queue.";

const table = {
  pause: { from: liveEntryStates, to: "PAUSED", refusal: GONE },
  resume: { from: ["PAUSED"], to: "QUEUED", refusal: "It is not paused." },
  land: { from: liveEntryStates, to: "LANDED", refusal: GONE },
  takeOut: { from: liveEntryStates, to: "TAKEN_OUT", refusal: GONE },
} as const;

type Trigger = keyof typeof table;

const entryMachine = stateMachine<QueueEntryState, Trigger>("entry", table);

const EVENT_KINDS: Record<Trigger, string> = {
  pause: "queueEntry.paused",
  resume: "queueEntry.resumed",
  land: "queueEntry.landed",
  takeOut: "queueEntry.takenOut",
};

export function moveEntry(tx: Transaction, id: number, trigger: Trigger, reason: string | null = null): QueueEntry {
  const state = entryMachine.next(QueueEntries.get(tx, id).state, trigger);

  return QueueEntries.revise(tx, id, { state, reason }, { kind: EVENT_KINDS[trigger], detail: reason });
}

/** A project's entries in the order in which they land. */
export function queueOf(reader: Reader, projectId: number): QueueEntry[] {
  return QueueEntries.where(
    reader,
    and(eq(queueEntries.projectId, projectId), inArray(queueEntries.state, liveEntryStates)),
  );
}

export function liveEntry(reader: Reader, taskId: number): QueueEntry | undefined {
  return QueueEntries.last(reader, and(eq(queueEntries.taskId, taskId), inArray(queueEntries.state, liveEntryStates)));
}

export interface MergeWhenReadyInput extends RevisedInput {
  commit: string;
  allowUnverified?: boolean | null;
}

/** Authorizes one exact delivery, and what Git alone makes of it on a newer target, to land. */
export function mergeWhenReady(tx: Transaction, input: MergeWhenReadyInput): QueueEntry {
  const facts = factsOf(tx, PullRequests.getRevised(tx, input).id);
  const { id: deliveryId, roomId, projectId, taskId, pullRequestId, commit } = facts.delivery;
  requireOpen(pullRefusals(facts).mergeWhenReady);

  requireOpen(outdatedBlockers(facts.delivery, input.commit)[0]?.message ?? null);

  const allowUnverified = input.allowUnverified ?? false;
  const blockers = allowUnverified ? [] : unverifiedBlockers(facts, commit);
  if (blockers.length > 0) throw new MergeBlockedError(blockers);

  // Joining makes the queue look at the target again, so that a newcomer cannot pass those that were paused.
  resumeQueue(tx, { id: projectId });

  return QueueEntries.create(
    tx,
    { roomId, projectId, taskId, pullRequestId, deliveryId, allowUnverified, state: "QUEUED" },
    "queueEntry.created",
  );
}

export function entryRefusals(reader: Reader, entry: QueueEntry): Record<"leave" | "resume", string | null> {
  return { leave: leaveRefusal(reader, entry), resume: entryMachine.refusal(entry.state, "resume") };
}

function leaveRefusal(reader: Reader, { state, taskId }: QueueEntry): string | null {
  const gone = entryMachine.refusal(state, "takeOut");
  if (gone) return gone;

  // A merge that a restart has queued again may have landed.
  const isMerging = unsettledSteps(reader, Tasks.get(reader, taskId)).some(
    (step) => inputOf(mergeStep, step) && step.epoch !== null,
  );

  return isMerging ? "It is being merged." : null;
}

/** Takes the user's word back. An integration that is under way goes on, and then waits for them. */
export function leaveQueue(tx: Transaction, input: RevisedInput): QueueEntry {
  const entry = QueueEntries.getRevised(tx, input);
  requireOpen(leaveRefusal(tx, entry));

  for (const step of unsettledSteps(tx, Tasks.get(tx, entry.taskId))) {
    if (inputOf(mergeStep, step)) stopStep(tx, step);
  }

  return moveEntry(tx, entry.id, "takeOut", "You took it out.");
}

export function resumeQueue(tx: Transaction, { id }: { id: number }): Project {
  const project = Projects.get(tx, id);
  for (const entry of queueOf(tx, id)) if (entry.state === "PAUSED") moveEntry(tx, entry.id, "resume");

  return project;
}

/** Drops an entry that cannot land as authorized, and tells the user why. */
export function takeOut(tx: Transaction, { id, taskId, pullRequestId }: QueueEntry, reason: string): void {
  const { number } = PullRequests.get(tx, pullRequestId);

  moveEntry(tx, id, "takeOut", reason);
  postTaskMessage(tx, Tasks.get(tx, taskId), { body: `Pull request ${number} left the merge queue. ${reason}` });
}

/** What stands in the way of a branch is no entry's fault, so all that are bound for it wait. */
export function pauseQueue(tx: Transaction, { projectId, taskId }: QueueEntry, reason: string): void {
  const task = Tasks.get(tx, taskId);

  for (const entry of queueOf(tx, projectId)) {
    if (Tasks.get(tx, entry.taskId).targetBranch === task.targetBranch) moveEntry(tx, entry.id, "pause", reason);
  }
  postTaskMessage(tx, task, { body: `The merge queue is paused until you resume it. ${reason}` });
}
