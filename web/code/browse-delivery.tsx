import FolderTree from "lucide-solid/icons/folder-tree";
import type { JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { BrowsedPullFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { IconLink } from "../ui/button.tsx";
import { codeAddress } from "./place.ts";

graphql(`
  fragment BrowsedPull on PullRequest {
    id
    project { id }
    delivery { id commit }
    deliveries(last: 200) { edges { node { id commit } } }
  }
`);

/** Opens the Code tab at the delivery that a pull request is showing. */
export function BrowseDelivery(props: { pull: BrowsedPullFragment }): JSX.Element {
  const address = useAddress();
  const shown = () =>
    nodesOf(props.pull.deliveries).find(({ id }) => id === address.get("delivery")) ?? props.pull.delivery;

  return (
    <IconLink icon={FolderTree} label="Browse its files" href={codeAddress(props.pull.project.id, shown().commit)} />
  );
}
