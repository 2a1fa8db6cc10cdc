import { type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Muted, Section, Stack } from "../ui/layout.tsx";
import { DownloadLink } from "./download-link.tsx";

const ProjectExportQuery = graphql(`
  query ProjectExport($id: ID!) {
    project(id: $id) { id recordUrl bundle { downloadUrl problem lostVersions } }
  }
`);

const WorkspaceExportQuery = graphql(`
  query WorkspaceExport {
    workspace { id recordUrl }
  }
`);

export function ProjectExport(props: { projectId: string }): JSX.Element {
  const query = createQuery(ProjectExportQuery, () => ({ id: props.projectId }), "cache-and-network");

  return (
    <Section
      title="Export"
      hint="The bundle opens with git clone, and has a tag and a receipt for each version. The record has the project's messages, tasks, reviews and model responses, without secrets."
    >
      <Loaded query={query} pick={(result) => result.project}>
        {(project) => (
          <>
            <Stack gap={2}>
              <Show when={project().bundle.downloadUrl}>
                {(url) => <DownloadLink href={url()}>Download Git bundle</DownloadLink>}
              </Show>
              <DownloadLink href={project().recordUrl}>Download JSON record</DownloadLink>
            </Stack>
            <ErrorText message={project().bundle.problem} />
            <Show when={project().bundle.lostVersions.length > 0}>
              <Muted>
                The bundle leaves out v{project().bundle.lostVersions.join(", v")}: Git no longer has that history.
              </Muted>
            </Show>
          </>
        )}
      </Loaded>
    </Section>
  );
}

export function WorkspaceExport(): JSX.Element {
  const query = createQuery(WorkspaceExportQuery, () => ({}));

  return (
    <Section title="Export" hint="Every room, project, task and model response as one JSON file, without secrets.">
      <Loaded query={query} pick={(result) => result.workspace}>
        {(workspace) => <DownloadLink href={workspace().recordUrl}>Download JSON record</DownloadLink>}
      </Loaded>
    </Section>
  );
}
