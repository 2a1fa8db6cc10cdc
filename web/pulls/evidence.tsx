import CircleCheck from "lucide-solid/icons/circle-check";
import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import { type JSX, Show } from "solid-js";
import { InspectionMarks } from "../checks/inspection.tsx";
import { graphql } from "../generated/gql.ts";
import type { EvidenceFragment, Verdict, Verification } from "../generated/graphql.ts";
import { counted } from "../ui/format.tsx";
import { Muted, Row } from "../ui/layout.tsx";
import { LineCounts, Status, type StatusLook } from "../ui/status.tsx";

graphql(`
  fragment Evidence on Delivery {
    id
    fileCount
    additions
    deletions
    verification
    ...DeliveryInspection
    review { id verdict }
  }
`);

const verificationLooks: Record<Verification, StatusLook> = {
  PENDING: { label: "Checks pending", tone: "neutral", icon: CircleDashed },
  PASSED: { label: "Checks passed", tone: "good", icon: CircleCheck },
  FAILED: { label: "Checks failed", tone: "bad", icon: CircleX },
  STOPPED: { label: "Checks stopped", tone: "neutral", icon: CircleSlash },
  UNVERIFIED: { label: "Unverified", tone: "neutral", icon: CircleExclamation },
};

const verdictLooks: Record<Verdict, StatusLook> = {
  APPROVE: { label: "Approved", tone: "good", icon: CircleCheck },
  REQUEST_CHANGES: { label: "Changes requested", tone: "bad", icon: CircleX },
};

function verificationLook({ verification, syntax }: EvidenceFragment): StatusLook {
  const look = verificationLooks[verification];

  return verification === "UNVERIFIED" && syntax?.clean ? { ...look, label: "Runtime untested" } : look;
}

export function verdictLook(verdict: Verdict | null): StatusLook {
  return verdict ? verdictLooks[verdict] : { label: "No valid review", tone: "bad", icon: CircleExclamation };
}

/** A delivery in one line: its checks, its review and its size. */
export function Evidence(props: { delivery: EvidenceFragment }): JSX.Element {
  return (
    <Row gap={3} wrap>
      <Status look={verificationLook(props.delivery)} />
      <InspectionMarks delivery={props.delivery} />
      <Show when={props.delivery.review}>{(review) => <Status look={verdictLook(review().verdict)} />}</Show>
      <Row gap={2}>
        <Muted>{counted(props.delivery.fileCount, "file")}</Muted>
        <LineCounts additions={props.delivery.additions} deletions={props.delivery.deletions} />
      </Row>
    </Row>
  );
}
