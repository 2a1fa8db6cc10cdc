import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveAgent = graphql(`
  fragment LiveAgent on Agent {
    ...SavedAgent
    removedAt
  }
`);

export const liveAgents: LiveFeature = {
  paged: ["Query.agents"],
  follows: [
    follow(LiveAgent, ({ removedAt }) => [{ owner: "Query", field: "agents", holds: () => removedAt === null }]),
  ],
};
