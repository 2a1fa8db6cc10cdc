import { type Accessor, createMemo } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createFixedList } from "../api/pages.ts";
import { createQuery, type Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageHitFragment, SearchMessagesQuery, SearchRoomsQuery } from "../generated/graphql.ts";
import { messageAddress } from "../rooms/message-address.ts";

graphql(`
  fragment MessageHit on Message {
    ...Quoted
    createdAt
    room { id name }
  }
`);

const SearchMessages = graphql(`
  query SearchMessages($query: String!, $roomId: ID, $before: String) {
    searchMessages(query: $query, roomId: $roomId, last: 50, before: $before) {
      edges { node { ...MessageHit } }
      pageInfo { ...EarlierPages }
    }
  }
`);

const SearchRooms = graphql(`
  query SearchRooms($query: String!) {
    searchRooms(query: $query, first: 200) { edges { node { id name archivedAt } } }
  }
`);

export type Hit =
  | { id: string; href: string; message: MessageHitFragment; room?: undefined }
  | { id: string; href: string; room: SearchRoomsQuery["searchRooms"]["edges"][number]["node"]; message?: undefined };

export interface Hits {
  newest: Query<SearchMessagesQuery>;
  /** Rooms, and then messages from the newest. */
  list: Accessor<Hit[]>;
  loadOlder: () => void;
  failed: Accessor<Query<unknown> | undefined>;
}

/** Events do not reach search results, so each search asks the server anew. */
export function createHits(search: Accessor<{ query: string; roomId: string | undefined }>): Hits {
  const messages = createFixedList(SearchMessages, search, (result) => result.searchMessages, "network-only");
  const rooms = createQuery(
    SearchRooms,
    () => (search().roomId ? undefined : { query: search().query }),
    "network-only",
  );

  const list = createMemo<Hit[]>(() => [
    ...nodesOf(search().roomId ? null : rooms.data()?.searchRooms).map((room) => ({
      id: room.id,
      href: `/rooms/${room.id}`,
      room,
    })),
    ...(messages.list() ?? []).map((message) => ({
      id: message.id,
      href: messageAddress(message.room.id, message.id),
      message,
    })),
  ]);

  return {
    newest: messages.first,
    list,
    loadOlder: messages.loadMore,
    failed: () => [rooms, messages.query].find((query) => query.error()),
  };
}
