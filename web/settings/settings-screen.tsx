import { useParams } from "@solidjs/router";
import ExternalLink from "lucide-solid/icons/external-link";
import Settings from "lucide-solid/icons/settings";
import { type Component, For, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { CleanupSection } from "../cleanup/cleanup-section.tsx";
import { WorkspaceExport } from "../export/export-sections.tsx";
import { graphql } from "../generated/gql.ts";
import { McpSection } from "../mcp/mcp-section.tsx";
import { ModelList } from "../models/model-list.tsx";
import { NotificationSettings } from "../notifications/notification-settings.tsx";
import { SandboxSettings } from "../sandbox/sandbox-settings.tsx";
import { Page, Screen } from "../shell/screen.tsx";
import { SkillsSection } from "../skills/skills-section.tsx";
import { EditorSettings } from "../tasks/editor.tsx";
import { TokensSection } from "../tokens/tokens-section.tsx";
import { ParticipationSettings } from "../topics/participation-settings.tsx";
import buttons from "../ui/button.module.css";
import { Loaded } from "../ui/feedback.tsx";
import { Row, Section, Verbatim } from "../ui/layout.tsx";
import { type Choice, Picker } from "../ui/picker.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { type SettingsPath, settingsPages } from "./pages.ts";
import { setTheme, type Theme, theme } from "./theme.ts";
import { WorkSettings } from "./work-settings.tsx";

const DataFolderQuery = graphql(`
  query DataFolder {
    workspace { id dataFolder }
  }
`);

const themes: Choice<Theme>[] = [
  { value: "system", label: "Follow the system" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const sections: Record<SettingsPath, Component[]> = {
  models: [Models],
  work: [WorkSettings, ParticipationSettings],
  sandbox: [SandboxSettings],
  tools: [McpSection, SkillsSection],
  api: [TokensSection, Explorer],
  preferences: [Appearance, EditorSettings, Notifications],
  data: [DataFolder, WorkspaceExport, CleanupSection],
};

export default function SettingsScreen(): JSX.Element {
  const params = useParams();
  const current = () => settingsPages.find(({ path }) => path === params.page) ?? settingsPages[0];

  return (
    <Screen icon={Settings} title="Settings">
      <Tabs
        label="Settings"
        tabs={settingsPages.map(({ path, label }) => ({
          label,
          href: `/settings/${path}`,
          current: path === current().path,
        }))}
      />
      <Show when={current()} keyed>
        {({ path }) => (
          <Page>
            <For each={sections[path]}>{(Part) => <Part />}</For>
          </Page>
        )}
      </Show>
    </Screen>
  );
}

function Models(): JSX.Element {
  return (
    <Section title="Models" hint="Wardroom contacts only what you set up here.">
      <ModelList />
    </Section>
  );
}

function Explorer(): JSX.Element {
  return (
    <Section title="GraphiQL" hint="Browse the schema, and try queries against this workspace.">
      <Row>
        <a class={buttons.button} href="/graphql" target="_blank" rel="noopener">
          <ExternalLink />
          Open GraphiQL
        </a>
      </Row>
    </Section>
  );
}

function Appearance(): JSX.Element {
  return (
    <Section title="Appearance">
      <Picker label="Theme" choices={themes} value={theme()} onChange={setTheme} />
    </Section>
  );
}

function Notifications(): JSX.Element {
  return (
    <Section title="Desktop notifications">
      <NotificationSettings />
    </Section>
  );
}

function DataFolder(): JSX.Element {
  const query = createQuery(DataFolderQuery, () => ({}));

  return (
    <Section title="Data folder" hint="It holds this workspace's database, worktrees, logs and attachments.">
      <Loaded query={query} pick={(result) => result.workspace}>
        {(workspace) => <Verbatim>{workspace().dataFolder}</Verbatim>}
      </Loaded>
    </Section>
  );
}
