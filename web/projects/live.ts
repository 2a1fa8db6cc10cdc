import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";
import { listedNodes } from "../live/lists.ts";

const LiveProject = graphql(`
  fragment LiveProject on Project {
    ...ProjectFrame
    ...ProjectStars
  }
`);

const LiveVersion = graphql(`
  fragment LiveVersion on Version {
    ...VersionRow
    project { id latestVersion { id number } }
  }
`);

const LiveBranches = graphql(`
  fragment LiveBranches on Task {
    ...TaskBranches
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
  paged: [
    "Query.projects",
    "Query.searchProjects",
    "Project.versions",
    "Project.forks",
    "Project.tasksWithBranches",
    "TreeEntry.entries",
    "OutsideCommits.commits",
  ],
  follows: [
    follow(LiveProject, (project, cache) => [
      { owner: project.origin?.project ?? null, field: "forks" },
      { owner: "Query", field: "projects" },
      ...listedNodes(cache, { owner: "Query", field: "rooms" })
        .filter((room) => cache.resolve(room, "kind") === "GENERAL")
        .map((room) => ({ owner: room, field: "projects" })),
    ]),
    follow(LiveBranches, ({ project, branches }) => [
      { owner: project, field: "tasksWithBranches", holds: () => branches.length > 0 },
    ]),
    follow(LiveStar),
    follow(LiveVersion, (version) => [{ owner: version.project, field: "versions" }]),
  ],
  outdated: [
    // Only the server knows what matches a search. The count is asked for together with the list.
    { on: ["project."], fields: ["projectCount"] },
    // Archiving closes the actions of all that a project has ever held, which is too much for an event each.
    {
      on: ["project.archived", "project.restored"],
      fields: ["issue.actions", "project.version.actions", "pullRequest.actions", "task.actions"],
    },
  ],
};
