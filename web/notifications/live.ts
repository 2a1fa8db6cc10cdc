import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveNotification = graphql(`
  fragment LiveNotification on Notification {
    ...PendingNotification
    state
  }
`);

export const liveNotifications: LiveFeature = {
  follows: [
    follow(LiveNotification, ({ state }) => [
      { owner: "Query", field: "notifications", holds: () => state === "PENDING" },
    ]),
  ],
};
