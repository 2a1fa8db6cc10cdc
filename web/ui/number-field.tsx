import type { JSX } from "solid-js";
import { TextField } from "./form.tsx";

interface OptionalNumberFieldProps {
  label: string;
  hint?: string;
  value: number | null;
  onChange: (value: number | null) => void;
}

/** A whole number, where empty means that there is none. */
export function OptionalNumberField(props: OptionalNumberFieldProps): JSX.Element {
  return (
    <TextField
      label={props.label}
      hint={props.hint}
      type="number"
      min={1}
      placeholder="None"
      value={props.value?.toString() ?? ""}
      onInput={(text) => props.onChange(text === "" ? null : Number(text))}
    />
  );
}

interface LimitFieldProps {
  label: string;
  hint?: string;
  value: string;
  onInput: (text: string) => void;
}

/** A whole number that must be given. It stays text until it is saved, so that it can be empty while it is typed. */
export function LimitField(props: LimitFieldProps): JSX.Element {
  return <TextField {...props} type="number" min={1} required />;
}
