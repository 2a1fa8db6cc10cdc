import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveSteering = graphql(`
  fragment LiveSteering on Steering {
    id
    createdAt
    body
    sentAt
    task { id }
  }
`);

const LiveSteerable = graphql(`
  fragment LiveSteerable on Task {
    id
    actions { steer { open } }
  }
`);

export const liveSteering: LiveFeature = {
  follows: [
    follow(LiveSteerable),
    follow(LiveSteering, ({ task, sentAt }) => [
      { owner: task, field: "unsentSteering", holds: () => sentAt === null },
    ]),
  ],
};
