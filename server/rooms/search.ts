import { among, type Entity } from "../store/entity.ts";
import { type Page, type PageWindow, toPage } from "../store/paging.ts";
import type { Reaction, Reader } from "../store/transaction.ts";
import { type Message, Messages } from "../tables/messages.ts";
import { Projects } from "../tables/projects.ts";
import { type Room, Rooms } from "../tables/rooms.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { projectsOfRoom } from "./queries.ts";
import { findIds, indexText, isIndexed, type Search, type SearchIndex } from "./search-index.ts";

export const searchReactions: Reaction[] = [
  {
    on: ["message."],
    react(tx, id) {
      // A message's words are final once it is published.
      const { status, body, roomId } = Messages.get(tx, id);
      if (status === "PUBLISHED" && !isIndexed(tx, "message_search", id))
        indexText(tx, "message_search", id, body, roomId);
    },
  },
  {
    on: ["room.created", "room.updated"],
    react: (tx, id) => indexText(tx, "room_search", id, Rooms.get(tx, id).name),
  },
  {
    on: ["task.created"],
    react(tx, id) {
      const { number, title, projectId } = Tasks.get(tx, id);
      indexText(tx, "task_search", id, `${number} ${title}`, projectId);
    },
  },
];

export function searchMessages(
  reader: Reader,
  query: string,
  roomId: number | null,
  window: PageWindow,
): Page<Message> {
  return pageOfHits(
    reader,
    Messages,
    "message_search",
    { query, scopeIds: roomId === null ? undefined : [roomId] },
    window,
  );
}

export function searchRooms(reader: Reader, query: string, window: PageWindow): Page<Room> {
  return pageOfHits(reader, Rooms, "room_search", { query }, window);
}

/** By number and title, among the tasks of a room's projects or, without a room, of all. */
export function searchTasks(reader: Reader, room: Room | null, query: string, window: PageWindow): Page<Task> {
  const allowed = room ? projectsOfRoom(room) : undefined;
  const scopeIds = allowed && Projects.where(reader, allowed).map(({ id }) => id);

  return pageOfHits(reader, Tasks, "task_search", { query, scopeIds }, window);
}

function pageOfHits<Row extends { id: number }>(
  reader: Reader,
  entity: Entity<Row>,
  index: SearchIndex,
  search: Search,
  window: PageWindow,
): Page<Row> {
  const rows = entity.where(reader, among(entity.table.id, findIds(reader, index, search, window)));

  return toPage(window.fromEnd ? rows.reverse() : rows, window);
}
