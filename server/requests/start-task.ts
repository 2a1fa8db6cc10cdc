import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { postMessage } from "../rooms/messages.ts";
import { homeRoomOf } from "../rooms/queries.ts";
import type { Services } from "../runs/services.ts";
import type { Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type Room, Rooms } from "../tables/rooms.ts";
import type { Task } from "../tables/tasks.ts";
import { createTask, type TaskOptions } from "../tasks/create.ts";
import type { Route } from "./route.ts";
import { openRequest } from "./states.ts";
import { submit } from "./submission.ts";

export interface StartTaskInput extends TaskOptions {
  projectId: number;
  roomId?: number | null;
  goal: string;
  attachmentIds?: number[] | null;
}

export function startTask(services: Services, writer: Writer, input: StartTaskInput): Promise<Task> {
  return submit(
    services,
    writer,
    () => directRoute(services.store, input),
    () => (tx) => assignGoal(tx, input),
  );
}

/** Straight to a developer: the one named, or the least busy. */
export function directRoute(reader: Reader, input: Omit<StartTaskInput, "goal">): Route {
  return { kind: "ASSIGN", room: roomFor(reader, input), projectId: input.projectId, memberId: input.memberId ?? null };
}

/** Gives a goal straight to a room's developer. The room records it as the user's message. */
export function assignGoal(tx: Transaction, input: StartTaskInput): Task {
  const room = roomFor(tx, input);
  const body = requireText("goal", input.goal, limits.maxMessageChars);

  const { attachmentIds } = input;
  const message = postMessage(tx, { roomId: room.id, author: tx.actor, body, intent: "EXECUTE", attachmentIds });

  return createTask(tx, openRequest(tx, message, "ASSIGNED"), message, input);
}

function roomFor(reader: Reader, { projectId, roomId }: Pick<StartTaskInput, "projectId" | "roomId">): Room {
  const project = Projects.get(reader, projectId);

  return roomId == null ? homeRoomOf(reader, project.id) : Rooms.get(reader, roomId);
}
