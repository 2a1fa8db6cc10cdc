import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LivePullRequest = graphql(`
  fragment LivePullRequest on PullRequest {
    ...PullRequestPane
    ...PullRequestRow
    project { id }
    task { id pullRequest { id } }
  }
`);

export const livePulls: LiveFeature = {
  paged: ["Project.pullRequests", "Delivery.files"],
  follows: [
    follow(LivePullRequest, (pull) => [
      {
        owner: pull.project,
        field: "pullRequests",
        holds: ({ states }) => !Array.isArray(states) || (states as unknown[]).includes(pull.state),
      },
    ]),
  ],
};
