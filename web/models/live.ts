import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveModel = graphql(`
  fragment LiveModel on Model {
    ...ModelChoice
    removedAt
  }
`);

const LiveProvider = graphql(`
  fragment LiveProvider on Provider {
    ...ProviderSummary
  }
`);

export const liveModels: LiveFeature = {
  follows: [
    follow(LiveModel, ({ removedAt }) => [{ owner: "Query", field: "models", holds: () => removedAt === null }]),
    follow(LiveProvider),
  ],
  outdated: [
    {
      on: ["workspace.", "agent.", "member.", "room.updated", "project.", "model.removed", "model.restored"],
      fields: ["room.modelsFor"],
    },
  ],
};
