import { type Accessor, createComputed, createEffect, createMemo, createSignal, mapArray, on } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { LaterPagesFragment } from "../generated/graphql.ts";
import { type Document, nodesOf } from "./document.ts";
import { createQuery, type Query } from "./query.ts";

graphql(`
  fragment EarlierPages on PageInfo {
    hasPreviousPage
    startCursor
  }
`);

graphql(`
  fragment LaterPages on PageInfo {
    hasNextPage
    endCursor
  }
`);

/** Loads a short list to its end, page after page. The connection must be among a feature's `paged`. */
export function createWholeListQuery<Result, Variables extends { after?: string | null }>(
  document: Document<Result, Variables>,
  variables: () => NoInfer<Variables>,
  pageInfo: (result: Result) => LaterPagesFragment | undefined,
): Query<Result> {
  const [after, setAfter] = createSignal<string | null>(null);
  const query = createQuery(document, () => ({ ...variables(), after: after() }));

  createEffect(() => {
    const result = query.data();
    const page = result && pageInfo(result);
    if (page?.hasNextPage) setAfter(page.endCursor);
  });

  return query;
}

interface Page<Node> {
  edges: { node: Node }[];
  pageInfo: LaterPagesFragment;
}

export interface FixedList<Result, Node> {
  /** The first page's answer, with the state of the last page asked for. */
  query: Query<Result>;
  /** As far as they are loaded. */
  list: Accessor<Node[] | undefined>;
  loadMore: () => void;
}

/** A long list that no event changes. Each page is a query of its own, so that a new one does not reread the others. */
export function createFixedList<Result, Variables extends { after?: string | null }, Node>(
  document: Document<Result, Variables>,
  variables: () => NoInfer<Variables>,
  pick: (result: Result) => Page<Node> | undefined,
): FixedList<Result, Node> {
  const [laterPages, setLaterPages] = createSignal<Variables[]>([]);
  const first = createQuery(document, variables);
  const later = createMemo(mapArray(laterPages, (page) => createQuery(document, () => page)));
  const last = () => later().at(-1) ?? first;

  function pageOf(query: Query<Result>): Page<Node> | undefined {
    const result = query.data();

    return result && pick(result);
  }

  const asked = createMemo(() => JSON.stringify(variables()));
  createComputed(on(asked, () => setLaterPages([])));

  return {
    query: { ...first, error: () => last().error(), fetching: () => last().fetching() },
    list: createMemo(() => pageOf(first) && [first, ...later()].flatMap((query) => nodesOf(pageOf(query)))),
    loadMore() {
      const { hasNextPage, endCursor: after } = pageOf(last())?.pageInfo ?? {};
      if (hasNextPage && !last().fetching()) setLaterPages((pages) => [...pages, { ...variables(), after }]);
    },
  };
}
