import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveModel = graphql(`
  fragment LiveModel on Model {
    ...ModelChoice
  }
`);

const LiveProvider = graphql(`
  fragment LiveProvider on Provider {
    ...ProviderSummary
  }
`);

export const liveModels: LiveFeature = {
  follows: [follow(LiveModel, () => [{ owner: "Query", field: "models" }]), follow(LiveProvider)],
};
