import { useParams } from "@solidjs/router";
import Hash from "lucide-solid/icons/hash";
import SlidersHorizontal from "lucide-solid/icons/sliders-horizontal";
import { createSignal, For, type JSX, onMount, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { GateCards } from "../gates/gate-card.tsx";
import { graphql } from "../generated/gql.ts";
import { Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { NewTaskButton } from "../tasks/composer/open-composer.tsx";
import { TopicDialogs } from "../topics/topic-dialog.tsx";
import { IconLink } from "../ui/button.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Avatar } from "./avatar.tsx";
import { Composer } from "./composer.tsx";
import { setLastRoomId } from "./last-room.ts";
import { MessageDialogs } from "./message-dialog.tsx";
import { createOutbox } from "./outbox.ts";
import styles from "./room.module.css";
import { Timeline } from "./timeline.tsx";

const RoomQuery = graphql(`
  query Room($id: ID!, $before: String) {
    room(id: $id) {
      id
      members(first: 200) { edges { node { id name agent { id role } } } }
      gates(first: 50) { edges { node { ...GateCard } } }
      ...ComposerRoom
      ...TimelineRoom
    }
  }
`);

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
  const { rooms } = useWorkspace();
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(RoomQuery, () => ({ id: props.id, before: before() }));
  const outbox = createOutbox(props.id, () => nodesOf(query.data()?.room?.messages));

  onMount(() => setLastRoomId(props.id));

  return (
    <Frame
      icon={Hash}
      title={rooms().find((room) => room.id === props.id)?.name ?? "Room"}
      actions={
        <>
          <div class={styles.members}>
            <For each={nodesOf(query.data()?.room?.members)}>{(member) => <Avatar member={member} />}</For>
          </div>
          <NewTaskButton look="quiet" roomId={props.id} />
          <IconLink icon={SlidersHorizontal} label="Room settings" href={`/rooms/${props.id}/settings`} />
        </>
      }
    >
      <Loaded query={query} pick={(result) => result.room} missing="This room does not exist">
        {(room) => (
          <MessageDialogs>
            <Timeline room={room()} unsent={outbox.unsent()} onLoadBefore={setBefore} />
            <div class={styles.dock}>
              <div class={styles.gates} aria-live="polite">
                <GateCards gates={nodesOf(room().gates)} namesTask />
              </div>
              <Composer room={room()} outbox={outbox} />
            </div>
            <TopicDialogs />
          </MessageDialogs>
        )}
      </Loaded>
    </Frame>
  );
}
