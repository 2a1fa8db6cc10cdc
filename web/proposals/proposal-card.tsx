import Check from "lucide-solid/icons/check";
import Lightbulb from "lucide-solid/icons/lightbulb";
import Undo from "lucide-solid/icons/undo-2";
import X from "lucide-solid/icons/x";
import { type JSX, Show } from "solid-js";
import { Wording } from "../agreements/wording.tsx";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { ProposalCardFragment, ProposalState } from "../generated/graphql.ts";
import { plainText } from "../markdown/plain-text.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted, OnwardLink, Row } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import styles from "./proposal-card.module.css";

graphql(`
  fragment ProposalCard on Proposal {
    id
    revision
    kind
    state
    rationale
    text
    name
    role
    actions { adopt { open reason } dismiss { open } }
    room { id }
    project { id name }
    agent { id name }
    agreement { id number }
    task { id number }
    member { id name }
  }
`);

const AdoptProposal = graphql(`
  mutation AdoptProposal($input: AdoptProposalInput!) {
    result: adoptProposal(input: $input) { __typename ...Refusal }
  }
`);

const DismissProposal = graphql(`
  mutation DismissProposal($input: DismissProposalInput!) {
    result: dismissProposal(input: $input) { __typename ...Refusal }
  }
`);

const looks: Record<ProposalState, StatusLook> = {
  OPEN: { label: "Proposal", tone: "attention", icon: Lightbulb },
  ADOPTED: { label: "Adopted", tone: "good", icon: Check },
  DISMISSED: { label: "Dismissed", tone: "neutral", icon: X },
  WITHDRAWN: { label: "Withdrawn, as its turn was stopped", tone: "neutral", icon: Undo },
};

export function ProposalCard(props: { proposal: ProposalCardFragment }): JSX.Element {
  const adopt = createMutation(AdoptProposal);
  const dismiss = createMutation(DismissProposal);
  const address = useAddress();
  const seen = () => ({ id: props.proposal.id, expectedRevision: props.proposal.revision });

  function result(): { label: string; href: string } | undefined {
    const { state, room, agreement, task, member, agent } = props.proposal;
    if (state !== "ADOPTED") return undefined;
    if (agreement) return { label: `Agreement ${agreement.number}`, href: `/rooms/${room.id}/agreements` };
    if (task) return { label: `Task ${task.number}`, href: address.withTask(task.id) };
    if (member) return { label: member.name, href: `/rooms/${room.id}/settings` };

    return agent ? { label: agent.name, href: `/agents/${agent.id}` } : undefined;
  }

  return (
    <section class={styles.card} aria-label="Proposal" data-state={props.proposal.state}>
      <Row wrap>
        <Status look={looks[props.proposal.state]} />
        <Show when={result()}>{(made) => <OnwardLink href={made().href}>{made().label}</OnwardLink>}</Show>
      </Row>
      <strong>{titleOf(props.proposal)}</strong>
      <Show when={props.proposal.text}>{(text) => <Wording text={text()} />}</Show>
      <Muted>Why: {plainText(props.proposal.rationale)}</Muted>
      <Show when={props.proposal.actions.dismiss.open}>
        <ErrorText message={latestError(adopt, dismiss)} />
        <Show when={props.proposal.actions.adopt.reason}>{(reason) => <Muted>{reason()}</Muted>}</Show>
        <Row>
          <Fill />
          <Button look="quiet" busy={dismiss.pending()} onClick={() => dismiss.run(seen())}>
            Dismiss
          </Button>
          <Button
            look="accent"
            disabled={!props.proposal.actions.adopt.open}
            busy={adopt.pending()}
            onClick={() => adopt.run(seen())}
          >
            Adopt
          </Button>
        </Row>
      </Show>
    </section>
  );
}

/** What adopting it does. */
function titleOf({ kind, project, agent, name, role }: ProposalCardFragment): string {
  switch (kind) {
    case "AGREEMENT":
      return "Pin an agreement";
    case "TASK":
      return `Start a task in ${project?.name}`;
    case "MEMBER":
      return `Add ${agent?.name} to this room${name ? `, as ${name}` : ""}`;
    case "AGENT":
      return `Save ${name} as a ${role?.toLowerCase()}, with these instructions`;
  }
}
