import { createContext, type JSX, type ParentProps, Show, useContext } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectChoiceFragment, RoomLinkFragment, WorkspaceStatusFragment } from "../generated/graphql.ts";
import { Loaded } from "../ui/feedback.tsx";
import { lazy } from "../ui/lazy.ts";
import { ScriptedBanner } from "./banners.tsx";
import { StallBanner } from "./stall-banner.tsx";

graphql(`
  fragment WorkspaceStatus on Workspace {
    id
    scripted
    attentionCount
    runningCount
    notifyWhenNeeded
    notifyWhenEnded
    defaultModel { id name }
  }
`);

graphql(`
  fragment ProjectChoice on Project {
    id
    createdAt
    name
    defaultBranch
    archivedAt
    actions { startTask { open reason } createIssue { open } }
    homeRoom { id }
  }
`);

const WorkspaceQuery = graphql(`
  query Workspace {
    workspace { ...WorkspaceStatus }
  }
`);

const RoomsQuery = graphql(`
  query Rooms($after: String) {
    rooms(first: 100, after: $after) {
      edges { node { ...RoomLink } }
      pageInfo { ...LaterPages }
    }
  }
`);

const ProjectsQuery = graphql(`
  query Projects($after: String) {
    projects(first: 200, after: $after) {
      edges { node { ...ProjectChoice } }
      pageInfo { ...LaterPages }
    }
  }
`);

/** The live queries that every screen can count on. */
interface Overview {
  status: () => WorkspaceStatusFragment;
  rooms: () => RoomLinkFragment[];
  projects: () => ProjectChoiceFragment[];
}

const Notifier = lazy(() => import("../notifications/notifier.tsx"));

const OverviewContext = createContext<Overview>();

export function useWorkspace(): Overview {
  return useContext(OverviewContext) as Overview;
}

export function Workspace(props: ParentProps): JSX.Element {
  const none = () => ({});
  const workspace = createQuery(WorkspaceQuery, none);
  const rooms = createWholeListQuery(RoomsQuery, none, (result) => result.rooms.pageInfo);
  const projects = createWholeListQuery(ProjectsQuery, none, (result) => result.projects.pageInfo);

  const queries = [workspace, rooms, projects];
  const together = {
    data: () => rooms.data() && projects.data() && workspace.data(),
    error: () => queries.map((query) => query.error()).find(Boolean),
    fetching: () => queries.some((query) => query.fetching()),
    refetch: () => queries.map((query) => query.refetch()),
  };

  return (
    <Loaded query={together} pick={(result) => result.workspace}>
      {(status) => (
        <OverviewContext.Provider
          value={{
            status,
            rooms: () => nodesOf(rooms.data()?.rooms),
            projects: () => nodesOf(projects.data()?.projects),
          }}
        >
          <StallBanner />
          <Show when={status().scripted}>
            <ScriptedBanner />
          </Show>
          <Show when={status().notifyWhenNeeded || status().notifyWhenEnded}>
            <Notifier />
          </Show>
          {props.children}
        </OverviewContext.Provider>
      )}
    </Loaded>
  );
}
