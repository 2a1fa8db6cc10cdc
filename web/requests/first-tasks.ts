import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { PlannedTaskFragment, RequestTasksFragment } from "../generated/graphql.ts";

graphql(`
  fragment PlannedTask on Task {
    id
    number
    title
    ...TaskStanding
    project { id name }
  }
`);

graphql(`
  fragment RequestTasks on Request {
    taskCount
    tasks(first: 4) { edges { node { ...PlannedTask } } pageInfo { ...LaterPages } }
  }
`);

/** The tasks that a request always shows. If there are more, the last line goes to saying so. */
export function firstTasks({ tasks, taskCount }: RequestTasksFragment): PlannedTaskFragment[] {
  return tasks.edges.length < taskCount ? nodesOf(tasks).slice(0, -1) : nodesOf(tasks);
}
