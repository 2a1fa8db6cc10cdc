import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { UpdateProject } from "../projects/update-project.ts";
import { createEdits } from "../ui/edits.ts";
import { Checkbox, Form } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";

export function RepairSettings(props: { project: ProjectSettingsFragment }): JSX.Element {
  const update = createMutation(UpdateProject);
  const { values, set, changed, discard } = createEdits(() => ({ enabled: props.project.automaticRepair }));

  async function save(): Promise<void> {
    const { id, revision } = props.project;
    if (await update.run({ id, expectedRevision: revision, automaticRepair: values().enabled })) discard();
  }

  return (
    <Section title="Repair">
      <Form label="Repair" onSubmit={save}>
        <Checkbox
          label="Repair automatically"
          hint="Failed checks and findings go back to the developer without you, for two rounds at most."
          checked={values().enabled}
          onChange={set("enabled")}
        />
        <SaveRow changed={changed()} mutation={update} />
      </Form>
    </Section>
  );
}
