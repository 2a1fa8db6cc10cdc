import type { JSX } from "solid-js";
import type { AddProjectInput } from "../generated/graphql.ts";
import { TextField } from "../ui/form.tsx";

interface Commands {
  setup: string;
  /** One command a line. */
  checks: string;
}

interface CommandFieldsProps {
  values: Commands;
  set: (name: keyof Commands) => (value: string) => void;
}

export function CommandFields(props: CommandFieldsProps): JSX.Element {
  return (
    <>
      <TextField
        label="Set-up command"
        hint="Runs first in every fresh checkout."
        placeholder="None"
        mono
        value={props.values.setup}
        onInput={props.set("setup")}
      />
      <TextField
        label="Check commands"
        hint="One a line. Each must pass on a commit before it can merge."
        placeholder="None"
        mono
        rows={3}
        value={props.values.checks}
        onInput={props.set("checks")}
      />
    </>
  );
}

export function commandsInput({ setup, checks }: Commands): Pick<AddProjectInput, "setupCommand" | "checkCommands"> {
  const lines = checks.split("\n").map((line) => line.trim());

  return { setupCommand: setup.trim() || null, checkCommands: lines.filter(Boolean) };
}
