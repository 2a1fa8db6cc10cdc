import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import type { Reader } from "../store/transaction.ts";
import type { Intent } from "../tables/messages.ts";
import { type Member, type Room, Rooms } from "../tables/rooms.ts";
import { type Task, Tasks, taskMessages } from "../tables/tasks.ts";
import { inRole, openingsIn } from "./staffing.ts";

/** All of a message that decides where it goes. Its words are no part of that. */
export interface Addressing {
  roomId: number;
  intent?: Intent | null;
  projectId?: number | null;
  replyToId?: number | null;
  mentionIds?: number[] | null;
  referencedProjectIds?: number[] | null;
  referencedTaskIds?: number[] | null;
}

export type Route = { room: Room } & Destination;

type Destination =
  | { kind: "NOTE" | "PLAN" }
  | { kind: "DISCUSS"; mentionIds: number[] }
  | { kind: "AMEND"; task: Task }
  /** With no member, or one that cannot take it, making the task says why. */
  | { kind: "ASSIGN"; projectId: number; memberId: number | null }
  | { kind: "CLARIFY"; question: string };

export function routeOf(reader: Reader, addressing: Addressing): Route {
  const room = Rooms.get(reader, addressing.roomId);

  return { room, ...destinationOf(reader, room, addressing) };
}

function destinationOf(reader: Reader, room: Room, addressing: Addressing): Destination {
  const intent = addressing.intent ?? "AUTO";
  if (intent === "DISCUSS") return { kind: intent, mentionIds: addressing.mentionIds ?? [] };
  if (intent !== "EXECUTE") return { kind: intent === "AUTO" ? "PLAN" : intent };

  const task = repliedTask(reader, addressing);
  if (task) return { kind: "AMEND", task };

  const openings = narrowed(openingsIn(reader, room, addressing.projectId), ({ project }) =>
    addressing.referencedProjectIds?.includes(project.id),
  );
  const isMentioned = ({ id }: Member) => addressing.mentionIds?.includes(id);
  const staffed = narrowed(openings, ({ developers }) => developers.length > 0);
  const [opening, another] = narrowed(staffed, ({ developers }) => developers.some(isMentioned));
  if (!opening)
    return { kind: "CLARIFY", question: `${room.name} has no project to work in. Add or restore one, then continue.` };

  // Work meant for one developer never goes to another unasked.
  const unable = !opening.developers.some(isMentioned) && inRole(reader, room, "DEVELOPER").find(isMentioned);
  if (unable) return { kind: "ASSIGN", projectId: opening.project.id, memberId: unable.id };

  const [developer, second] = narrowed(opening.developers, isMentioned);
  if (another || second) return { kind: "PLAN" };

  return { kind: "ASSIGN", projectId: opening.project.id, memberId: developer?.id ?? null };
}

function repliedTask(reader: Reader, { replyToId, referencedTaskIds }: Addressing): Task | undefined {
  if (replyToId == null) return undefined;

  const links = reader.db.select().from(taskMessages).where(eq(taskMessages.messageId, replyToId)).all();
  const [link, another] = narrowed(links, ({ taskId }) => referencedTaskIds?.includes(taskId));
  if (another)
    throw new InvalidInputError("replyToId", "That message started several tasks. Reply to the one to amend.");

  return link && Tasks.get(reader, link.taskId);
}

/** The items that the user singled out, or all of them if they singled out none. */
function narrowed<Item>(items: Item[], isSingledOut: (item: Item) => boolean | undefined): Item[] {
  const some = items.filter(isSingledOut);

  return some.length > 0 ? some : items;
}
