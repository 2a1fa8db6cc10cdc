import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { createEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { UpdateProject } from "./update-project.ts";

export function CopiedFilesSettings(props: { project: ProjectSettingsFragment }): JSX.Element {
  const update = createMutation(UpdateProject);
  const edits = createEdits(() => ({ paths: props.project.copiedFiles.join("\n") }));

  async function save(): Promise<void> {
    const { id, revision: expectedRevision } = props.project;
    if (await update.run({ id, expectedRevision, copiedFiles: edits.values().paths.split("\n") })) edits.discard();
  }

  return (
    <Section title="Copied files" hint="They go into each new checkout, and never into a commit.">
      <Form label="Copied files" onSubmit={save}>
        <TextField
          label="Ignored files to copy"
          hint="One a line, from the repository's root. The developer can read them, and so its model can."
          placeholder=".env"
          rows={2}
          mono
          value={edits.values().paths}
          onInput={edits.set("paths")}
        />
        <SaveRow changed={edits.changed()} mutation={update} />
      </Form>
    </Section>
  );
}
