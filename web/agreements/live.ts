import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveAgreement = graphql(`
  fragment LiveAgreement on Agreement {
    ...AgreementCard
    sourceMessage { id agreement { id number } }
  }
`);

const LiveVersion = graphql(`
  fragment LiveAgreementVersion on AgreementVersion {
    ...AgreementVersion
    agreement { id }
  }
`);

const LiveNotice = graphql(`
  fragment LiveAgreementNotice on AgreementNotice {
    ...AgreementNotice
  }
`);

export const liveAgreements: LiveFeature = {
  paged: ["Room.agreements", "Agreement.versions"],
  follows: [
    follow(LiveAgreement, ({ room }) => [{ owner: room, field: "agreements" }]),
    follow(LiveVersion, ({ agreement }) => [{ owner: agreement, field: "versions" }]),
    follow(LiveNotice),
  ],
};
