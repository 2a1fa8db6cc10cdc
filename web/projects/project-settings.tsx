import { type JSX, Match, Show, Switch } from "solid-js";
import { CleanupSection } from "../cleanup/cleanup-section.tsx";
import { ProjectExport } from "../export/export-sections.tsx";
import { graphql } from "../generated/gql.ts";
import type { ProjectSettingsFragment } from "../generated/graphql.ts";
import { CommandRules } from "../sandbox/command-rules.tsx";
import { useAddress } from "../shell/address.ts";
import { Page } from "../shell/screen.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { ArchiveSection } from "./archiving.tsx";
import { BasicSettings } from "./basic-settings.tsx";
import { CheckSettings } from "./check-settings.tsx";
import { settingsSections } from "./pages.ts";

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
  const address = useAddress();
  const current = () => settingsSections.find(({ page }) => page === address.get("page"))?.page ?? "basics";

  return (
    <>
      <Tabs
        label="Sections"
        tabs={settingsSections.map(({ page, label }) => ({
          label,
          href: address.with({ page }),
          current: page === current(),
        }))}
      />
      <Show when={current()} keyed>
        {(page) => (
          <Page>
            <Switch>
              <Match when={page === "basics"}>
                <BasicSettings project={props.project} onSaved={props.onSaved} />
                <ArchiveSection project={props.project} />
              </Match>
              <Match when={page === "checks"}>
                <CheckSettings project={props.project} />
              </Match>
              <Match when={page === "approvals"}>
                <CommandRules project={props.project} />
              </Match>
              <Match when={page === "data"}>
                <ProjectExport projectId={props.project.id} />
                <CleanupSection projectId={props.project.id} />
              </Match>
            </Switch>
          </Page>
        )}
      </Show>
    </>
  );
}
