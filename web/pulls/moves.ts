import type { PullActionsFragment } from "../generated/graphql.ts";
import { isUsersMove, type TargetBlockers } from "./target-blockers.ts";

type Move = "keep" | "merge" | "enqueue" | "integrate" | "accept" | "requestChanges";

/** The controls of an open pull request. */
export interface Moves extends Record<Exclude<Move, "requestChanges">, boolean> {
  /** The one that the user is being waited for. */
  lead: Move | undefined;
  /** It would merge at once, so queueing it is the lesser choice. */
  mergesNow: boolean;
}

/** The server's next move comes from the database alone. This adds what Git says of the target and the candidate. */
export function movesOf({ nextMove, actions }: PullActionsFragment, onDisk: TargetBlockers): Moves {
  // Merging, queueing and integrating all wait until an edited candidate is frozen again.
  const isEdited = onDisk.has("CANDIDATE_CHANGED");
  const hasMoved = onDisk.has("TARGET_MOVED") && !isEdited;
  const mayLand = isUsersMove(nextMove) && !isEdited && !hasMoved;

  const leads: Partial<Record<NonNullable<typeof nextMove>, Move>> = {
    KEEP_DELIVERY: "keep",
    MERGE: onDisk.isHeld() ? undefined : "merge",
    MERGE_WHEN_READY: "enqueue",
    REQUEST_CHANGES: "requestChanges",
  };

  return {
    keep: nextMove === "KEEP_DELIVERY",
    merge: mayLand && nextMove !== "KEEP_DELIVERY",
    enqueue: actions.mergeWhenReady.open && !isEdited,
    integrate: hasMoved,
    accept: mayLand && actions.accept.open,
    lead: nextMove === "MERGE" && hasMoved ? "enqueue" : nextMove ? leads[nextMove] : undefined,
    mergesNow: mayLand && nextMove === "MERGE",
  };
}
