import CircleCheck from "lucide-solid/icons/circle-check";
import CirclePause from "lucide-solid/icons/circle-pause";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import Hand from "lucide-solid/icons/hand";
import Hourglass from "lucide-solid/icons/hourglass";
import { graphql } from "../generated/gql.ts";
import type { TurnRowFragment } from "../generated/graphql.ts";
import type { StatusLook } from "../ui/status.tsx";

graphql(`
  fragment TurnRow on Turn {
    id
    createdAt
    kind
    status
    reason
    attempts
    member { id name }
    run { id createdAt status }
  }
`);

export function turnLook({ kind, status, run }: TurnRowFragment): StatusLook {
  const isCheck = kind === "CHECK";

  switch (status) {
    case "QUEUED":
      return { label: "Waiting for a turn", tone: "neutral", icon: Hourglass };
    case "RUNNING":
      return run?.status === "WAITING"
        ? { label: "Waiting for you", tone: "attention", icon: CirclePause }
        : { label: isCheck ? "Deciding whether to speak" : "Writing", tone: "neutral" };
    case "PUBLISHED":
      return { label: "Answered", tone: "neutral", icon: CircleCheck };
    case "ACCEPTED":
      return { label: "Asked to speak", tone: "neutral", icon: Hand };
    case "SKIPPED":
      return { label: "Skipped", tone: "neutral", icon: CircleSlash };
    case "DUPLICATE":
      return { label: "Dropped", tone: "neutral", icon: CircleSlash };
    case "FAILED":
      return { label: isCheck ? "Check failed" : "Turn failed", tone: "bad", icon: CircleX };
    case "INTERRUPTED":
      return { label: "Interrupted", tone: "neutral", icon: CircleSlash };
    case "OUT_OF_BUDGET":
      return { label: "Out of budget", tone: "neutral", icon: CirclePause };
    case "VOID":
      return { label: "Stopped", tone: "neutral", icon: CircleSlash };
  }
}
