import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CirclePause from "lucide-solid/icons/circle-pause";
import CircleQuestion from "lucide-solid/icons/circle-question-mark";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import GitMerge from "lucide-solid/icons/git-merge";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import MessageSquare from "lucide-solid/icons/message-square";
import Pencil from "lucide-solid/icons/pencil";
import type { NeedKind, RequestOutcome, RequestState } from "../generated/graphql.ts";
import type { StatusLook } from "../ui/status.tsx";

const looks: Record<RequestState | RequestOutcome, StatusLook> = {
  PLANNING: { label: "Planning", tone: "neutral" },
  NEEDS_CLARIFICATION: { label: "Needs clarification", tone: "attention", icon: CircleQuestion },
  FAILED: { label: "Planning failed", tone: "bad", icon: CircleX },
  STOPPED: { label: "Stopped", tone: "neutral", icon: CircleSlash },
  ANSWERED: { label: "Answered", tone: "neutral", icon: MessageSquare },
  DISCUSSED: { label: "Being discussed", tone: "neutral" },
  AMENDED: { label: "Amended the task", tone: "neutral", icon: Pencil },
  ASSIGNED: { label: "Assigned", tone: "neutral", icon: CircleDashed },
  RUNNING: { label: "Running", tone: "neutral" },
  NEEDS_ATTENTION: { label: "Needs attention", tone: "attention", icon: CircleExclamation },
  AWAITING_ACCEPTANCE: { label: "Awaiting acceptance", tone: "attention", icon: GitPullRequest },
  PARTLY_DONE: { label: "Partly done", tone: "neutral", icon: GitMerge },
  COMPLETED: { label: "Completed", tone: "good", icon: GitMerge },
  CANCELLED: { label: "Cancelled", tone: "neutral", icon: CircleSlash },
};

export function requestLook({ state, outcome }: { state: RequestState; outcome?: RequestOutcome | null }): StatusLook {
  return looks[outcome ?? state];
}

export const needLooks: Record<NeedKind, StatusLook> = {
  CLARIFICATION: looks.NEEDS_CLARIFICATION,
  APPROVAL: { label: "Needs approval", tone: "attention", icon: CirclePause },
  QUESTION: { label: "Has a question", tone: "attention", icon: CircleQuestion },
  DECISION: { label: "Needs your decision", tone: "attention", icon: CircleExclamation },
  CONFLICT: { label: "Has a conflict", tone: "attention", icon: CircleExclamation },
  MERGE: { label: "Ready to merge", tone: "attention", icon: GitPullRequest },
  DISCUSSION_PAUSED: { label: "Discussion paused", tone: "attention", icon: CirclePause },
  QUEUE_PAUSED: { label: "Queue paused", tone: "attention", icon: CirclePause },
  DEPENDENCY: { label: "Lost a dependency", tone: "attention", icon: CircleExclamation },
  FAILURE: { label: "Failed", tone: "bad", icon: CircleX },
  RECOVERY: { label: "Needs recovery", tone: "attention", icon: CircleExclamation },
};
