import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import { Checkbox, FieldGroup } from "./form.tsx";
import type { Choice } from "./picker.tsx";

interface ChecklistProps {
  label: string;
  choices: Choice[];
  value: string[];
  onChange: (value: string[]) => void;
}

/** Chooses any number. With nothing to choose from, it is not shown. */
export function Checklist(props: ChecklistProps): JSX.Element {
  function toggle(value: string, checked: boolean): void {
    props.onChange(checked ? [...props.value, value] : props.value.filter((other) => other !== value));
  }

  return (
    <Show when={props.choices.length > 0}>
      <FieldGroup label={props.label}>
        <Key each={props.choices} by="value">
          {(choice) => (
            <Checkbox
              label={choice().label}
              hint={choice().hint}
              checked={props.value.includes(choice().value)}
              onChange={(checked) => toggle(choice().value, checked)}
            />
          )}
        </Key>
      </FieldGroup>
    </Show>
  );
}
