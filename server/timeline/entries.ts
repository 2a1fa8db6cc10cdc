import { and, eq, lte, max, type SQL } from "drizzle-orm";
import { NotFoundError } from "../errors.ts";
import { among, type Entity } from "../store/entity.ts";
import { type Event, events } from "../store/tables.ts";
import type { Reader } from "../store/transaction.ts";
import { Tasks } from "../tables/tasks.ts";
import { headline } from "./headline.ts";
import { tellers } from "./wording.ts";

const TASK_KINDS = Object.keys(tellers);

// A task's messages repeat its events, so the project's timeline has only those that tasks came from.
const PROJECT_KINDS = TASK_KINDS.filter((kind) => kind !== "message.created");

export interface Wording {
  title: string;
  text: string | null;
}

/** The events that some timeline shows. They are read like an entity's rows, and never written. */
export const TimelineEntries: Pick<Entity<Event>, "type" | "table" | "where"> = {
  type: "TimelineEntry",
  table: events,
  where: ({ db }, condition) => db.select().from(events).where(condition).all().filter(isOnTimeline),
};

export function isOnTimeline(event: Event): boolean {
  return isOnProjectTimeline(event) || isOnTaskTimeline(event);
}

function isOnTaskTimeline({ kind, taskId }: Event): boolean {
  return taskId !== null && TASK_KINDS.includes(kind);
}

export function isOnProjectTimeline({ kind, projectId }: Event): boolean {
  return projectId !== null && PROJECT_KINDS.includes(kind);
}

/** The condition on `events` for a task's own events and messages, whatever their room. */
export function taskTimeline(taskId: number): SQL | undefined {
  return and(eq(events.taskId, taskId), among(events.kind, TASK_KINDS));
}

/** The condition on `events` for a project's timeline, which may end at the last entry about a node. */
export function projectTimeline(
  reader: Reader,
  projectId: number,
  until?: { type: string; id: number },
): SQL | undefined {
  const whole = projectEntries(projectId);
  if (!until) return whole;

  // A task's merge and version are events of other nodes.
  const isAbout =
    until.type === Tasks.type
      ? eq(events.taskId, until.id)
      : and(eq(events.nodeType, until.type), eq(events.nodeId, until.id));
  const end = reader.db
    .select({ id: max(events.id) })
    .from(events)
    .where(and(whole, isAbout))
    .get()?.id;
  if (end == null) throw new NotFoundError("This project's timeline has no entry about that.");

  return and(whole, lte(events.id, end));
}

/** The changes to what entries quote: a project's name, an issue's title and a comment. */
const REWORDING_KINDS = ["project.updated", "issue.updated", "comment.deleted"];

/** The condition on `events` for the earlier entries whose words an event may have changed, or null. */
export function entriesRewordedBy({ kind, projectId, nodeType, nodeId }: Event): SQL | undefined | null {
  if (projectId === null || !REWORDING_KINDS.includes(kind)) return null;

  return and(projectEntries(projectId), eq(events.nodeType, nodeType), eq(events.nodeId, nodeId));
}

function projectEntries(projectId: number): SQL | undefined {
  return and(eq(events.projectId, projectId), among(events.kind, PROJECT_KINDS));
}

/** Words entries, with one read for each kind among them. */
export function wordEntries(reader: Reader, eventIds: number[]): Map<number, Wording> {
  const entries = reader.db.select().from(events).where(among(events.id, eventIds)).all();
  const worded = new Map<number, Wording>();

  for (const [kind, teller] of Object.entries(tellers)) {
    const ofKind = entries.filter((event) => event.kind === kind);
    if (ofKind.length === 0) continue;

    const tell = teller(reader, ofKind);
    for (const event of ofKind) {
      const [title, text] = tell(event);
      worded.set(event.id, { title, text: text ? headline(text) : null });
    }
  }

  return worded;
}
