import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveRequest = graphql(`
  fragment LiveRequest on Request {
    ...RequestCard
    ...InboxItem
    running
  }
`);

export const liveRequests: LiveFeature = {
  paged: ["Query.requests"],
  follows: [
    follow(LiveRequest, (request) => [
      {
        owner: "Query",
        field: "requests",
        holds: ({ needsUser, running }) =>
          (needsUser ?? request.needsUser) === request.needsUser && (running ?? request.running) === request.running,
      },
    ]),
  ],
};
