import { Key } from "@solid-primitives/keyed";
import { useParams } from "@solidjs/router";
import Pin from "lucide-solid/icons/pin";
import X from "lucide-solid/icons/x";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { IconLink, LinkButton } from "../ui/button.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Muted, Section } from "../ui/layout.tsx";
import { AgreementCard } from "./agreement-card.tsx";
import { NewAgreementForm } from "./pin.tsx";

const AgreementsQuery = graphql(`
  query RoomAgreements($id: ID!, $after: String) {
    room(id: $id) {
      id
      name
      agreements(first: 50, after: $after) {
        edges { node { ...AgreementCard } }
        pageInfo { ...LaterPages }
      }
    }
  }
`);

export default function AgreementsScreen(): JSX.Element {
  const params = useParams<{ id: string }>();

  return (
    <Screen
      icon={Pin}
      title="Agreements"
      actions={<IconLink icon={X} label="Back to the room" href={`/rooms/${params.id}`} />}
    >
      <Show when={params.id} keyed>
        {(id) => <Agreements roomId={id} />}
      </Show>
    </Screen>
  );
}

function Agreements(props: { roomId: string }): JSX.Element {
  const query = createWholeListQuery(
    AgreementsQuery,
    () => ({ id: props.roomId }),
    (result) => result.room?.agreements.pageInfo,
  );

  return (
    <Loaded
      query={query}
      pick={(result) => result.room}
      missing="This room does not exist"
      instead={<LinkButton href="/">Back to the workspace</LinkButton>}
    >
      {(room) => (
        <Page>
          <Section
            title={`Rules of ${room().name}`}
            hint="Planning, discussion, development and review all read these."
          >
            <Key
              each={nodesOf(room().agreements)}
              by="id"
              fallback={<Muted>None yet. Write one below, or pin a message from its menu.</Muted>}
            >
              {(agreement) => <AgreementCard agreement={agreement()} />}
            </Key>
          </Section>
          <Section title="New agreement">
            <NewAgreementForm roomId={props.roomId} />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
