import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveIssue = graphql(`
  fragment LiveIssue on Issue {
    ...IssueRow
    ...IssueView
  }
`);

const LiveIssueComment = graphql(`
  fragment LiveIssueComment on IssueComment {
    ...IssueRemark
    issue { id commentCount }
  }
`);

export const liveIssues: LiveFeature = {
  paged: ["Project.issues", "Project.searchIssues", "Issue.comments"],
  follows: [
    follow(LiveIssue, (issue) => [
      {
        owner: issue.project,
        field: "issues",
        holds: ({ states }) => !Array.isArray(states) || (states as unknown[]).includes(issue.state),
      },
    ]),
    follow(LiveIssueComment, (comment) => [{ owner: comment.issue, field: "comments" }]),
  ],
};
