import { useNavigate } from "@solidjs/router";
import ListChecks from "lucide-solid/icons/list-checks";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskListQueryVariables } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { linkRowHeight } from "../ui/layout.tsx";
import { type Choice, Picker } from "../ui/picker.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import styles from "./task-list.module.css";
import { stateChoices } from "./task-look.ts";
import { TaskRow } from "./task-row.tsx";

const TaskListQuery = graphql(`
  query TaskList($states: [TaskState!], $memberId: ID, $projectId: ID, $before: String) {
    tasks(states: $states, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {
      edges { node { ...TaskRow } }
      pageInfo { ...EarlierPages }
    }
  }
`);

const MembersQuery = graphql(`
  query TaskListMembers($after: String) {
    rooms(first: 200, after: $after) {
      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }
      pageInfo { ...LaterPages }
    }
  }
`);

const ANY = "any";

export default function TaskListScreen(): JSX.Element {
  const address = useAddress();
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
  const filter = () => {
    const state = stateChoices.find(({ value }) => value === address.get("status"))?.value;
    return { states: state && [state], memberId: address.get("member"), projectId: address.get("project") };
  };

  return (
    <Screen icon={ListChecks} title="Tasks">
      <div class={styles.filters}>
        <Filter label="Status" choices={stateChoices} />
        <Filter label="Member" choices={developers()} />
        <Filter label="Project" choices={projects().map(({ id, name }) => ({ value: id, label: name }))} />
      </div>
      {/* Each filter has pages of its own, so the list starts again when it changes. */}
      <Show when={JSON.stringify(filter())} keyed>
        {(_key) => <TaskList filter={filter()} />}
      </Show>
    </Screen>
  );
}

function Filter(props: { label: string; choices: Choice[] }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const name = props.label.toLowerCase();

  return (
    <Picker
      compact
      label={props.label}
      choices={[{ value: ANY, label: `Any ${name}` }, ...props.choices]}
      value={address.get(name) ?? ANY}
      onChange={(value) => navigate(address.with({ [name]: value === ANY ? undefined : value }))}
    />
  );
}

function TaskList(props: { filter: Omit<TaskListQueryVariables, "before"> }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(TaskListQuery, () => ({ ...props.filter, before: before() }));

  return (
    <Loaded query={query} pick={(result) => result.tasks}>
      {(tasks) => (
        <Show
          when={tasks().edges.length > 0}
          fallback={<NoTasks filtered={Object.values(props.filter).some(Boolean)} />}
        >
          <VirtualRows
            label="Tasks"
            items={nodesOf(tasks()).toReversed()}
            by={(task) => task.id}
            rowHeight={linkRowHeight}
            onEnd={() => tasks().pageInfo.hasPreviousPage && setBefore(tasks().pageInfo.startCursor)}
          >
            {(task) => <TaskRow task={task()} />}
          </VirtualRows>
        </Show>
      )}
    </Loaded>
  );
}

function NoTasks(props: { filtered: boolean }): JSX.Element {
  return (
    <Show
      when={props.filtered}
      fallback={
        <Empty icon={ListChecks} title="No tasks yet" hint="Describe a change in a room, and it becomes one.">
          <LinkButton href="/">Start a task</LinkButton>
        </Empty>
      }
    >
      <Empty icon={ListChecks} title="No task matches these filters">
        <LinkButton href="/tasks">Clear the filters</LinkButton>
      </Empty>
    </Show>
  );
}
