import { Select } from "@kobalte/core/select";
import type { LucideIcon } from "lucide-solid";
import Check from "lucide-solid/icons/check";
import ChevronDown from "lucide-solid/icons/chevron-down";
import { createMemo, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { Fill, Muted } from "./layout.tsx";
import styles from "./picker.module.css";
import { Spinner } from "./status.tsx";

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  hint?: string;
}

interface PickerProps<Value extends string> {
  label: string;
  choices: Choice<Value>[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  /** For a toolbar: small, with its label left to screen readers. */
  compact?: boolean;
  icon?: LucideIcon;
  /** Its choice is being saved. */
  busy?: boolean;
  onOpen?: () => void;
}

export function Picker<Value extends string>(props: PickerProps<Value>): JSX.Element {
  const choices = createMemo(() => new Map(props.choices.map((choice) => [choice.value, choice])));

  return (
    <Select<Value>
      class={styles.picker}
      data-compact={props.compact}
      options={[...choices().keys()]}
      optionTextValue={(value) => choices().get(value)?.label ?? value}
      value={props.value ?? null}
      onChange={(value) => value !== null && value !== props.value && props.onChange(value)}
      onOpenChange={(open) => open && props.onOpen?.()}
      placeholder={`Choose ${/^[aeiou]/i.test(props.label) ? "an" : "a"} ${props.label.toLowerCase()}`}
      disabled={choices().size === 0}
      disallowEmptySelection
      sameWidth={false}
      placement="bottom-start"
      gutter={4}
      itemComponent={(entry) => (
        <Select.Item item={entry.item} class={styles.item}>
          <div>
            <div>{choices().get(entry.item.rawValue)?.label}</div>
            <Show when={choices().get(entry.item.rawValue)?.hint}>{(hint) => <Muted>{hint()}</Muted>}</Show>
          </div>
          <Select.ItemIndicator>
            <Check />
          </Select.ItemIndicator>
        </Select.Item>
      )}
    >
      <Select.Label class={styles.label}>{props.label}</Select.Label>
      <Select.Trigger class={styles.trigger}>
        <Dynamic component={props.icon} />
        <Fill>
          <Select.Value<Value>>{(state) => choices().get(state.selectedOption())?.label}</Select.Value>
        </Fill>
        <Show when={props.busy} fallback={<ChevronDown />}>
          <Spinner />
        </Show>
      </Select.Trigger>
      {/* An open dialog hides all outside itself from screen readers, except what has this mark. */}
      <Select.Portal ref={(portal) => portal.setAttribute("data-react-aria-top-layer", "true")}>
        <Select.Content class={styles.menu}>
          <Select.Listbox />
        </Select.Content>
      </Select.Portal>
    </Select>
  );
}
