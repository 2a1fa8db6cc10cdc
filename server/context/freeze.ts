import { and, eq, isNull, or } from "drizzle-orm";
import { type Original, originalsInForce } from "../agreements/queries.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { type ContextSnapshot, ContextSnapshots, contextSnapshots, type Excerpt } from "../tables/context.ts";
import { type Message, Messages } from "../tables/messages.ts";
import { Rooms, rooms } from "../tables/rooms.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { composeSnapshot } from "./compose.ts";
import { neighbourExcerpts } from "./history.ts";
import { referenceExcerpts } from "./references.ts";
import { budgetOf } from "./room-models.ts";
import { requestSummary } from "./summaries.ts";

/** Fixes what the runs that serve a message are told of its room. A second call changes nothing. */
export function freezeContext(tx: Transaction, message: Message): ContextSnapshot {
  return messageSnapshot(tx, message.id) ?? freeze(tx, message, null, originalsInForce(tx, message.roomId));
}

export function messageSnapshot(reader: Reader, messageId: number): ContextSnapshot | undefined {
  return ContextSnapshots.last(reader, and(eq(contextSnapshots.messageId, messageId), isNull(contextSnapshots.taskId)));
}

/** The snapshot that a task works from now. */
export function taskSnapshot(reader: Reader, task: Task): ContextSnapshot {
  const snapshot = ContextSnapshots.last(reader, eq(contextSnapshots.taskId, task.id));
  if (!snapshot) throw new Error(`Task ${task.id} has no context.`);

  return snapshot;
}

/** Gives a task other agreements, over the same stretch of history. Its earlier snapshots stay. */
export function refreezeTask(tx: Transaction, task: Task, originals: Original[]): void {
  freeze(tx, Messages.get(tx, taskSnapshot(tx, task).messageId), task, originals);
}

/** However a task is made, it gets its request's history and the latest agreements. */
export const freezeReactions: Reaction[] = [
  {
    on: ["task.created"],
    react(tx, taskId) {
      const task = Tasks.get(tx, taskId);
      freeze(tx, Messages.get(tx, task.sourceMessageId), task, originalsInForce(tx, task.roomId));
    },
  },
];

function freeze(tx: Transaction, message: Message, task: Task | null, originals: Original[]): ContextSnapshot {
  const { id: messageId, roomId } = message;
  const contents = composeSnapshot(tx, {
    message,
    originals,
    budgetBytes: budgetOf(tx, Rooms.get(tx, roomId)),
    references: referenceExcerpts(tx, message),
    otherRooms: task ? otherRoomsOf(tx, task, message) : [],
  });

  const snapshot = ContextSnapshots.create(tx, { ...contents, roomId, messageId, taskId: task?.id }, "context.frozen");
  requestSummary(tx, snapshot);

  return snapshot;
}

/** A task also hears its project's home room and General. */
function otherRoomsOf(reader: Reader, task: Task, message: Message): Excerpt[][] {
  return Rooms.where(reader, or(eq(rooms.homeProjectId, task.projectId), eq(rooms.kind, "GENERAL")))
    .filter(({ id }) => id !== message.roomId)
    .map((room) => neighbourExcerpts(reader, room, message.id));
}
