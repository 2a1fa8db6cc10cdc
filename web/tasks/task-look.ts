import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CirclePause from "lucide-solid/icons/circle-pause";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import GitMerge from "lucide-solid/icons/git-merge";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import type { LandingState, TaskStage, TaskState } from "../generated/graphql.ts";
import type { Choice } from "../ui/picker.tsx";
import type { StatusLook } from "../ui/status.tsx";

const stateLooks: Record<Exclude<TaskState, "RUNNING">, StatusLook> = {
  WAITING_FOR_DEPENDENCY: { label: "Waiting for a dependency", tone: "neutral", icon: CircleDashed },
  QUEUED: { label: "Queued", tone: "neutral", icon: CircleDashed },
  NEEDS_APPROVAL: { label: "Needs approval", tone: "attention", icon: CirclePause },
  NEEDS_ANSWER: { label: "Needs your answer", tone: "attention", icon: CirclePause },
  NEEDS_INPUT: { label: "Needs your decision", tone: "attention", icon: CircleExclamation },
  STOPPING: { label: "Stopping", tone: "neutral" },
  AWAITING_ACCEPTANCE: { label: "Ready to merge", tone: "attention", icon: GitPullRequest },
  COMPLETED: { label: "Merged", tone: "good", icon: GitMerge },
  FAILED: { label: "Failed", tone: "bad", icon: CircleX },
  CANCELLED: { label: "Cancelled", tone: "neutral", icon: CircleSlash },
  ABANDONED: { label: "Abandoned", tone: "neutral", icon: CircleSlash },
  RECOVERY_REQUIRED: { label: "Needs recovery", tone: "attention", icon: CircleExclamation },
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

const { WAITING_FOR_DEPENDENCY, QUEUED, ...laterLooks } = stateLooks;

/** Every state, in the order of a task's life. */
export const stateChoices: Choice<TaskState>[] = Object.entries({
  ...{ WAITING_FOR_DEPENDENCY, QUEUED },
  RUNNING: { label: "Running" },
  ...laterLooks,
}).map(([state, { label }]) => ({ value: state as TaskState, label }));

export function taskLook(task: { state: TaskState; stage: TaskStage; landing: LandingState }): StatusLook {
  if (task.landing === "QUEUED" || task.landing === "MERGING") return { label: stageLabels.LAND, tone: "neutral" };

  return task.state === "RUNNING" ? { label: stageLabels[task.stage], tone: "neutral" } : stateLooks[task.state];
}
