import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveRecovery = graphql(`
  fragment LiveRecovery on Run {
    ...UnsettledRun
    task { id unsettledRun { id } }
  }
`);

export const liveRecovery: LiveFeature = {
  follows: [
    follow(LiveRecovery, (run) => [{ owner: "Query", field: "unsettledRuns", holds: () => run.recovery !== null }]),
  ],
};
