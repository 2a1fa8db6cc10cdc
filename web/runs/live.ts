import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveRun = graphql(`
  fragment LiveRun on Run {
    ...RunSummary
    room { id }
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
  paged: ["Task.activities"],
  follows: [
    follow(LiveRun, (run) => [
      { owner: run.task, field: "runs" },
      { owner: run.room, field: "activeTurns", holds: () => run.kind === "DISCUSSION" && run.endedAt === null },
    ]),
    follow(LiveActivity, (activity) => [{ owner: activity.run.task, field: "activities" }]),
  ],
};
