import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveTimeline = graphql(`
  fragment LiveTimeline on Event {
    timelineEntry { __typename ...TimelineRow project { id } }
    rewordedEntries { edges { node { id title text } } }
  }
`);

export const liveTimeline: LiveFeature = {
  paged: ["Project.timeline", "Task.timeline"],
  follows: [
    follow(LiveTimeline, ({ timelineEntry: node }) =>
      node
        ? [
            { node, owner: node.project, field: "timeline", holds: ({ until }) => !until },
            { node, owner: node.task, field: "timeline" },
          ]
        : [],
    ),
  ],
};
