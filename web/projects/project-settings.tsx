import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { SyntaxSettings } from "../checks/syntax-settings.tsx";
import { CleanupSection } from "../cleanup/cleanup-section.tsx";
import { ProjectExport } from "../export/export-sections.tsx";
import { graphql } from "../generated/gql.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { RepairSettings } from "../pulls/repair-settings.tsx";
import { CommandRules } from "../sandbox/command-rules.tsx";
import { Page } from "../shell/screen.tsx";
import { createEdits } from "../ui/edits.ts";
import { Checkbox, Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { ArchiveSection } from "./archiving.tsx";
import { BranchPicker } from "./branch-picker.tsx";
import { CommandFields, commandsInput } from "./command-fields.tsx";
import { CopiedFilesSettings } from "./copied-files-settings.tsx";
import { UpdateProject } from "./update-project.ts";

graphql(`
  fragment ProjectSettings on Project {
    id
    revision
    name
    description
    archivedAt
    path
    defaultBranch
    setupCommand
    copiedFiles
    checkCommands
    reviewRequired
    ...CommandRules
    automaticRepair
    syntaxExclusions
  }
`);

export function ProjectSettings(props: { project: ProjectSettingsFragment; onSaved: () => void }): JSX.Element {
  const update = createMutation(UpdateProject);
  const { values, set, changes, changed, discard } = createEdits(() => ({
    name: props.project.name,
    description: props.project.description,
    path: props.project.path,
    defaultBranch: props.project.defaultBranch,
    reviewRequired: props.project.reviewRequired,
    setup: props.project.setupCommand ?? "",
    checks: props.project.checkCommands.join("\n"),
  }));

  async function save(): Promise<void> {
    const { setup, checks, ...rest } = changes();
    const commands = commandsInput(values());
    const saved = await update.run({
      id: props.project.id,
      expectedRevision: props.project.revision,
      setupCommand: setup === undefined ? undefined : commands.setupCommand,
      checkCommands: checks === undefined ? undefined : commands.checkCommands,
      ...rest,
    });
    if (!saved) return;

    discard();
    props.onSaved();
  }

  return (
    <Page>
      <Section title="Project settings" hint="A task keeps the settings that it started with.">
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
          <CommandFields values={values()} set={set} />
          <Checkbox
            label="Require a review"
            hint="Without one, a commit can merge on its checks alone, and its receipt says so."
            checked={values().reviewRequired}
            onChange={set("reviewRequired")}
          />
          <SaveRow changed={changed()} mutation={update} />
        </Form>
      </Section>
      <CopiedFilesSettings project={props.project} />
      <RepairSettings project={props.project} />
      <SyntaxSettings project={props.project} />
      <CommandRules project={props.project} />
      <ProjectExport projectId={props.project.id} />
      <CleanupSection projectId={props.project.id} />
      <ArchiveSection project={props.project} />
    </Page>
  );
}
