import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";
import { listedNodes } from "../live/lists.ts";

const LiveProject = graphql(`
  fragment LiveProject on Project {
    ...ProjectChoice
    ...ProjectSettings
  }
`);

const LiveVersion = graphql(`
  fragment LiveVersion on Version {
    ...VersionRow
    project { id }
  }
`);

const LiveStar = graphql(`
  fragment LiveStar on Star {
    id
    project { ...ProjectStars }
  }
`);

export const liveProjects: LiveFeature = {
  paged: ["Query.projects", "Project.versions"],
  follows: [
    follow(LiveProject, (_project, cache) => [
      { owner: "Query", field: "projects" },
      ...listedNodes(cache, { owner: "Query", field: "rooms" })
        .filter((room) => cache.resolve(room, "kind") === "GENERAL")
        .map((room) => ({ owner: room, field: "projects" })),
    ]),
    follow(LiveStar),
    follow(LiveVersion, (version) => [{ owner: version.project, field: "versions" }]),
  ],
};
