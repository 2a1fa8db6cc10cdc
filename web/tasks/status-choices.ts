import type { TaskState } from "../generated/graphql.ts";
import type { Choice } from "../ui/picker.tsx";
import { queuedLook, stateLooks } from "./task-look.ts";

export interface StatusFilter {
  states?: TaskState[];
  inMergeQueue?: boolean;
}

interface StatusChoice extends Choice {
  filter: StatusFilter;
}

function inState(state: TaskState, more?: StatusFilter): StatusChoice {
  return {
    value: state,
    label: state === "RUNNING" ? "Running" : stateLooks[state].label,
    filter: { states: [state], ...more },
  };
}

/** What a list of tasks can be narrowed to, in the order of a task's life. */
export const statusChoices: StatusChoice[] = [
  inState("WAITING_FOR_DEPENDENCY"),
  inState("QUEUED"),
  inState("RUNNING"),
  inState("NEEDS_APPROVAL"),
  inState("NEEDS_ANSWER"),
  inState("NEEDS_INPUT"),
  inState("STOPPING"),
  inState("AWAITING_ACCEPTANCE", { inMergeQueue: false }),
  { value: "IN_MERGE_QUEUE", label: queuedLook.label, filter: { inMergeQueue: true } },
  inState("COMPLETED"),
  inState("FAILED"),
  inState("CANCELLED"),
  inState("ABANDONED"),
  inState("RECOVERY_REQUIRED"),
];
