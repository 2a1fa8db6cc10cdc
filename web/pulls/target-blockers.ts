import { makeEventListener } from "@solid-primitives/event-listener";
import { type Accessor, createComputed, createMemo, on } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { MergeBlockerKind, PullActionsFragment } from "../generated/graphql.ts";

const MergeBlockersQuery = graphql(`
  query MergeBlockers($id: ID!) {
    pullRequest(id: $id) {
      id
      mergeBlockers { kind message }
    }
  }
`);

const ON_DISK: MergeBlockerKind[] = ["TARGET_MOVED", "TARGET_DIRTY", "TARGET_UNAVAILABLE", "CANDIDATE_CHANGED"];

interface TargetBlockers {
  list: Accessor<{ kind: MergeBlockerKind; message: string }[]>;
  has(kind: MergeBlockerKind): boolean;
  refetch(): void;
}

/** What only Git can say against merging a pull request that is at rest, such as a moved or dirty target. */
export function createTargetBlockers(pull: Accessor<PullActionsFragment | undefined>): TargetBlockers {
  const variables = () => {
    const id = pull()?.id;
    return id ? { id } : undefined;
  };
  const query = createQuery(MergeBlockersQuery, variables, "network-only");
  const standing = createMemo(() => `${pull()?.delivery.id} ${pull()?.project.latestVersion.id}`);

  // No event tells of the user's own checkout, and it changes while they are in another window.
  makeEventListener(window, "focus", query.refetch);
  createComputed(on(standing, () => query.fetching() || query.refetch(), { defer: true }));

  const blockers = () => {
    const answer = query.data()?.pullRequest;
    return answer && answer.id === pull()?.id ? answer.mergeBlockers.filter(({ kind }) => ON_DISK.includes(kind)) : [];
  };

  return {
    list: blockers,
    has: (kind) => blockers().some((blocker) => blocker.kind === kind),
    refetch: query.refetch,
  };
}
