import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveTask = graphql(`
  fragment LiveTask on Task {
    ...TaskCard
    ...TaskOutcome
    ...TaskDetails
    ...TaskSummary
    ...TaskSources
    dependable
  }
`);

const LiveTaskChange = graphql(`
  fragment LiveTaskChange on TaskChange {
    ...TaskChangeRow
    task { id }
  }
`);

const LiveResponses = graphql(`
  fragment LiveResponses on ModelCall {
    run { id task { id responseCount } }
  }
`);

export const liveTasks: LiveFeature = {
  paged: ["Query.tasks", "Task.changes"],
  follows: [
    follow(LiveTask, (task) => [
      {
        owner: "Query",
        field: "tasks",
        holds: ({ needsUser, dependable, inMergeQueue, states, memberId, projectId, number }) =>
          (number ?? task.number) === task.number &&
          (memberId ?? task.member.id) === task.member.id &&
          (projectId ?? task.project.id) === task.project.id &&
          (needsUser ?? task.needsUser) === task.needsUser &&
          (dependable ?? task.dependable) === task.dependable &&
          (typeof inMergeQueue !== "boolean" || inMergeQueue === (task.queueState !== null)) &&
          (!Array.isArray(states) || (states as unknown[]).includes(task.state)),
      },
    ]),
    follow(LiveResponses),
    follow(LiveTaskChange, (change) => [{ owner: change.task, field: "changes" }]),
  ],
};
