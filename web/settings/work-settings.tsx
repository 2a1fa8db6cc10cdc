import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { WorkspaceSettingsFragment } from "../generated/graphql.ts";
import { createModels, modelChoice } from "../models/models.ts";
import { createKeptEdits } from "../ui/edits.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Form } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { LimitField } from "../ui/number-field.tsx";
import { Picker } from "../ui/picker.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { UpdateWorkspace } from "./update-workspace.ts";

graphql(`
  fragment WorkspaceSettings on Workspace {
    id
    revision
    maxRunningTasks
    maxMemberTasks
    defaultModel { id }
  }
`);

const WorkQuery = graphql(`
  query WorkSettings {
    workspace { ...WorkspaceSettings }
  }
`);

export function WorkSettings(): JSX.Element {
  const query = createQuery(WorkQuery, () => ({}));

  return (
    <Section title="Work">
      <Loaded query={query} pick={(result) => result.workspace}>
        {(workspace) => <WorkForm workspace={workspace()} />}
      </Loaded>
    </Section>
  );
}

function WorkForm(props: { workspace: WorkspaceSettingsFragment }): JSX.Element {
  const update = createMutation(UpdateWorkspace);
  const models = createModels();
  const edits = createKeptEdits("work", () => ({
    defaultModelId: props.workspace.defaultModel?.id,
    taskLimit: String(props.workspace.maxRunningTasks),
    memberLimit: String(props.workspace.maxMemberTasks),
  }));

  async function save(): Promise<void> {
    const { defaultModelId, taskLimit, memberLimit } = edits.values();
    const input = {
      expectedRevision: props.workspace.revision,
      defaultModelId,
      maxRunningTasks: Number(taskLimit),
      maxMemberTasks: Number(memberLimit),
    };

    await edits.submit(() => update.run(input));
  }

  return (
    <Form label="Work" onSubmit={save}>
      <Picker
        label="Default model"
        choices={models().map(modelChoice)}
        value={edits.values().defaultModelId}
        onChange={edits.set("defaultModelId")}
      />
      <LimitField
        label="Tasks at once"
        hint="Further tasks wait in the queue."
        value={edits.values().taskLimit}
        onInput={edits.set("taskLimit")}
      />
      <LimitField
        label="Tasks for each member"
        hint="How many one developer or reviewer works on at a time. Each room has a limit of its own too."
        value={edits.values().memberLimit}
        onInput={edits.set("memberLimit")}
      />
      <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={update} />
    </Form>
  );
}
