import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { postMessage } from "../rooms/messages.ts";
import { homeRoomOf } from "../rooms/queries.ts";
import type { Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Task } from "../tables/tasks.ts";
import { createTask, type TaskOptions } from "../tasks/create.ts";
import { openRequest } from "./states.ts";

export interface StartTaskInput extends TaskOptions {
  projectId: number;
  roomId?: number | null;
  goal: string;
  attachmentIds?: number[] | null;
}

/** Gives a goal straight to a room's developer. The room records it as the user's message. */
export function startTask(tx: Transaction, input: StartTaskInput): Task {
  const project = Projects.get(tx, input.projectId);
  const room = input.roomId == null ? homeRoomOf(tx, project.id) : Rooms.get(tx, input.roomId);
  const body = requireText("goal", input.goal, limits.maxMessageChars);

  const { attachmentIds } = input;
  const message = postMessage(tx, { roomId: room.id, author: tx.actor, body, intent: "EXECUTE", attachmentIds });

  return createTask(tx, openRequest(tx, message, "ASSIGNED"), message, input);
}
