import { type Accessor, batch, createComputed, createMemo, createSignal, mapArray } from "solid-js";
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

// Every page is read from the cache again as the room changes, so those far from the view are let go.
const maxPages = 4;

type Bounds = Omit<TimelinePageQueryVariables, "id">;

/** An unbroken stretch of a room's messages, which moves along the room a page at a time. */
export interface TimelinePages {
  /** The first page that has come, or until then the one that it begins with. */
  opening: Accessor<Query<TimelinePageQuery>>;
  messages: Accessor<MessageRowFragment[]>;
  hasEarlier: Accessor<boolean>;
  hasLater: Accessor<boolean>;
  loadEarlier: () => void;
  loadLater: () => void;
  /** So many messages have arrived on the last page that it is time to `reopen`. */
  isOvergrown: Accessor<boolean>;
  /** Loads one page around a message, or else at the room's end, and then puts it in the place of all others. */
  reopen: (around: string | undefined) => void;
  /** A further page that could not be loaded. */
  failed: Accessor<Query<TimelinePageQuery> | undefined>;
}

/** Begins around a message, or else at the room's end. Each page is a query of its own, since the cache may hold others. */
export function createTimelinePages(roomId: string, around: string | undefined): TimelinePages {
  const [shown, setShown] = createSignal<Bounds[]>([around ? { first: pageSize, around } : { last: pageSize }]);
  const [coming, setComing] = createSignal<Bounds>();

  const queries = createMemo(
    mapArray(
      () => [...shown(), ...[coming() ?? []].flat()],
      (bounds) =>
        createQuery(TimelinePage, () => ({ id: roomId, ...bounds }), bounds === coming() ? "network-only" : undefined),
    ),
  );
  const pages = createMemo(() => queries().slice(0, shown().length));
  const loaded = createMemo(() => pages().flatMap((query) => query.data()?.room?.messages ?? []));
  const isLoading = (index: number) => pages().at(index)?.data() === undefined;

  createComputed(() => {
    const bounds = coming();
    const query = queries().at(-1);
    if (!bounds || !query?.data() || query.fetching()) return;

    batch(() => {
      setShown([bounds]);
      setComing(undefined);
    });
  });

  return {
    opening: createMemo(() => pages().find((query) => query.data()) ?? (pages()[0] as Query<TimelinePageQuery>)),
    messages: createMemo(() => loaded().flatMap((page) => nodesOf(page))),
    hasEarlier: () => loaded()[0]?.pageInfo.hasPreviousPage ?? false,
    hasLater: () => loaded().at(-1)?.pageInfo.hasNextPage ?? false,
    failed: () => (loaded().length > 0 ? queries().find((query) => query.error() && !query.data()) : undefined),
    loadEarlier() {
      const { hasPreviousPage, startCursor: before } = loaded()[0]?.pageInfo ?? {};
      if (hasPreviousPage && !isLoading(0)) setShown([{ last: pageSize, before }, ...shown()].slice(0, maxPages));
    },
    loadLater() {
      const { hasNextPage, endCursor: after } = loaded().at(-1)?.pageInfo ?? {};
      if (hasNextPage && !isLoading(-1)) setShown([...shown(), { first: pageSize, after }].slice(-maxPages));
    },
    isOvergrown: createMemo(() => !coming() && (loaded().at(-1)?.edges.length ?? 0) > 3 * pageSize),
    reopen(around) {
      batch(() => {
        // The last page may be this very query, whose answer would leave a gap after the pages before it.
        if (!around) setShown(shown().slice(-1));
        setComing(around ? { first: 2 * pageSize, around } : { last: pageSize });
      });
    },
  };
}
