import ArrowDown from "lucide-solid/icons/arrow-down";
import MessagesSquare from "lucide-solid/icons/messages-square";
import { createEffect, createMemo, type JSX, Match, on, Show, Switch } from "solid-js";
import { Virtualizer } from "virtua/solid";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment, TimelineRoomFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/feedback.tsx";
import { Message, UnsentMessage } from "./message.tsx";
import type { Unsent } from "./outbox.ts";
import { createReadingPosition } from "./reading-position.ts";
import styles from "./room.module.css";

graphql(`
  fragment TimelineRoom on Room {
    id
    messages(last: 50, before: $before) {
      edges { node { ...MessageRow } }
      pageInfo { ...EarlierPages }
    }
  }
`);

interface TimelineProps {
  room: TimelineRoomFragment;
  unsent: Unsent[];
  onLoadBefore: (cursor: string | null) => void;
}

type Entry = { message?: MessageRowFragment; unsent?: Unsent };

export function Timeline(props: TimelineProps): JSX.Element {
  const entries = createMemo(
    () =>
      new Map<string, Entry>([
        ...nodesOf(props.room.messages).map((message) => [message.id, { message }] as const),
        ...props.unsent.map((unsent) => [unsent.key, { unsent }] as const),
      ]),
  );

  return (
    <Show
      when={entries().size > 0}
      fallback={
        <Empty
          icon={MessagesSquare}
          title="What should the team work on?"
          hint="Describe a change below. It comes back as a checked and reviewed commit, and nothing merges until you say so."
        />
      }
    >
      <Entries {...props} entries={entries()} />
    </Show>
  );
}

function Entries(props: TimelineProps & { entries: Map<string, Entry> }): JSX.Element {
  const address = useAddress();

  // Rows are told apart by key, so that a card keeps its element as it updates. The last key is a margin.
  const rows = createMemo<{ keys: string[]; prepended: boolean }>((earlier) => {
    const keys = [...props.entries.keys(), "end"];

    return { keys, prepended: keys.indexOf(earlier?.keys[0] ?? "") > 0 };
  });

  const position = createReadingPosition({
    roomId: props.room.id,
    keys: () => rows().keys,
    sought: () => address.get("message"),
    hasEarlier: () => props.room.messages.pageInfo.hasPreviousPage,
    loadEarlier: () => props.onLoadBefore(props.room.messages.pageInfo.startCursor),
  });

  const sending = createMemo(() => props.unsent.at(-1));
  createEffect(on(sending, (entry) => entry && position.pin()));

  return (
    <>
      <div class={styles.timeline} role="log" aria-label="Messages">
        <Virtualizer
          ref={position.attach}
          data={rows().keys}
          shift={rows().prepended}
          onScroll={position.onScroll}
          onScrollEnd={position.remember}
          onResize={position.holdEnd}
        >
          {(key) => (
            <div class={styles.column} data-sought={key === address.get("message")}>
              <Switch fallback={<div class={styles.end} />}>
                <Match when={props.entries.get(key)?.message}>{(message) => <Message message={message()} />}</Match>
                <Match when={props.entries.get(key)?.unsent}>
                  {(unsent) => <UnsentMessage body={unsent().body} />}
                </Match>
              </Switch>
            </div>
          )}
        </Virtualizer>
      </div>
      <Show when={!position.pinned()}>
        <div class={styles.jump}>
          <Button icon={ArrowDown} onClick={position.pin}>
            Latest
          </Button>
        </div>
      </Show>
    </>
  );
}
