import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CirclePause from "lucide-solid/icons/circle-pause";
import CircleQuestion from "lucide-solid/icons/circle-question-mark";
import CircleX from "lucide-solid/icons/circle-x";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import type { NeedKind } from "../generated/graphql.ts";
import type { StatusLook } from "../ui/status.tsx";

interface NeedLook extends StatusLook {
  /** What the user is to do about it. */
  next: string;
}

/** A need reads the same in the Inbox and on its task. */
export const needLooks: Record<NeedKind, NeedLook> = {
  CLARIFICATION: { label: "Needs clarification", next: "Answer", tone: "attention", icon: CircleQuestion },
  APPROVAL: { label: "Needs approval", next: "Approve or deny", tone: "attention", icon: CirclePause },
  QUESTION: { label: "Needs your answer", next: "Answer", tone: "attention", icon: CircleQuestion },
  DECISION: { label: "Needs your decision", next: "Decide", tone: "attention", icon: CircleExclamation },
  CONFLICT: { label: "Has a conflict", next: "Resolve it", tone: "attention", icon: CircleExclamation },
  MERGE: { label: "Ready to merge", next: "Read the changes, then merge", tone: "attention", icon: GitPullRequest },
  DISCUSSION_PAUSED: { label: "Discussion paused", next: "Continue or stop", tone: "attention", icon: CirclePause },
  QUEUE_PAUSED: { label: "Queue paused", next: "Resume the merge queue", tone: "attention", icon: CirclePause },
  DEPENDENCY: { label: "Lost a dependency", next: "Retry or drop that", tone: "attention", icon: CircleExclamation },
  FAILURE: { label: "Failed", next: "Retry or amend", tone: "bad", icon: CircleX },
  RECOVERY: { label: "Needs recovery", next: "Recover", tone: "attention", icon: CircleExclamation },
};
