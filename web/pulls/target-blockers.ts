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

export interface TargetBlockers {
  list: Accessor<{ kind: MergeBlockerKind; message: string }[]>;
  has(kind: MergeBlockerKind): boolean;
  /** The user must put something right on disk. A target that has only moved needs no such help. */
  isHeld: Accessor<boolean>;
  /** Git has yet to answer for this delivery, so an empty list means nothing. */
  isUnknown: Accessor<boolean>;
  refetch(): void;
}

/** What only Git can say against merging a pull request that is at rest, such as a moved or dirty target. */
export function createTargetBlockers(shown: Accessor<PullActionsFragment | null>): TargetBlockers {
  const pull = () => (isAtRest(shown()) ? shown() : null);
  const deliveryId = createMemo(() => pull()?.delivery.id);
  const latestVersionId = createMemo(() => pull()?.project.latestVersion.id);

  // A query keeps its last answer while it asks again, so each delivery gets its own.
  const query = createMemo(
    on(deliveryId, () => {
      const id = pull()?.id;
      return createQuery(MergeBlockersQuery, () => (id ? { id } : undefined), "network-only");
    }),
  );
  const refetch = () => query().refetch();

  // No event tells of the user's own checkout, and it changes while they are in another window.
  makeEventListener(window, "focus", refetch);
  createComputed(on(latestVersionId, () => query().fetching() || refetch(), { defer: true }));

  const blockers = () =>
    query()
      .data()
      ?.pullRequest?.mergeBlockers.filter(({ kind }) => ON_DISK.includes(kind)) ?? [];

  return {
    list: blockers,
    has: (kind) => blockers().some((blocker) => blocker.kind === kind),
    isHeld: () => blockers().some(({ kind }) => kind !== "TARGET_MOVED"),
    isUnknown: () => query().fetching() && !query().data() && !query().error(),
    refetch,
  };
}

/** The queue and the conflicts each have their own card, with their own buttons. */
export function isUsersMove(nextMove: PullActionsFragment["nextMove"]): boolean {
  return nextMove !== "AWAIT_QUEUE" && nextMove !== "RESOLVE_CONFLICT";
}

function isAtRest(pull: PullActionsFragment | null): boolean {
  return pull !== null && isUsersMove(pull.nextMove) && pull.actions.integrate.open;
}
