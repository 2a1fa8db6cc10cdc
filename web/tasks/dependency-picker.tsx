import { Select } from "@kobalte/core/select";
import Check from "lucide-solid/icons/check";
import ChevronDown from "lucide-solid/icons/chevron-down";
import Workflow from "lucide-solid/icons/workflow";
import { createMemo, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import styles from "../ui/picker.module.css";
import { taskLook } from "./task-look.ts";

const DependableTasksQuery = graphql(`
  query DependableTasks($after: String) {
    tasks(dependable: true, first: 200, after: $after) {
      edges { node { ...TaskRow } }
      pageInfo { ...LaterPages }
    }
  }
`);

/** Chooses the tasks that a new one is to build on. It shows once there is a task in flight. */
export function DependencyPicker(props: { value: string[]; onChange: (taskIds: string[]) => void }): JSX.Element {
  const query = createWholeListQuery(
    DependableTasksQuery,
    () => ({}),
    (result) => result.tasks.pageInfo,
  );
  const tasks = createMemo(() => new Map(nodesOf(query.data()?.tasks).map((task) => [task.id, task])));
  const options = createMemo(() => [...new Set([...[...tasks().keys()].toReversed(), ...props.value])], [], {
    equals: (a, b) => a.join() === b.join(),
  });

  function summary(): string {
    const [first, ...others] = props.value.map((id) => tasks().get(id));
    if (props.value.length === 0) return "After…";

    return first && others.length === 0 ? `After task ${first.number}` : `After ${props.value.length} chosen`;
  }

  return (
    <Show when={options().length > 0}>
      <Select<string>
        multiple
        class={styles.picker}
        data-compact="true"
        options={options()}
        optionTextValue={(id) => tasks().get(id)?.title ?? ""}
        value={props.value}
        // The library also calls this whenever the options change.
        onChange={(taskIds) => taskIds.join() !== props.value.join() && props.onChange(taskIds)}
        sameWidth={false}
        placement="top-start"
        gutter={4}
        itemComponent={(entry) => (
          <Select.Item item={entry.item} class={styles.item}>
            <Show when={tasks().get(entry.item.rawValue)} fallback={<Muted>A task that has since ended</Muted>}>
              {(task) => (
                <div>
                  <div>
                    <CodeSpans text={task().title} />
                  </div>
                  <Muted>
                    Task {task().number} · {task().project.name} · {taskLook(task()).label}
                  </Muted>
                </div>
              )}
            </Show>
            <Select.ItemIndicator>
              <Check />
            </Select.ItemIndicator>
          </Select.Item>
        )}
      >
        <Select.Trigger class={styles.trigger} aria-label={`Depends on: ${summary()}`}>
          <Workflow />
          <Fill>{summary()}</Fill>
          <ChevronDown />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content class={styles.menu}>
            <Select.Listbox />
          </Select.Content>
        </Select.Portal>
      </Select>
    </Show>
  );
}
