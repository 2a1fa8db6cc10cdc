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

/** Stands after "You" when a named token acted for the user. */
export function ViaToken(props: { token: ViaTokenFragment | null | undefined }): JSX.Element {
  return <Show when={props.token}>{(token) => <Muted>via {token().name}</Muted>}</Show>;
}
