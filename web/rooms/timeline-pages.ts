import { type Accessor, createMemo, createSignal, mapArray } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery, type Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment, TimelinePageQuery, TimelinePageQueryVariables } from "../generated/graphql.ts";

const TimelinePage = graphql(`
  query TimelinePage($id: ID!, $first: Int, $last: Int, $after: String, $before: String, $around: ID) {
    room(id: $id) {
      id
      messages(first: $first, last: $last, after: $after, before: $before, around: $around) {
        edges { node { ...MessageRow } }
        pageInfo { ...EarlierPages ...LaterPages }
      }
    }
  }
`);

const pageSize = 50;

/** An unbroken stretch of a room's messages, which grows at either end. */
export interface TimelinePages {
  /** The page that it began with. */
  opening: Query<TimelinePageQuery>;
  pages: Accessor<MessageRowFragment[][]>;
  messages: Accessor<MessageRowFragment[]>;
  hasEarlier: Accessor<boolean>;
  hasLater: Accessor<boolean>;
  loadEarlier: () => void;
  loadLater: () => void;
  /** A further page that could not be loaded. */
  failed: Accessor<Query<TimelinePageQuery> | undefined>;
}

/** Begins around a message, or else at the room's end. Each page is a query of its own, since the cache may hold others. */
export function createTimelinePages(roomId: string, around: string | undefined): TimelinePages {
  const load = (page: Omit<TimelinePageQueryVariables, "id">) =>
    createQuery(TimelinePage, () => ({ id: roomId, ...page }));
  const [befores, setBefores] = createSignal<string[]>([]);
  const [afters, setAfters] = createSignal<string[]>([]);

  const opening = load(around ? { first: pageSize, around } : { last: pageSize });
  const earlier = createMemo(mapArray(befores, (before) => load({ last: pageSize, before })));
  const later = createMemo(mapArray(afters, (after) => load({ first: pageSize, after })));

  const queries = () => [...earlier(), opening, ...later()];
  const loaded = createMemo(() => queries().flatMap((query) => query.data()?.room?.messages ?? []));
  const pages = createMemo(() => loaded().map((page) => nodesOf(page)));

  return {
    opening,
    pages,
    messages: createMemo(() => pages().flat()),
    hasEarlier: () => loaded()[0]?.pageInfo.hasPreviousPage ?? false,
    hasLater: () => loaded().at(-1)?.pageInfo.hasNextPage ?? false,
    failed: () => [...earlier(), ...later()].find((query) => query.error() && !query.data()),
    loadEarlier() {
      const { hasPreviousPage, startCursor } = loaded()[0]?.pageInfo ?? {};
      if (hasPreviousPage && startCursor && !befores().includes(startCursor)) setBefores([startCursor, ...befores()]);
    },
    loadLater() {
      const { hasNextPage, endCursor } = loaded().at(-1)?.pageInfo ?? {};
      if (hasNextPage && endCursor && !afters().includes(endCursor)) setAfters([...afters(), endCursor]);
    },
  };
}
