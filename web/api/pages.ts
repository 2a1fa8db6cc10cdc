import { createEffect, createSignal } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { LaterPagesFragment } from "../generated/graphql.ts";
import type { Document } from "./document.ts";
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
