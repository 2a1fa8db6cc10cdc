import ListChecks from "lucide-solid/icons/list-checks";
import type { JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { Filter, FilterBar } from "../ui/filters.tsx";
import { NewTaskButton } from "./composer/open-composer.tsx";
import { statusChoices } from "./status-choices.ts";
import { TaskList } from "./task-list.tsx";

const MembersQuery = graphql(`
  query TaskListMembers($after: String) {
    rooms(first: 200, after: $after) {
      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }
      pageInfo { ...LaterPages }
    }
  }
`);

export default function TaskListScreen(): JSX.Element {
  const { projects } = useWorkspace();
  const rooms = createWholeListQuery(
    MembersQuery,
    () => ({}),
    (result) => result.rooms.pageInfo,
  );

  const developers = () =>
    nodesOf(rooms.data()?.rooms).flatMap((room) =>
      nodesOf(room.members)
        .filter(({ agent }) => agent.role === "DEVELOPER")
        .map(({ id, name }) => ({ value: id, label: `${name} in ${room.name}` })),
    );

  return (
    <Screen icon={ListChecks} title="Tasks" actions={<NewTaskButton look="quiet" />}>
      <FilterBar>
        <Filter label="Status" choices={statusChoices} />
        <Filter label="Member" choices={developers()} />
        <Filter label="Project" choices={projects().map(({ id, name }) => ({ value: id, label: name }))} />
      </FilterBar>
      <TaskList />
    </Screen>
  );
}
