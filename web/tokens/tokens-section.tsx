import { Key } from "@solid-primitives/keyed";
import Plus from "lucide-solid/icons/plus";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { TokenRowFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Fill, Muted, Row, Section } from "../ui/layout.tsx";
import { NewTokenDialog } from "./new-token-dialog.tsx";
import { scopeWords } from "./scopes.ts";

graphql(`
  fragment TokenRow on Token {
    id
    createdAt
    name
    scopes
  }
`);

const TokensQuery = graphql(`
  query Tokens {
    tokens(first: 200) { edges { node { ...TokenRow } } }
  }
`);

const RevokeToken = graphql(`
  mutation RevokeToken($input: RevokeTokenInput!) {
    result: revokeToken(input: $input) { __typename ...Refusal }
  }
`);

export function TokensSection(): JSX.Element {
  const query = createQuery(TokensQuery, () => ({}));
  const [creating, setCreating] = createSignal(false);

  return (
    <Section title="API tokens" hint="Give each script or integration its own, with only the scopes that it needs.">
      <Loaded query={query} pick={(result) => result.tokens}>
        {(tokens) => (
          <Key each={nodesOf(tokens())} by="id" fallback={<Muted>There are none yet.</Muted>}>
            {(token) => <TokenRow token={token()} />}
          </Key>
        )}
      </Loaded>
      <Row>
        <Button icon={Plus} onClick={() => setCreating(true)}>
          New token
        </Button>
      </Row>
      <Show when={creating()}>
        <NewTokenDialog onClose={() => setCreating(false)} />
      </Show>
    </Section>
  );
}

function TokenRow(props: { token: TokenRowFragment }): JSX.Element {
  const revoke = createMutation(RevokeToken);
  const [confirming, setConfirming] = createSignal(false);

  return (
    <Row gap={3}>
      <Fill>
        <strong>{props.token.name}</strong>
        <br />
        <Muted>
          {props.token.scopes.map((scope) => scopeWords[scope].label).join(", ")} · <Time at={props.token.createdAt} />
        </Muted>
      </Fill>
      <Button aria-label={`Revoke ${props.token.name}`} onClick={() => setConfirming(true)}>
        Revoke
      </Button>
      <Show when={confirming()}>
        <ConfirmDialog
          title={`Revoke ${props.token.name}?`}
          action="Revoke token"
          mutation={revoke}
          onConfirm={() => revoke.run({ id: props.token.id })}
          onClose={() => setConfirming(false)}
        >
          It stops working at once and for good, and its subscriptions end. Tasks that it started go on.
        </ConfirmDialog>
      </Show>
    </Row>
  );
}
