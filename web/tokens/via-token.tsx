import { type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { ViaTokenFragment } from "../generated/graphql.ts";
import { Muted } from "../ui/layout.tsx";

graphql(`
  fragment ViaToken on Token {
    id
    name
  }
`);

/** Names the token that acted for the user, if one did. */
export function ViaToken(props: { token: ViaTokenFragment | null | undefined; verb?: string }): JSX.Element {
  return (
    <Show when={props.token}>
      {(token) => <Muted>{[props.verb, "via", token().name].filter(Boolean).join(" ")}</Muted>}
    </Show>
  );
}
