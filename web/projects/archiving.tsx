import Archive from "lucide-solid/icons/archive";
import ArchiveRestore from "lucide-solid/icons/archive-arrow-up";
import { type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Row, Section } from "../ui/layout.tsx";
import styles from "./projects.module.css";

const ArchiveProject = graphql(`
  mutation ArchiveProject($input: ArchiveProjectInput!) {
    result: archiveProject(input: $input) { __typename ...Refusal }
  }
`);

const RestoreProject = graphql(`
  mutation RestoreProject($input: RestoreProjectInput!) {
    result: restoreProject(input: $input) { __typename ...Refusal }
  }
`);

interface ArchivingProps {
  project: { id: string; archivedAt: string | null };
}

export function ArchiveSection(props: ArchivingProps): JSX.Element {
  const archive = createMutation(ArchiveProject);

  return (
    <Show when={!props.project.archivedAt}>
      <Section
        title="Archive"
        hint="An archived project can be read and forked, and takes no new work. Nothing is removed."
      >
        <ErrorText message={archive.error()} />
        <Row>
          <Button icon={Archive} busy={archive.pending()} onClick={() => archive.run({ id: props.project.id })}>
            Archive project
          </Button>
        </Row>
      </Section>
    </Show>
  );
}

export function ArchivedBanner(props: ArchivingProps): JSX.Element {
  const restore = createMutation(RestoreProject);

  return (
    <Show when={props.project.archivedAt}>
      <div class={styles.banner}>
        <p>This project is archived. It can be read and forked, and takes no new work.</p>
        <ErrorText message={restore.error()} />
        <Button icon={ArchiveRestore} busy={restore.pending()} onClick={() => restore.run({ id: props.project.id })}>
          Restore
        </Button>
      </div>
    </Show>
  );
}
