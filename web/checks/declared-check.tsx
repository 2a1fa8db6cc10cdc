import type { JSX } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted, Row } from "../ui/layout.tsx";

const AdoptCheck = graphql(`
  mutation AdoptCheck($input: AdoptCheckInput!) {
    result: adoptCheck(input: $input) { __typename ...Refusal }
  }
`);

const DropCheck = graphql(`
  mutation DropCheck($input: DropCheckInput!) {
    result: dropCheck(input: $input) { __typename ...Refusal }
  }
`);

interface DeclaredCheckProps {
  id: string;
  availability: { open: boolean; reason: string | null };
}

export function DeclaredCheckActions(props: DeclaredCheckProps): JSX.Element {
  const adopt = createMutation(AdoptCheck);
  const drop = createMutation(DropCheck);

  return (
    <>
      <Row wrap>
        <Button disabled={!props.availability.open} busy={adopt.pending()} onClick={() => adopt.run({ id: props.id })}>
          Adopt for the project
        </Button>
        <Button disabled={!props.availability.open} busy={drop.pending()} onClick={() => drop.run({ id: props.id })}>
          Drop
        </Button>
        <Muted>{props.availability.reason ?? "Until you adopt it, it can block a merge but verifies nothing."}</Muted>
      </Row>
      <ErrorText message={latestError(adopt, drop)} />
    </>
  );
}
