import { and, eq, lte } from "drizzle-orm";
import { projectsOfRoom, roomMayUse } from "../rooms/queries.ts";
import { requestOf } from "../rooms/words.ts";
import type { Reader } from "../store/transaction.ts";
import { type Message, Messages, messages } from "../tables/messages.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import { type Room, Rooms } from "../tables/rooms.ts";
import { type Task, Tasks, tasks } from "../tables/tasks.ts";
import { taskLinks } from "../tasks/messages.ts";

/** The code that a message is about. */
export interface Subject {
  project: Project;
  task: Task | null;
}

/** What the user has said in a message's topic up to that message, newest first. */
export function userMessagesUpTo(reader: Reader, message: Message): Message[] {
  if (message.topicId === null) return [message];

  return Messages.where(
    reader,
    and(eq(messages.topicId, message.topicId), eq(messages.authorKind, "USER"), lte(messages.id, message.id)),
  ).reverse();
}

/** The last thing that the user pointed at, or else the room's only project. `said` is newest first. */
export function subjectAmong(reader: Reader, roomId: number, said: readonly Message[]): Subject | null {
  const room = Rooms.get(reader, roomId);

  for (const message of said) {
    const taskId = message.referencedTaskIds[0] ?? taskRepliedTo(reader, message) ?? taskStartedBy(reader, message);
    const task = taskId === undefined ? null : Tasks.get(reader, taskId);
    const projectId =
      task?.projectId ?? message.referencedProjectIds[0] ?? requestOf(reader, message)?.bounds.projectId;

    if (projectId != null)
      return roomMayUse(reader, room, projectId) ? { project: Projects.get(reader, projectId), task } : null;
  }

  const project = onlyProjectOf(reader, room);

  return project && { project, task: null };
}

function taskRepliedTo(reader: Reader, { replyToId }: Message): number | undefined {
  return replyToId === null ? undefined : taskLinks(reader, [replyToId]).get(replyToId)?.taskId;
}

function taskStartedBy(reader: Reader, { id }: Message): number | undefined {
  return Tasks.last(reader, eq(tasks.sourceMessageId, id))?.id;
}

function onlyProjectOf({ db }: Reader, room: Room): Project | null {
  const [project, another] = db.select().from(projects).where(projectsOfRoom(room)).limit(2).all();

  return project && !another ? project : null;
}
