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

const LiveComment = graphql(`
  fragment LiveComment on Comment {
    ...UserComment
    deleted
    pullRequest { id }
  }
`);

export const livePulls: LiveFeature = {
  paged: ["Project.pullRequests", "PullRequest.comments", "Delivery.files"],
  follows: [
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
};
