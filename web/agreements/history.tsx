import { Key } from "@solid-primitives/keyed";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { AgreementCardFragment, AgreementChange } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Fill, Muted, Row, Stack } from "../ui/layout.tsx";
import { MoreButton } from "../ui/more-button.tsx";
import { Wording } from "./wording.tsx";

graphql(`
  fragment AgreementVersion on AgreementVersion {
    id
    createdAt
    number
    change
    body
  }
`);

const HistoryQuery = graphql(`
  query AgreementHistory($id: ID!, $before: String) {
    agreement(id: $id) {
      id
      versions(last: 10, before: $before) {
        edges { node { ...AgreementVersion } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

export const RestoreAgreement = graphql(`
  mutation RestoreAgreement($input: RestoreAgreementInput!) {
    result: restoreAgreement(input: $input) { __typename ...Refusal }
  }
`);

const changeLabels: Record<AgreementChange, string> = {
  PINNED: "Pinned",
  EDITED: "Edited",
  DISABLED: "Disabled",
  RESTORED: "Restored",
};

export function History(props: { agreement: AgreementCardFragment }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(HistoryQuery, () => ({ id: props.agreement.id, before: before() }));
  const restore = createMutation(RestoreAgreement);
  const restoreTo = (versionId: string) =>
    restore.run({ id: props.agreement.id, expectedRevision: props.agreement.revision, versionId });

  return (
    <Loaded query={query} pick={(result) => result.agreement?.versions}>
      {(versions) => (
        <Stack>
          <ErrorText message={restore.error()} />
          <Key each={nodesOf(versions()).toReversed()} by="id">
            {(version) => (
              <div>
                <Row>
                  <Fill>
                    <Muted>
                      Version {version().number} · {changeLabels[version().change]} · <Time at={version().createdAt} />
                    </Muted>
                  </Fill>
                  <Show when={version().change !== "DISABLED" && version().body !== props.agreement.latest.body}>
                    <Button
                      look="quiet"
                      disabled={restore.pending()}
                      busy={restore.sending()?.versionId === version().id}
                      onClick={() => restoreTo(version().id)}
                    >
                      Restore version {version().number}
                    </Button>
                  </Show>
                </Row>
                <Show when={version().change !== "DISABLED"}>
                  <Wording text={version().body} />
                </Show>
              </div>
            )}
          </Key>
          <MoreButton
            query={query}
            hasMore={versions().pageInfo.hasPreviousPage}
            onMore={() => setBefore(versions().pageInfo.startCursor)}
          >
            Show earlier versions
          </MoreButton>
        </Stack>
      )}
    </Loaded>
  );
}
