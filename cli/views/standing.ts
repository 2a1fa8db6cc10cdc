import { graphql } from "../generated/gql.ts";
import type { NeedKind, StandingFragment, TaskStage, TaskState } from "../generated/graphql.ts";
import { lowerCase } from "./enums.ts";

/** A task's state, or what tells more than that: its stage, what it needs, or its place in the merge queue. */
export type Standing =
  | Lowercase<Exclude<TaskState, "RUNNING"> | TaskStage>
  | "conflict"
  | "lost_dependency"
  | "in_merge_queue"
  | "queue_paused";

graphql(`
  fragment Standing on Task { state stage needKind queueState landing }
`);

/** The needs that a task's state may hide. */
const NEEDS: Partial<Record<NeedKind, Standing>> = {
  CONFLICT: "conflict",
  DEPENDENCY: "lost_dependency",
  QUEUE_PAUSED: "queue_paused",
  RECOVERY: "recovery_required",
};

export function standingOf({ state, stage, needKind, queueState, landing }: StandingFragment): Standing {
  const needed = needKind && NEEDS[needKind];

  if (needed) return needed;
  if (landing === "QUEUED" || landing === "MERGING") return "land";
  if (state === "RUNNING") return lowerCase(stage);

  return state === "AWAITING_ACCEPTANCE" && queueState ? "in_merge_queue" : lowerCase(state);
}
