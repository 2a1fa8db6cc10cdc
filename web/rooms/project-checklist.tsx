import { For, type JSX, Show } from "solid-js";
import { useWorkspace } from "../shell/workspace.tsx";
import { Checkbox, FieldGroup } from "../ui/form.tsx";

interface ChecklistProps {
  value: string[];
  onChange: (projectIds: string[]) => void;
}

export function ProjectChecklist(props: ChecklistProps): JSX.Element {
  const { projects } = useWorkspace();

  return (
    <Show when={projects().length > 0}>
      <FieldGroup label="Projects that the team may work on here">
        <For each={projects()}>
          {({ id, name }) => (
            <Checkbox
              label={name}
              checked={props.value.includes(id)}
              onChange={(checked) =>
                props.onChange(checked ? [...props.value, id] : props.value.filter((other) => other !== id))
              }
            />
          )}
        </For>
      </FieldGroup>
    </Show>
  );
}
