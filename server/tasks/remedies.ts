import { eq } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import { copyMember } from "../rooms/members.ts";
import { type Admission, memberLane } from "../runs/admission.ts";
import { STEP_CHANGED } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Models, Providers } from "../tables/models.ts";
import { Members, Rooms } from "../tables/rooms.ts";
import { steps } from "../tables/steps.ts";
import { type Remedy, type Task, Tasks } from "../tables/tasks.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { recordChange } from "./changes.ts";
import { postTaskMessage } from "./messages.ts";
import { admissionOf, remediesFor } from "./waiting.ts";

/** Seats a second of a busy developer, who takes the queued task over under the same frozen settings. */
export function addDeveloperForTask(tx: Transaction, input: RevisedInput): Task {
  const task = Tasks.getRevised(tx, input);
  const { step } = heldFor(tx, task, "ADD_DEVELOPER", "is not waiting for a busy developer to begin a turn");

  // The whole seat is copied, so that the newcomer may do no more than the member that it relieves.
  const seat = Members.get(tx, task.memberId);
  const { id: memberId, name } = copyMember(tx, { id: seat.id });

  tx.db
    .update(steps)
    .set({ lane: memberLane(memberId) })
    .where(eq(steps.id, step.id))
    .run();
  tx.notify(STEP_CHANGED, step.id);
  recordChange(tx, task, "REASSIGNED", `${name} joined the room, and takes it over from ${seat.name}.`);

  const configuration = { ...task.configuration, developer: { ...task.configuration.developer, memberId, name } };
  return Tasks.revise(tx, task.id, { memberId, configuration }, "task.updated");
}

/** Raises each limit that holds a queued task, by just enough for one more. */
export function raiseLimitsForTask(tx: Transaction, input: RevisedInput): Task {
  const task = Tasks.getRevised(tx, input);
  const { holds } = heldFor(tx, task, "RAISE_LIMIT", "is not held by a limit that can be raised");

  const raised = holds.map(({ bound, holders }) => {
    const limit = holders.length + 1;
    if (bound === "ROOM") {
      Rooms.revise(tx, task.roomId, { maxRunningTasks: limit }, "room.updated");
      return `This room now runs ${limit} tasks at once.`;
    }

    const isMembers = bound === "MEMBER";
    Workspaces.revise(
      tx,
      WORKSPACE_ID,
      isMembers ? { maxMemberTasks: limit } : { maxRunningTasks: limit },
      "workspace.updated",
    );
    return `${isMembers ? "Each member" : "The workspace"} now runs ${limit} tasks at once.`;
  });
  const sideBySide = Math.max(...holds.map(({ holders }) => holders.length + 1));
  postTaskMessage(tx, task, { body: [...raised, ...providerNote(tx, task, sideBySide)].join(" ") });

  return task;
}

/** How much a provider can take is the user's to say, since a local one may have memory for one call only. */
function providerNote(reader: Reader, { configuration }: Task, sideBySide: number): string[] {
  const { modelId } = configuration.developer;
  if (modelId === null) return [];

  const { name, maxConcurrentCalls: calls } = Providers.get(reader, Models.get(reader, modelId).providerId);
  if (calls >= sideBySide) return [];

  return [
    `${name} takes ${calls === 1 ? "1 call" : `${calls} calls`} at once, so they take turns with the model. That limit is in Settings › Models.`,
  ];
}

function heldFor(reader: Reader, task: Task, remedy: Remedy, refusal: string): Admission {
  const admission = admissionOf(reader, task);
  if (admission && remediesFor(admission).includes(remedy)) return admission;

  throw new InvalidStateError(`Task ${task.number} ${refusal}, so this would not help it.`);
}
