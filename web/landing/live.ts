import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveIntegration = graphql(`
  fragment LiveIntegration on Integration {
    ...IntegrationCard
  }
`);

const LiveQueueEntry = graphql(`
  fragment LiveQueueEntry on QueueEntry {
    ...QueueRow
  }
`);

const LiveLanding = graphql(`
  fragment LiveLanding on Version {
    ...VersionReceipt
    project { id latestVersion { id } }
  }
`);

export const liveLanding: LiveFeature = {
  follows: [
    follow(LiveIntegration),
    follow(LiveLanding),
    follow(LiveQueueEntry, ({ project, state }) => [
      { owner: project, field: "mergeQueue", holds: () => state === "QUEUED" || state === "PAUSED" },
    ]),
  ],
};
