import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { createKeptEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { BranchPicker } from "./branch-picker.tsx";
import { UpdateProject } from "./update-project.ts";

export function BasicSettings(props: { project: ProjectSettingsFragment; onSaved: () => void }): JSX.Element {
  const update = createMutation(UpdateProject);
  const { values, set, changes, changed, discard, submit } = createKeptEdits(`basics.${props.project.id}`, () => ({
    name: props.project.name,
    description: props.project.description,
    path: props.project.path,
    defaultBranch: props.project.defaultBranch,
  }));

  async function save(): Promise<void> {
    const input = { id: props.project.id, expectedRevision: props.project.revision, ...changes() };

    if (await submit(() => update.run(input))) props.onSaved();
  }

  return (
    <Section title="Project">
      <Form label="Project" onSubmit={save}>
        <TextField label="Name" required value={values().name} onInput={set("name")} />
        <TextField label="Description" rows={2} value={values().description} onInput={set("description")} />
        <TextField
          label="Repository path"
          hint="Change it if you moved the folder. It must be the same repository."
          mono
          required
          value={values().path}
          onInput={set("path")}
        />
        <BranchPicker
          label="Branch to merge into"
          projectId={props.project.id}
          value={values().defaultBranch}
          onChange={set("defaultBranch")}
        />
        <SaveRow changed={changed()} onDiscard={discard} mutation={update} />
      </Form>
    </Section>
  );
}
