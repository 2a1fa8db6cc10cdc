import Archive from "lucide-solid/icons/archive";
import Undo from "lucide-solid/icons/undo-2";
import { type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Row, Section } from "../ui/layout.tsx";
import styles from "./room.module.css";

const ArchiveRoom = graphql(`
  mutation ArchiveRoom($input: ArchiveRoomInput!) {
    result: archiveRoom(input: $input) { __typename ...Refusal }
  }
`);

const RestoreRoom = graphql(`
  mutation RestoreRoom($input: RestoreRoomInput!) {
    result: restoreRoom(input: $input) { __typename ...Refusal }
  }
`);

export function ArchiveSettings(props: { roomId: string; archived: boolean }): JSX.Element {
  const archive = createMutation(ArchiveRoom);

  return (
    <Section title="Archive" hint="Stops new messages. Tasks go on, the history stays searchable, and you can undo it.">
      <Show when={!props.archived} fallback={<ArchivedNotice roomId={props.roomId} />}>
        <Row>
          <Button icon={Archive} busy={archive.pending()} onClick={() => archive.run({ id: props.roomId })}>
            Archive room
          </Button>
        </Row>
        <ErrorText message={archive.error()} />
      </Show>
    </Section>
  );
}

export function ArchivedNotice(props: { roomId: string }): JSX.Element {
  const restore = createMutation(RestoreRoom);

  return (
    <>
      <div class={styles.notice}>
        <p>This room is archived, and takes no new messages.</p>
        <Button icon={Undo} busy={restore.pending()} onClick={() => restore.run({ id: props.roomId })}>
          Restore room
        </Button>
      </div>
      <ErrorText message={restore.error()} />
    </>
  );
}
