import { type Component, lazy } from "solid-js";
import type { ProjectFrameFragment } from "../generated/graphql.ts";
import { PullList } from "../pulls/pull-list.tsx";
import { ProjectTasks } from "../tasks/task-list.tsx";
import { ProjectSettings } from "./project-settings.tsx";

interface ProjectTab {
  /** The tab's URL is /projects/:id/:path. */
  path: string;
  label: string;
  /** Fills the rest of a flex column. */
  component: Component<{ project: ProjectFrameFragment; onSaved: () => void }>;
}

/** A project opens on the first. */
export const projectTabs: ProjectTab[] = [
  { path: "code", label: "Code", component: lazy(() => import("../code/code-tab.tsx")) },
  { path: "issues", label: "Issues", component: lazy(() => import("../issues/issues-tab.tsx")) },
  { path: "tasks", label: "Tasks", component: ProjectTasks },
  { path: "pulls", label: "Pull requests", component: PullList },
  { path: "chat", label: "Chat", component: lazy(() => import("./project-chat.tsx")) },
  { path: "versions", label: "Versions", component: lazy(() => import("../versions/versions-tab.tsx")) },
  { path: "forks", label: "Forks", component: lazy(() => import("./forks-tab.tsx")) },
  { path: "timeline", label: "Timeline", component: lazy(() => import("../timeline/project-timeline.tsx")) },
  { path: "settings", label: "Settings", component: ProjectSettings },
];
