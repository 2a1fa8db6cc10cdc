import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LivePullRequest = graphql(`
  fragment LivePullRequest on PullRequest {
    ...PullRequestPane
    ...PullRequestRow
    ...Revisions
    ...Revisable
    project { id }
    task { id pullRequest { id } }
  }
`);

// A delivery's arrival or withdrawal decides which of the others is the latest.
const LiveDelivery = graphql(`
  fragment LiveDelivery on Delivery {
    pullRequest {
      id
      deliveries(last: 20) {
        edges {
          node {
            id
            checkActions { rerun { open reason } decide { open reason } }
            reviews(last: 20) { edges { node { id outdated } } }
          }
        }
      }
    }
  }
`);

const LiveComment = graphql(`
  fragment LiveComment on Comment {
    ...UserComment
    deleted
    pullRequest { id }
  }
`);

export const livePulls: LiveFeature = {
  paged: ["Project.pullRequests", "PullRequest.comments"],
  follows: [
    follow(LiveDelivery),
    follow(LiveComment, ({ pullRequest, deleted }) => [
      { owner: pullRequest, field: "comments", holds: () => !deleted },
    ]),
    follow(LivePullRequest, (pull) => [
      {
        owner: pull.project,
        field: "pullRequests",
        holds: ({ states }) => !Array.isArray(states) || (states as unknown[]).includes(pull.state),
      },
    ]),
  ],
  outdated: [{ on: ["member.", "agent."], fields: ["pullRequest.possibleReviewers"] }],
};
