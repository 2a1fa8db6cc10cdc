import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import GitMerge from "lucide-solid/icons/git-merge";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import MessageSquare from "lucide-solid/icons/message-square";
import Pencil from "lucide-solid/icons/pencil";
import type { RequestOutcome, RequestState } from "../generated/graphql.ts";
import { needLooks } from "../tasks/need-look.ts";
import type { StatusLook } from "../ui/status.tsx";

const looks: Record<RequestState | RequestOutcome, StatusLook> = {
  PLANNING: { label: "Planning", tone: "neutral" },
  NEEDS_CLARIFICATION: needLooks.CLARIFICATION,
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
