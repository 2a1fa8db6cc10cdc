import Settings from "lucide-solid/icons/settings";
import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { CleanupSection } from "../cleanup/cleanup-section.tsx";
import { WorkspaceExport } from "../export/export-sections.tsx";
import { graphql } from "../generated/gql.ts";
import type { WorkspaceSettingsFragment } from "../generated/graphql.ts";
import { McpSection } from "../mcp/mcp-section.tsx";
import { ModelList } from "../models/model-list.tsx";
import { createModels, modelChoice } from "../models/models.ts";
import { NotificationSettings } from "../notifications/notification-settings.tsx";
import { SandboxSettings } from "../sandbox/sandbox-settings.tsx";
import { Page, Screen } from "../shell/screen.tsx";
import { SkillsSection } from "../skills/skills-section.tsx";
import { EditorSettings } from "../tasks/editor.tsx";
import { TokensSection } from "../tokens/tokens-section.tsx";
import { ParticipationSettings } from "../topics/participation-settings.tsx";
import { createEdits } from "../ui/edits.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Fact, Facts, Section } from "../ui/layout.tsx";
import { type Choice, Picker } from "../ui/picker.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { setTheme, type Theme, theme } from "./theme.ts";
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

const SettingsQuery = graphql(`
  query Settings {
    workspace { dataFolder ...WorkspaceSettings }
  }
`);

const themes: Choice<Theme>[] = [
  { value: "system", label: "Follow the system" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export default function SettingsScreen(): JSX.Element {
  const query = createQuery(SettingsQuery, () => ({}));

  return (
    <Screen icon={Settings} title="Settings">
      <Loaded query={query} pick={(result) => result.workspace}>
        {(workspace) => (
          <Page>
            <Section title="Models" hint="Wardroom contacts only what you set up here.">
              <ModelList />
            </Section>
            <Section title="Work">
              <WorkForm workspace={workspace()} />
            </Section>
            <ParticipationSettings />
            <EditorSettings />
            <SandboxSettings />
            <McpSection />
            <SkillsSection />
            <Section title="Desktop notifications">
              <NotificationSettings />
            </Section>
            <TokensSection />
            <Section title="Appearance">
              <Picker label="Theme" choices={themes} value={theme()} onChange={setTheme} />
            </Section>
            <WorkspaceExport />
            <CleanupSection />
            <Section title="Workspace">
              <Facts>
                <Fact name="Data folder">
                  <code>{workspace().dataFolder}</code>
                </Fact>
                <Fact name="API">
                  <a href="/graphql" target="_blank" rel="noopener">
                    Open GraphiQL ›
                  </a>
                </Fact>
              </Facts>
            </Section>
          </Page>
        )}
      </Loaded>
    </Screen>
  );
}

function WorkForm(props: { workspace: WorkspaceSettingsFragment }): JSX.Element {
  const update = createMutation(UpdateWorkspace);
  const models = createModels();
  const edits = createEdits(() => ({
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

    if (await update.run(input)) edits.discard();
  }

  return (
    <Form label="Work" onSubmit={save}>
      <Picker
        label="Default model"
        choices={models().map(modelChoice)}
        value={edits.values().defaultModelId}
        onChange={edits.set("defaultModelId")}
      />
      <TextField
        label="Tasks at once"
        hint="Further tasks wait in the queue."
        type="number"
        min={1}
        required
        value={edits.values().taskLimit}
        onInput={edits.set("taskLimit")}
      />
      <TextField
        label="Tasks for each member"
        hint="How many one developer or reviewer works on at a time. Each room has a limit of its own too."
        type="number"
        min={1}
        required
        value={edits.values().memberLimit}
        onInput={edits.set("memberLimit")}
      />
      <SaveRow changed={edits.changed()} mutation={update} />
    </Form>
  );
}
