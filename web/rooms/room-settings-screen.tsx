import { useParams } from "@solidjs/router";
import SlidersHorizontal from "lucide-solid/icons/sliders-horizontal";
import X from "lucide-solid/icons/x";
import { type JSX, Show } from "solid-js";
import { MemberSettings } from "../agents/member-settings.tsx";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { RoomSettingsFragment, SeatFragment } from "../generated/graphql.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { RoomLimitSettings } from "../tasks/room-limit-settings.tsx";
import { IconLink, LinkButton } from "../ui/button.tsx";
import { Checklist } from "../ui/checklist.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { ArchiveSettings } from "./archiving.tsx";
import { projectChoice } from "./project-choice.ts";
import { SpeakingFields } from "./speaking-fields.tsx";
import { UpdateRoom } from "./update-room.ts";

graphql(`
  fragment RoomSettings on Room {
    revision
    name
    kind
    mode
    archivedAt
    defaultResponder { id }
    maxRunningTasks
    ...ComposerRoom
  }
`);

const RoomSettingsQuery = graphql(`
  query RoomSettingsScreen($id: ID!) {
    room(id: $id) {
      ...RoomSettings
      members(first: 200) { edges { node { ...MemberSettings } } }
    }
  }
`);

export default function RoomSettingsScreen(): JSX.Element {
  const params = useParams<{ id: string }>();

  return (
    <Screen
      icon={SlidersHorizontal}
      title="Room settings"
      actions={<IconLink icon={X} label="Back to the room" href={`/rooms/${params.id}`} />}
    >
      <Show when={params.id} keyed>
        {(id) => <Settings roomId={id} />}
      </Show>
    </Screen>
  );
}

function Settings(props: { roomId: string }): JSX.Element {
  const query = createQuery(RoomSettingsQuery, () => ({ id: props.roomId }));

  return (
    <Loaded
      query={query}
      pick={(result) => result.room}
      missing="This room does not exist"
      instead={<LinkButton href="/">Back to the workspace</LinkButton>}
    >
      {(room) => (
        <Page>
          <Section title="Room">
            <RoomForm room={room()} members={nodesOf(room().members)} />
          </Section>
          <Section title="Members" hint="A task keeps the settings that it started with.">
            <MemberSettings roomId={room().id} members={nodesOf(room().members)} projects={nodesOf(room().projects)} />
          </Section>
          <RoomLimitSettings room={room()} />
          <ArchiveSettings roomId={room().id} archived={room().archivedAt !== null} />
        </Page>
      )}
    </Loaded>
  );
}

function RoomForm(props: { room: RoomSettingsFragment; members: SeatFragment[] }): JSX.Element {
  const { projects } = useWorkspace();
  const update = createMutation(UpdateRoom);
  const edits = createKeptEdits(`room.${props.room.id}`, () => ({
    name: props.room.name,
    mode: props.room.mode,
    defaultResponderId: props.room.defaultResponder?.id ?? null,
    projectIds: nodesOf(props.room.projects).map(({ id }) => id),
  }));

  async function save(): Promise<void> {
    const input = { id: props.room.id, expectedRevision: props.room.revision, ...edits.changes() };

    await edits.submit(() => update.run(input));
  }

  return (
    <Form label="Room" onSubmit={save}>
      <TextField label="Name" required value={edits.values().name} onInput={edits.set("name")} />
      <Show when={props.room.kind !== "GENERAL"}>
        <Checklist
          label="Projects that the team may work on here"
          choices={projects().map(projectChoice)}
          value={edits.values().projectIds}
          onChange={edits.set("projectIds")}
        />
      </Show>
      <SpeakingFields
        mode={edits.values().mode}
        onMode={edits.set("mode")}
        speakers={props.members.filter((member) => member.active || member.id === props.room.defaultResponder?.id)}
        responderId={edits.values().defaultResponderId}
        onResponder={edits.set("defaultResponderId")}
      />
      <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={update} />
    </Form>
  );
}
