import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { createKeptEdits } from "../ui/edits.ts";
import { Checkbox, Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { CommandFields, commandsInput } from "./command-fields.tsx";
import { UpdateProject } from "./update-project.ts";

/** What a task's work goes through, from its checkout to its review. */
export function CheckSettings(props: { project: ProjectSettingsFragment }): JSX.Element {
  const update = createMutation(UpdateProject);
  const { values, set, changes, changed, discard, submit } = createKeptEdits(`checks.${props.project.id}`, () => ({
    setup: props.project.setupCommand ?? "",
    checks: props.project.checkCommands.join("\n"),
    copiedFiles: props.project.copiedFiles.join("\n"),
    syntaxExclusions: props.project.syntaxExclusions.join("\n"),
    reviewRequired: props.project.reviewRequired,
    automaticRepair: props.project.automaticRepair,
  }));

  async function save(): Promise<void> {
    const { setup, checks, copiedFiles, syntaxExclusions, ...rest } = changes();
    const commands = commandsInput(values());
    const input = {
      id: props.project.id,
      expectedRevision: props.project.revision,
      setupCommand: setup === undefined ? undefined : commands.setupCommand,
      checkCommands: checks === undefined ? undefined : commands.checkCommands,
      copiedFiles: copiedFiles?.split("\n"),
      syntaxExclusions: syntaxExclusions?.split("\n"),
      ...rest,
    };

    await submit(() => update.run(input));
  }

  return (
    <Section title="Checks and review" hint="A task keeps the settings that it started with.">
      <Form label="Checks and review" onSubmit={save}>
        <CommandFields values={values()} set={set} />
        <TextField
          label="Ignored files to copy"
          hint="One a line, from the repository's root. They go into each new checkout, and never into a commit. The developer can read them, and so its model can."
          placeholder=".env"
          rows={2}
          mono
          value={values().copiedFiles}
          onInput={set("copiedFiles")}
        />
        <TextField
          label="Paths that the syntax check leaves out"
          hint="One pattern a line, as in .gitignore. Elsewhere, a new syntax error in JavaScript or TypeScript blocks the merge."
          placeholder="fixtures/"
          rows={2}
          mono
          value={values().syntaxExclusions}
          onInput={set("syntaxExclusions")}
        />
        <Checkbox
          label="Require a review"
          hint="Without one, a commit can merge on its checks alone, and its receipt says so."
          checked={values().reviewRequired}
          onChange={set("reviewRequired")}
        />
        <Checkbox
          label="Repair automatically"
          hint="Failed checks and findings go back to the developer without you, for two rounds at most."
          checked={values().automaticRepair}
          onChange={set("automaticRepair")}
        />
        <SaveRow changed={changed()} onDiscard={discard} mutation={update} />
      </Form>
    </Section>
  );
}
