import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { UpdateProject } from "../projects/update-project.ts";
import { createEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";

export function SyntaxSettings(props: { project: ProjectSettingsFragment }): JSX.Element {
  const update = createMutation(UpdateProject);
  const { values, set, changed, discard } = createEdits(() => ({
    patterns: props.project.syntaxExclusions.join("\n"),
  }));

  async function save(): Promise<void> {
    const { id, revision } = props.project;
    if (await update.run({ id, expectedRevision: revision, syntaxExclusions: values().patterns.split("\n") }))
      discard();
  }

  return (
    <Section title="Syntax check" hint="Changed JavaScript and TypeScript is parsed, and a new error blocks the merge.">
      <Form label="Syntax check" onSubmit={save}>
        <TextField
          label="Paths to leave out"
          hint="One pattern a line, as in .gitignore."
          placeholder="fixtures/"
          mono
          rows={2}
          value={values().patterns}
          onInput={set("patterns")}
        />
        <SaveRow changed={changed()} mutation={update} />
      </Form>
    </Section>
  );
}
