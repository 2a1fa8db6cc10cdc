import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveProposal = graphql(`
  fragment LiveProposal on Proposal {
    ...ProposalCard
  }
`);

export const liveProposals: LiveFeature = { follows: [follow(LiveProposal)] };
