import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { createModels, modelChoice } from "../models/models.ts";
import { UpdateWorkspace } from "../settings/update-workspace.ts";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Section } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";

graphql(`
  fragment ParticipationModel on Workspace {
    id
    participationModel { id }
  }
`);

const SettingsQuery = graphql(`
  query ParticipationSettings {
    workspace { ...ParticipationModel }
  }
`);

const OWN = "own";

export function ParticipationSettings(): JSX.Element {
  const query = createQuery(SettingsQuery, () => ({}));
  const setModel = createMutation(UpdateWorkspace);
  const models = createModels();

  return (
    <Section
      title="Discussion"
      hint="A member that nobody addressed first decides whether to speak. A small model that does not reason is enough."
    >
      <Loaded query={query} pick={(result) => result.workspace}>
        {(workspace) => (
          <Picker
            label="Model for participation checks"
            choices={[{ value: OWN, label: "Each member's own" }, ...models().map(modelChoice)]}
            value={workspace().participationModel?.id ?? OWN}
            busy={setModel.pending()}
            onChange={(id) => setModel.run({ participationModelId: id === OWN ? null : id })}
          />
        )}
      </Loaded>
      <ErrorText message={setModel.error()} />
    </Section>
  );
}
