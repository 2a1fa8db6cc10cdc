import Archive from "lucide-solid/icons/archive";
import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleSlash from "lucide-solid/icons/circle-slash";
import GitMerge from "lucide-solid/icons/git-merge";
import ListEnd from "lucide-solid/icons/list-end";
import { graphql } from "../generated/gql.ts";
import type { TaskStage, TaskStandingFragment, TaskState } from "../generated/graphql.ts";
import type { StatusLook } from "../ui/status.tsx";
import { needLooks } from "./need-look.ts";

graphql(`
  fragment TaskStanding on Task {
    id
    state
    stage
    needKind
    queueState
    landing
  }
`);

export const stateLooks: Record<Exclude<TaskState, "RUNNING">, StatusLook> = {
  WAITING_FOR_DEPENDENCY: { label: "Waiting for a dependency", tone: "neutral", icon: CircleDashed },
  QUEUED: { label: "Queued", tone: "neutral", icon: CircleDashed },
  NEEDS_APPROVAL: needLooks.APPROVAL,
  NEEDS_ANSWER: needLooks.QUESTION,
  NEEDS_INPUT: needLooks.DECISION,
  STOPPING: { label: "Stopping", tone: "neutral" },
  AWAITING_ACCEPTANCE: needLooks.MERGE,
  COMPLETED: { label: "Merged", tone: "good", icon: GitMerge },
  FAILED: needLooks.FAILURE,
  CANCELLED: { label: "Cancelled", tone: "neutral", icon: CircleSlash },
  ABANDONED: { label: "Abandoned", tone: "neutral", icon: CircleSlash },
  RECOVERY_REQUIRED: needLooks.RECOVERY,
};

const stageLabels: Record<TaskStage, string> = {
  PREPARE: "Preparing",
  DEVELOP: "Developing",
  PIN: "Committing",
  CHECK: "Checking",
  REVIEW: "Reviewing",
  INTEGRATE: "Integrating",
  LAND: "Merging",
};

export const queuedLook: StatusLook = { label: "In the merge queue", tone: "neutral", icon: ListEnd };

/** Only Git can tell, so only a task's own pane shows it. */
export const blockedLook: StatusLook = { label: "Merge blocked", tone: "attention", icon: CircleExclamation };

const archivedLook: StatusLook = { label: "Project archived", tone: "neutral", icon: Archive };

export function isMerging({ landing }: Pick<TaskStandingFragment, "landing">): boolean {
  return landing === "QUEUED" || landing === "MERGING";
}

export function taskLook({ state, stage, needKind, queueState, landing }: TaskStandingFragment): StatusLook {
  // A task still needs its merge while that is under way.
  if (needKind && needKind !== "MERGE") return needLooks[needKind];
  if (isMerging({ landing })) return { label: stageLabels.LAND, tone: "neutral" };
  if (state === "RUNNING") return { label: stageLabels[stage], tone: "neutral" };
  if (state === "AWAITING_ACCEPTANCE" && queueState) return queuedLook;
  // A state that waits for the user lacks its need only while the project is archived.
  if (!needKind && stateLooks[state].tone === "attention") return archivedLook;

  return stateLooks[state];
}
