import { createUniqueId, type JSX, type ParentProps, Show, splitProps } from "solid-js";
import { focusOnArrival } from "./focus.ts";
import styles from "./form.module.css";
import { Muted } from "./layout.tsx";

export function Form(props: ParentProps<{ label: string; onSubmit: () => void }>): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    props.onSubmit();
  }

  return (
    <form class={styles.form} aria-label={props.label} onSubmit={submit}>
      {props.children}
    </form>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  hint?: string;
  /** Makes it a text area of at least this height. */
  rows?: number;
  mono?: boolean;
  type?: "text" | "password" | "url" | "number";
  min?: number;
  step?: "any";
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
  onChange?: () => void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const [own, rest] = splitProps(props, ["label", "hint", "mono", "autofocus", "onInput"]);
  const id = createUniqueId();
  const shared = {
    id,
    class: styles.input,
    autocomplete: "off",
    "aria-describedby": `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => own.onInput(event.currentTarget.value),
    // The attribute works only once for each page load.
    ref: (element: HTMLElement) => own.autofocus && queueMicrotask(() => focusOnArrival(element)),
  };

  return (
    <div class={styles.field} data-mono={own.mono}>
      <label for={id}>{own.label}</label>
      <Show when={props.rows} fallback={<input {...shared} {...rest} ref={shared.ref} spellcheck={!own.mono} />}>
        <textarea {...shared} {...rest} ref={shared.ref} spellcheck={!own.mono} style={{ "--rows": props.rows }} />
      </Show>
      <Show when={own.hint}>
        <p id={`${id}-hint`}>{own.hint}</p>
      </Show>
    </div>
  );
}

interface CheckboxProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox(props: CheckboxProps): JSX.Element {
  return (
    <label class={styles.checkbox}>
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        <Show when={props.hint}>
          <Muted>{props.hint}</Muted>
        </Show>
      </span>
    </label>
  );
}

export function FieldGroup(props: ParentProps<{ label: string }>): JSX.Element {
  return (
    <fieldset class={styles.field}>
      <legend>{props.label}</legend>
      {props.children}
    </fieldset>
  );
}
