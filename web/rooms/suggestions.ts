import type { LucideIcon } from "lucide-solid";
import FolderGit from "lucide-solid/icons/folder-git-2";
import ListChecks from "lucide-solid/icons/list-checks";
import { type Accessor, createMemo } from "solid-js";
import { roleLabels } from "../agents/agents.ts";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ComposerRoomFragment, SeatFragment } from "../generated/graphql.ts";
import { withoutBackticks } from "../ui/code-spans.tsx";
import { roleIcons } from "./avatar.tsx";
import { mentionOf, projectReference, type Reference, taskReference } from "./references.ts";

graphql(`
  fragment ReferredTask on Task {
    id
    number
    title
    project { id name }
  }
`);

const TaskSuggestions = graphql(`
  query TaskSuggestions($id: ID!, $query: String!, $searching: Boolean!) {
    room(id: $id) {
      id
      tasks(last: 6) @skip(if: $searching) { edges { node { ...ReferredTask } } }
      searchTasks(query: $query, last: 20) @include(if: $searching) { edges { node { ...ReferredTask } } }
    }
  }
`);

export interface Suggestion {
  reference: Reference;
  icon: LucideIcon;
  hint: string;
}

const maxProjects = 5;

/** What a half-typed “@” or “#” could become: members, or the room's projects and their tasks. */
export function createSuggestions(
  typed: Accessor<string | undefined>,
  source: { room: ComposerRoomFragment; members: SeatFragment[] },
): Accessor<Suggestion[]> {
  const words = () => typed()?.slice(1) ?? "";
  const fits = (text: string) => text.toLowerCase().includes(words().toLowerCase());

  // In “#parser/12” the server is asked for what follows the project's name.
  const sought = () => words().slice(words().lastIndexOf("/") + 1);
  const query = createQuery(
    TaskSuggestions,
    () => (typed()?.startsWith("#") ? { id: source.room.id, query: sought(), searching: sought() !== "" } : undefined),
    "cache-and-network",
  );

  const members = () =>
    source.members
      .filter(({ name }) => fits(name))
      .map((member) => ({
        reference: mentionOf(member),
        icon: roleIcons[member.agent.role],
        hint: member.name === roleLabels[member.agent.role] ? "" : roleLabels[member.agent.role],
      }));

  const projects = () =>
    nodesOf(source.room.projects)
      .filter(({ name }) => fits(name))
      .slice(0, maxProjects)
      .map((project) => ({ reference: projectReference(project), icon: FolderGit, hint: "Project" }));

  // The answer to an earlier keystroke stays while the next one loads, so it is filtered here as well.
  const tasks = () =>
    nodesOf(query.data()?.room?.searchTasks ?? query.data()?.room?.tasks)
      .map((task) => ({ reference: taskReference(task), icon: ListChecks, hint: withoutBackticks(task.title) }))
      .filter(({ reference, hint }) => fits(`${reference.label} ${hint}`))
      .toReversed()
      .toSorted(
        (a, b) =>
          Number(b.reference.label.endsWith(`/${sought()}`)) - Number(a.reference.label.endsWith(`/${sought()}`)),
      );

  return createMemo(() => {
    if (!typed()) return [];

    return typed()?.startsWith("@") ? members() : [...projects(), ...tasks()];
  });
}
