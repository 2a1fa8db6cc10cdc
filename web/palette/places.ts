import { useParams } from "@solidjs/router";
import Archive from "lucide-solid/icons/archive";
import FolderGit from "lucide-solid/icons/folder-git-2";
import Hash from "lucide-solid/icons/hash";
import { type Accessor, createMemo } from "solid-js";
import type { ProjectChoiceFragment } from "../generated/graphql.ts";
import { projectPages } from "../projects/pages.ts";
import { fold } from "../search/matches.ts";
import { useWorkspace } from "../shell/workspace.tsx";
import type { Entry } from "./entry.ts";

/** Every room and project. */
export function usePlaces(): Accessor<Entry[]> {
  const { rooms, projects } = useWorkspace();

  return () => [
    ...rooms().map(({ id, name, archivedAt }) => ({
      key: id,
      icon: archivedAt ? Archive : Hash,
      label: name,
      hint: archivedAt ? "Archived room" : "Room",
      keywords: "room",
      target: `/rooms/${id}`,
    })),
    ...projects().map(({ id, name, archivedAt }) => ({
      key: id,
      icon: archivedAt ? Archive : FolderGit,
      label: name,
      hint: archivedAt ? "Archived project" : "Project",
      keywords: "project",
      target: `/projects/${id}`,
    })),
  ];
}

/** The tabs of each project, beginning with the one in view. Its name alone finds a project, and not each of them. */
export function useProjectTabs(query: Accessor<string>): Accessor<Entry[]> {
  const { projects } = useWorkspace();
  const inView = useProjectInView();

  return () =>
    projects()
      .filter(({ name, archivedAt }) => !archivedAt && !fold(name).includes(fold(query())))
      .toSorted((a, b) => Number(b.id === inView()?.id) - Number(a.id === inView()?.id))
      .flatMap(({ id, name }) =>
        projectPages.map(({ path, label, keywords }) => ({
          key: `${id}/${path}`,
          icon: FolderGit,
          label: `${name} › ${label}`,
          keywords,
          target: `/projects/${id}/${path}`,
        })),
      );
}

/** The project whose page or home room is open. */
export function useProjectInView(): Accessor<ProjectChoiceFragment | undefined> {
  const params = useParams();
  const { projects } = useWorkspace();

  return createMemo(() => projects().find(({ id, homeRoom }) => id === params.id || homeRoom.id === params.id));
}
