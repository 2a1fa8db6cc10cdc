import { makeEventListener } from "@solid-primitives/event-listener";
import type { Accessor } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";

const MergeBlockersQuery = graphql(`
  query MergeBlockers($id: ID!) {
    pullRequest(id: $id) {
      id
      mergeBlockers { kind message }
    }
  }
`);

/** What Git says against a merge that is otherwise open, such as a moved or dirty target. */
export function createTargetBlockers(pullId: Accessor<string | undefined>): Accessor<string[]> {
  const variables = () => {
    const id = pullId();
    return id ? { id } : undefined;
  };
  const query = createQuery(MergeBlockersQuery, variables, "network-only");

  // No event tells of the user's own checkout, and it changes while they are in another window.
  makeEventListener(window, "focus", query.refetch);

  return () => {
    const blockers = (pullId() && query.data()?.pullRequest?.mergeBlockers) || [];

    return blockers.filter(({ kind }) => kind.startsWith("TARGET_")).map(({ message }) => message);
  };
}
