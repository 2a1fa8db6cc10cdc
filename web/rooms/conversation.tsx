import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { GateCards } from "../gates/gate-card.tsx";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { useWorkspace } from "../shell/workspace.tsx";
import { TopicDialogs } from "../topics/topic-dialog.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { ArchivedNotice } from "./archiving.tsx";
import { Composer } from "./composer.tsx";
import { type ConversationActions, ConversationContext } from "./conversation-context.ts";
import { MessageDialogs } from "./message-dialog.tsx";
import { trackNews } from "./news.ts";
import { createOutbox } from "./outbox.ts";
import styles from "./room.module.css";
import { Timeline } from "./timeline.tsx";
import { createTimelineView } from "./timeline-view.ts";

const RoomQuery = graphql(`
  query Room($id: ID!) {
    room(id: $id) {
      id
      actions { sendMessage { open } }
      gates(first: 50) { edges { node { ...GateCard } } }
      ...ComposerRoom
      ...RoomMembers
      ...TimelineRoom
    }
  }
`);

/** A room's timeline and composer, filling a flex column. Its `roomId` is read once. */
export function Conversation(props: { roomId: string }): JSX.Element {
  const { rooms } = useWorkspace();
  const query = createQuery(RoomQuery, () => ({ id: props.roomId }));
  const linkedId = useAddress().get("message");
  const view = createTimelineView(props.roomId, rooms().find(({ id }) => id === props.roomId)?.firstUnread?.id);
  const outbox = createOutbox(props.roomId, () => view.pages().messages(), view.showLatest);
  const [dropZone, setDropZone] = createSignal<HTMLElement>();

  const actions: ConversationActions = {
    get reply() {
      return query.data()?.room?.actions.sendMessage.open ? outbox.replyTo : undefined;
    },
    seek: view.seek,
    isNews: trackNews(),
    // A search hit may lie past the fold.
    unfolded: new Set(linkedId ? [linkedId] : []),
  };

  return (
    <Loaded
      query={query}
      pick={(result) => result.room}
      missing="This room does not exist"
      instead={<LinkButton href="/">Back to the workspace</LinkButton>}
    >
      {(room) => (
        <ConversationContext.Provider value={actions}>
          <MessageDialogs>
            <div ref={setDropZone} class={styles.conversation}>
              <Timeline room={room()} view={view} unsent={outbox.unsent()} />
              <div class={styles.dock}>
                {/* The later ones may be scrolled out of sight. */}
                <Show when={room().gates.edges.length > 1}>
                  <p class={styles.gateCount}>{room().gates.edges.length} wait for your answer</p>
                </Show>
                <div class={styles.gates} aria-live="polite">
                  <GateCards
                    gates={nodesOf(room().gates)}
                    namesTask
                    heir={() => dropZone()?.querySelector("textarea")}
                  />
                </div>
                <Show when={room().actions.sendMessage.open} fallback={<ArchivedNotice roomId={room().id} />}>
                  <Composer room={room()} members={nodesOf(room().members)} outbox={outbox} dropZone={dropZone()} />
                </Show>
              </div>
            </div>
            <TopicDialogs />
          </MessageDialogs>
        </ConversationContext.Provider>
      )}
    </Loaded>
  );
}
