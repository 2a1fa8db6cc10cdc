import { useParams } from "@solidjs/router";
import Archive from "lucide-solid/icons/archive";
import Hash from "lucide-solid/icons/hash";
import Pause from "lucide-solid/icons/pause";
import Pin from "lucide-solid/icons/pin";
import Play from "lucide-solid/icons/play";
import Search from "lucide-solid/icons/search";
import SlidersHorizontal from "lucide-solid/icons/sliders-horizontal";
import { For, type JSX, onMount, Show } from "solid-js";
import { connectionStatus, pause, resume } from "../api/connection.ts";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { ArchivedBanner } from "../projects/archiving.tsx";
import { Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { NewTaskButton } from "../tasks/composer/open-composer.tsx";
import { IconButton, IconLink } from "../ui/button.tsx";
import { WideOnly } from "../ui/layout.tsx";
import { Avatar } from "./avatar.tsx";
import { Conversation } from "./conversation.tsx";
import { setLastRoomId } from "./last-room.ts";
import { modes } from "./modes.ts";
import styles from "./room.module.css";

graphql(`
  fragment Seat on Member {
    ...Author
    createdAt
    active
  }
`);

graphql(`
  fragment RoomMembers on Room {
    members(first: 200) { edges { node { ...Seat } } }
  }
`);

const RoomTeam = graphql(`
  query RoomTeam($id: ID!) {
    room(id: $id) { id mode ...RoomMembers }
  }
`);

const maxAvatars = 6;

export function RoomScreen(): JSX.Element {
  const params = useParams();

  return (
    <Show when={params.id} keyed>
      {(id) => <Room id={id} />}
    </Show>
  );
}

/** `frame` takes the place of its screen, for a room that is part of another. */
export function Room(props: { id: string; frame?: typeof Screen }): JSX.Element {
  const Frame = props.frame ?? Screen;
  const { rooms, projects } = useWorkspace();
  const room = () => rooms().find(({ id }) => id === props.id);
  const isPaused = () => connectionStatus() === "paused";

  onMount(() => setLastRoomId(props.id));

  return (
    <Frame
      icon={room()?.archivedAt ? Archive : Hash}
      title={room()?.name ?? "Room"}
      actions={
        <Show when={room()}>
          <span class={styles.tools}>
            <Team roomId={props.id} />
            <NewTaskButton look="quiet" roomId={props.id} />
            <IconLink icon={Search} label="Find in this room" href={`/search?room=${props.id}`} />
            <WideOnly>
              <IconButton
                icon={isPaused() ? Play : Pause}
                label={isPaused() ? "Resume live updates" : "Pause live updates"}
                onClick={() => (isPaused() ? resume() : pause())}
              />
            </WideOnly>
            <IconLink icon={Pin} label="Agreements" href={`/rooms/${props.id}/agreements`} />
            <IconLink icon={SlidersHorizontal} label="Room settings" href={`/rooms/${props.id}/settings`} />
          </span>
        </Show>
      }
    >
      <Show when={!props.frame && projects().find(({ homeRoom }) => homeRoom.id === props.id)}>
        {(project) => <ArchivedBanner project={project()} />}
      </Show>
      <Conversation roomId={props.id} />
    </Frame>
  );
}

function Team(props: { roomId: string }): JSX.Element {
  const query = createQuery(RoomTeam, () => ({ id: props.roomId }));
  const members = () => nodesOf(query.data()?.room?.members).filter(({ active }) => active);

  return (
    <Show when={query.data()?.room}>
      {(room) => (
        <a class={styles.team} href={`/rooms/${props.roomId}/settings`} title="Members and mode">
          <For each={members().slice(0, maxAvatars)}>{(member) => <Avatar member={member} />}</For>
          <Show when={members().length > maxAvatars}>+{members().length - maxAvatars}</Show>
          <span title={modes[room().mode].hint}>{modes[room().mode].label} mode</span>
        </a>
      )}
    </Show>
  );
}
