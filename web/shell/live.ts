import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveWorkspace = graphql(`
  fragment LiveWorkspace on Event {
    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }
  }
`);

export const liveWorkspace: LiveFeature = { follows: [follow(LiveWorkspace)] };
