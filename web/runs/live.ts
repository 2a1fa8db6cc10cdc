import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveRun = graphql(`
  fragment LiveRun on Run {
    ...RunSummary
    task { id activeRun { id } }
  }
`);

const LiveActivity = graphql(`
  fragment LiveActivity on Activity {
    ...ActivityRow
    run { id task { id } }
  }
`);

export const liveRuns: LiveFeature = {
  paged: ["Task.activities", "Run.activities"],
  follows: [
    follow(LiveRun, (run) => [{ owner: run.task, field: "runs" }]),
    follow(LiveActivity, (activity) => [
      { owner: activity.run.task, field: "activities" },
      { owner: activity.run, field: "activities" },
    ]),
  ],
};
