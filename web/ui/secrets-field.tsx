import { type JSX, Show } from "solid-js";
import { Checkbox, TextField } from "./form.tsx";

interface SecretsFieldProps {
  label: string;
  placeholder: string;
  savedNames: readonly string[];
  /** The lines as typed. Null keeps what is saved. */
  value: string | null;
  onChange: (value: string | null) => void;
}

/** Named values that the server never shows again, so they are kept or replaced as a whole. */
export function SecretsField(props: SecretsFieldProps): JSX.Element {
  return (
    <>
      <Show when={props.savedNames.length > 0}>
        <Checkbox
          label={`Keep the saved ${props.savedNames.join(", ")}`}
          checked={props.value === null}
          onChange={(keeps) => props.onChange(keeps ? null : "")}
        />
      </Show>
      <Show when={props.savedNames.length === 0 || props.value !== null}>
        <TextField
          label={props.label}
          placeholder={props.placeholder}
          hint="One on each line. The values go into the key file, and are never shown again."
          rows={3}
          mono
          value={props.value ?? ""}
          onInput={props.onChange}
        />
      </Show>
    </>
  );
}

/** Takes lines as they are pasted from a shell or an .env file. One with no name is left for the server to refuse. */
export function parseSecrets(lines: string | null | undefined): { name: string; value: string }[] | undefined {
  return lines
    ?.split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const [, name = "", value = ""] = /^(?:export +)?([^=:]*)[=:](.*)$/.exec(line) ?? [];

      return { name, value: value.trim().replace(/^(["'])(.*)\1$/, "$2") };
    });
}
