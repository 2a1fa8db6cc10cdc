import type { Component } from "solid-js";
import type { ProjectFrameFragment } from "../generated/graphql.ts";
import { PullList } from "../pulls/pull-list.tsx";
import { ProjectTasks } from "../tasks/task-list.tsx";
import { lazy } from "../ui/lazy.ts";
import type { ProjectPath } from "./pages.ts";
import { ProjectSettings } from "./project-settings.tsx";

/** Each fills the rest of a flex column. */
export const projectTabs: Record<ProjectPath, Component<{ project: ProjectFrameFragment; onSaved: () => void }>> = {
  code: lazy(() => import("../code/code-tab.tsx")),
  issues: lazy(() => import("../issues/issues-tab.tsx")),
  tasks: ProjectTasks,
  pulls: PullList,
  chat: lazy(() => import("./project-chat.tsx")),
  versions: lazy(() => import("../versions/versions-tab.tsx")),
  forks: lazy(() => import("./forks-tab.tsx")),
  timeline: lazy(() => import("../timeline/project-timeline.tsx")),
  settings: ProjectSettings,
};
