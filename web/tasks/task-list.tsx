import { useLocation } from "@solidjs/router";
import ListChecks from "lucide-solid/icons/list-checks";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectChoiceFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { Empty, FailedPart, Loaded } from "../ui/feedback.tsx";
import { Filter, FilterBar } from "../ui/filters.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { NewTaskButton } from "./composer/open-composer.tsx";
import { type StatusFilter, statusChoices } from "./status-choices.ts";
import { summaryRowHeight, TaskSummaryRow } from "./task-summary-row.tsx";

const TaskListQuery = graphql(`
  query TaskList($states: [TaskState!], $inMergeQueue: Boolean, $memberId: ID, $projectId: ID, $before: String) {
    tasks(states: $states, inMergeQueue: $inMergeQueue, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {
      edges { node { ...TaskSummary } }
      pageInfo { ...EarlierPages }
    }
  }
`);

interface TaskFilter extends StatusFilter {
  memberId: string | undefined;
  projectId: string | undefined;
}

/** A project's Tasks tab. */
export function ProjectTasks(props: { project: ProjectChoiceFragment }): JSX.Element {
  return (
    <>
      <FilterBar>
        <Filter label="Status" choices={statusChoices} />
      </FilterBar>
      <TaskList project={props.project} />
    </>
  );
}

/** The tasks that the address's filters let through, of one project or of all. */
export function TaskList(props: { project?: ProjectChoiceFragment }): JSX.Element {
  const address = useAddress();

  function filter(): TaskFilter {
    const status = statusChoices.find(({ value }) => value === address.get("status"))?.filter;
    return { ...status, memberId: address.get("member"), projectId: address.get("project") };
  }

  // Each filter has pages of its own, so the list starts again when it changes.
  return (
    <Show when={JSON.stringify(filter())} keyed>
      {(_key) => <Rows filter={filter()} project={props.project} />}
    </Show>
  );
}

function Rows(props: { filter: TaskFilter; project?: ProjectChoiceFragment }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(TaskListQuery, () => ({
    ...props.filter,
    projectId: props.project?.id ?? props.filter.projectId,
    before: before(),
  }));

  return (
    <Loaded query={query} pick={(result) => result.tasks}>
      {(tasks) => (
        <Show
          when={tasks().edges.length > 0}
          fallback={
            <NoTasks filtered={Object.values(props.filter).some(Boolean)} roomId={props.project?.homeRoom.id} />
          }
        >
          <VirtualRows
            label="Tasks"
            place={`tasks.${props.project?.id}.${JSON.stringify(props.filter)}`}
            items={nodesOf(tasks()).toReversed()}
            by={(task) => task.id}
            rowHeight={summaryRowHeight}
            onEnd={() => tasks().pageInfo.hasPreviousPage && setBefore(tasks().pageInfo.startCursor)}
          >
            {(task) => <TaskSummaryRow task={task()} namesProject={!props.project} />}
          </VirtualRows>
          <FailedPart query={query} />
        </Show>
      )}
    </Loaded>
  );
}

function NoTasks(props: { filtered: boolean; roomId: string | undefined }): JSX.Element {
  const location = useLocation();

  return (
    <Show
      when={props.filtered}
      fallback={
        <Empty icon={ListChecks} title="No tasks yet" hint="Describe a change, and it comes back checked and reviewed.">
          <NewTaskButton roomId={props.roomId} label="Start the first task" />
        </Empty>
      }
    >
      <Empty icon={ListChecks} title="No task matches these filters">
        <LinkButton href={location.pathname}>Clear the filters</LinkButton>
      </Empty>
    </Show>
  );
}
