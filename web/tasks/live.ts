import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveTask = graphql(`
  fragment LiveTask on Task {
    ...TaskCard
    ...TaskOutcome
    ...TaskDetails
    ...TaskRow
  }
`);

export const liveTasks: LiveFeature = {
  paged: ["Query.tasks"],
  follows: [
    follow(LiveTask, (task) => [
      {
        owner: "Query",
        field: "tasks",
        holds: ({ needsUser, states }) =>
          (needsUser ?? task.needsUser) === task.needsUser &&
          (!Array.isArray(states) || (states as unknown[]).includes(task.state)),
      },
    ]),
  ],
};
