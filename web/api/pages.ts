import type { AnyVariables, RequestPolicy } from "@urql/core";
import { type Accessor, createComputed, createEffect, createMemo, createSignal, mapArray, on } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { EarlierPagesFragment, LaterPagesFragment } from "../generated/graphql.ts";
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
  /** Which of the two was asked for says which way the list is read. */
  pageInfo: LaterPagesFragment | EarlierPagesFragment;
}

export interface FixedList<Result, Node> {
  /** The first page's answer, with the state of the last page asked for. */
  query: Query<Result>;
  /** The first page alone. */
  first: Query<Result>;
  /** As far as they are loaded. A list that is read from its end has the newest first. */
  list: Accessor<Node[] | undefined>;
  loadMore: () => void;
}

/** A long list that no event changes. Each page is a query of its own, so that a new one does not reread the others. */
export function createFixedList<Result, Variables extends AnyVariables, Node>(
  document: Document<Result, Variables>,
  variables: () => NoInfer<Variables>,
  pick: (result: Result) => Page<Node> | undefined,
  requestPolicy?: RequestPolicy,
): FixedList<Result, Node> {
  const [furtherPages, setFurtherPages] = createSignal<Variables[]>([]);
  const first = createQuery(document, variables, requestPolicy);
  const further = createMemo(mapArray(furtherPages, (page) => createQuery(document, () => page, requestPolicy)));
  const last = () => further().at(-1) ?? first;

  function pageOf(query: Query<Result>): Page<Node> | undefined {
    const result = query.data();

    return result && pick(result);
  }

  const asked = createMemo(() => JSON.stringify(variables()));
  createComputed(on(asked, () => setFurtherPages([])));

  return {
    query: {
      data: first.data,
      error: () => last().error(),
      fetching: () => last().fetching(),
      refetch: () => last().refetch(),
    },
    first,
    list: createMemo(() => pageOf(first) && [first, ...further()].flatMap((query) => inReadingOrder(pageOf(query)))),
    loadMore() {
      const page = pageOf(last());
      const bound = page && boundOfNext(page);
      if (bound && !last().fetching()) setFurtherPages((pages) => [...pages, { ...variables(), ...bound }]);
    },
  };
}

function inReadingOrder<Node>(page: Page<Node> | undefined): Node[] {
  return page && "endCursor" in page.pageInfo ? nodesOf(page) : nodesOf(page).toReversed();
}

function boundOfNext({ pageInfo }: Page<unknown>) {
  return "endCursor" in pageInfo
    ? pageInfo.hasNextPage && { after: pageInfo.endCursor }
    : pageInfo.hasPreviousPage && { before: pageInfo.startCursor };
}
