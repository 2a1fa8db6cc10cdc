import { and, eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { issueRefusals, suggestedGoal } from "../issues/actions.ts";
import { requireCitable } from "../rooms/messages.ts";
import { projectsOfRoom } from "../rooms/queries.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Issues } from "../tables/issues.ts";
import { Messages } from "../tables/messages.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Task } from "../tables/tasks.ts";

/** What a task is about, apart from its goal. Only ids are taken, so nobody can pass off other text as a source. */
export type Sources = Pick<Task, "issueId" | "attachedMessageId">;

/** The sources that the user chose, and otherwise those of the task that is revised. */
export function requireSources(reader: Reader, project: Project, chosen: Partial<Sources>, revised?: Task): Sources {
  const { issueId, attachedMessageId } = chosen;
  const carried = revised && carriedSources(revised);

  if (issueId != null) requireIssue(reader, project, issueId);
  if (attachedMessageId != null) requireMessage(reader, project, attachedMessageId);

  return {
    issueId: issueId ?? carried?.issueId ?? null,
    attachedMessageId: attachedMessageId ?? carried?.attachedMessageId ?? null,
  };
}

/** What a revision takes over. A task with no other source hands on the message that asked for it. */
export function carriedSources({ issueId, attachedMessageId, sourceMessageId }: Task): Sources {
  return { issueId, attachedMessageId: attachedMessageId ?? (issueId === null ? sourceMessageId : null) };
}

/** The issue's title, for a goal that opens with nothing but the issue's number. */
export function issueTitleFor(reader: Reader, { issueId }: Sources, goal: string): string | null {
  if (issueId === null) return null;

  const issue = Issues.get(reader, issueId);
  return goal.trimStart().startsWith(suggestedGoal(issue)) ? issue.title : null;
}

/** Puts what a new task came from on its timeline. Each was made before it, so no earlier event names the task. */
export function announceSources(tx: Transaction, task: Task): void {
  const scope = { projectId: task.projectId, taskId: task.id };

  Messages.announce(tx, Messages.get(tx, task.sourceMessageId), { kind: "message.assigned", ...scope });
  if (task.attachedMessageId !== null)
    Messages.announce(tx, Messages.get(tx, task.attachedMessageId), { kind: "message.attached", ...scope });
  if (task.issueId !== null) Issues.announce(tx, Issues.get(tx, task.issueId), { kind: "issue.linked", ...scope });
}

function requireIssue(reader: Reader, project: Project, id: number): void {
  const issue = Issues.get(reader, id);
  const problem =
    issue.projectId === project.id
      ? issueRefusals(issue, project).startTask
      : `Issue #${issue.number} belongs to another project than ${project.name}.`;

  if (problem) throw new InvalidInputError("issueId", problem);
}

function requireMessage(reader: Reader, project: Project, id: number): void {
  const message = Messages.get(reader, id);
  const room = Rooms.get(reader, message.roomId);

  if (!Projects.last(reader, and(eq(projects.id, project.id), projectsOfRoom(room)))) {
    throw new InvalidInputError(
      "attachedMessageId",
      `That message is in ${room.name}, which is neither General nor a room of ${project.name}. Detach it, or choose another project.`,
    );
  }
  requireCitable("attachedMessageId", message);
}
