import { type JSX, Show } from "solid-js";
import type { EngineKind } from "../generated/graphql.ts";
import { TextField } from "../ui/form.tsx";
import { Picker } from "../ui/picker.tsx";
import { choicesOf, engineLabels } from "./agents.ts";

interface EngineFieldsProps {
  engine: EngineKind;
  command: string | null;
  onEngine: (engine: EngineKind) => void;
  onCommand: (command: string) => void;
}

export function EngineFields(props: EngineFieldsProps): JSX.Element {
  return (
    <>
      <Picker label="Engine" choices={choicesOf(engineLabels)} value={props.engine} onChange={props.onEngine} />
      <Show when={props.engine === "ACP"}>
        <TextField
          label="Command"
          mono
          required
          placeholder="opencode acp"
          value={props.command ?? ""}
          onInput={props.onCommand}
        />
      </Show>
    </>
  );
}
