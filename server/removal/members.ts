import { and, eq, exists, inArray, or, type SQL, sql } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { isAuthor } from "../review/commands.ts";
import { seatedMember } from "../rooms/members.ts";
import { roleRefusal } from "../rooms/queries.ts";
import { memberLane } from "../runs/admission.ts";
import { unsettledStatuses } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Agents } from "../tables/agents.ts";
import { Projects } from "../tables/projects.ts";
import { type Member, Members, Rooms } from "../tables/rooms.ts";
import { steps } from "../tables/steps.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { recordChange } from "../tasks/changes.ts";
import { unsettledSteps } from "../tasks/stages.ts";
import { unfinishedStates } from "../tasks/states.ts";
import { profileOf } from "../team/profiles.ts";

/** The condition on `tasks` for the unfinished ones that a member develops or reviews. */
export function dutiesOf({ db }: Reader, member: Member): SQL | undefined {
  // The user can ask any member for one more review, and then only the step names it.
  const step = and(
    eq(steps.taskId, tasks.id),
    eq(steps.lane, memberLane(member.id)),
    inArray(steps.status, unsettledStatuses),
  );

  return and(
    eq(tasks.roomId, member.roomId),
    inArray(tasks.state, unfinishedStates),
    or(
      eq(tasks.memberId, member.id),
      sql`${tasks.configuration} ->> '$.reviewer.memberId' = ${member.id}`,
      exists(db.select({ id: steps.id }).from(steps).where(step)),
    ),
  );
}

export interface RemoveMemberInput extends RevisedInput {
  /** Takes over its unfinished tasks and reviews. */
  successorId?: number | null;
}

/** Takes a member out of its room, together with all that it has in hand or not at all. */
export function removeMember(tx: Transaction, input: RemoveMemberInput): Member {
  const member = seatedMember(tx, input);
  const successor = input.successorId == null ? null : Members.get(tx, input.successorId);
  if (successor && (successor.roomId !== member.roomId || successor.id === member.id))
    throw new InvalidInputError("successorId", "The successor must be another member of the same room.");

  for (const task of Tasks.where(tx, dutiesOf(tx, member))) handOver(tx, task, member, successor);

  if (Rooms.get(tx, member.roomId).defaultResponderId === member.id)
    Rooms.revise(tx, member.roomId, { defaultResponderId: null }, "room.updated");

  return Members.revise(tx, member.id, { removedAt: tx.now }, "member.removed");
}

function handOver(tx: Transaction, task: Task, member: Member, successor: Member | null): void {
  const role = task.memberId === member.id ? "developer" : "reviewer";
  const title = `task ${task.number} of ${Projects.get(tx, task.projectId).name}`;

  if (unsettledSteps(tx, task).length > 0) {
    throw new InvalidStateError(
      `${member.name} is the ${role} of ${title}, which is under way. Let it stop or cancel it, or disable ${member.name} so that it takes nothing new.`,
    );
  }
  if (!successor) {
    throw new InvalidInputError(
      "successorId",
      `${member.name} is the ${role} of ${title}, which is unfinished. Choose a member to take it over, or merge or abandon it.`,
    );
  }

  const refusal = role === "developer" ? cannotDevelop(tx, task, successor) : cannotReview(tx, task, successor);
  if (refusal) throw new InvalidInputError("successorId", `${refusal} Choose another member to take over ${title}.`);

  const configuration = { ...task.configuration, [role]: profileOf(tx, successor) };
  Tasks.revise(tx, task.id, { configuration, memberId: configuration.developer.memberId }, "task.updated");
  recordChange(tx, task, "REASSIGNED", `${member.name} left the room, and ${successor.name} is now its ${role}.`);
}

function cannotDevelop(reader: Reader, task: Task, member: Member): string | null {
  if (Agents.get(reader, member.agentId).role !== "DEVELOPER") return `${member.name} is not a developer.`;
  if (task.configuration.reviewer?.memberId === member.id) return `${member.name} would review its own work.`;

  return roleRefusal(reader, member, "DEVELOPER", task.projectId);
}

function cannotReview(reader: Reader, task: Task, member: Member): string | null {
  if (isAuthor(reader, task, member.id)) return `${member.name} would review its own work.`;

  return roleRefusal(reader, member, "REVIEWER", task.projectId);
}
