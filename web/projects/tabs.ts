import type { Component } from "solid-js";
import type { ProjectChoiceFragment, ProjectSettingsFragment } from "../generated/graphql.ts";
import { PullList } from "../pulls/pull-list.tsx";
import { ProjectSettings } from "./project-settings.tsx";
import { VersionList } from "./version-list.tsx";

interface ProjectTab {
  /** The tab's URL is /projects/:id/:path. */
  path: string;
  label: string;
  /** Fills the rest of a flex column. */
  component: Component<{ project: ProjectChoiceFragment & ProjectSettingsFragment; onSaved: () => void }>;
}

/** A project opens on the first. */
export const projectTabs: ProjectTab[] = [
  { path: "pulls", label: "Pull requests", component: PullList },
  { path: "versions", label: "Versions", component: VersionList },
  { path: "settings", label: "Settings", component: ProjectSettings },
];
