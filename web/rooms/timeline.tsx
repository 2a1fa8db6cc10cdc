import ArrowDown from "lucide-solid/icons/arrow-down";
import MessagesSquare from "lucide-solid/icons/messages-square";
import RotateCw from "lucide-solid/icons/rotate-cw";
import { createEffect, createMemo, createSignal, type JSX, Match, on, Show, Switch } from "solid-js";
import { Virtualizer } from "virtua/solid";
import { graphql } from "../generated/gql.ts";
import type { TimelineRoomFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Unseen } from "../ui/status.tsx";
import { Message, UnsentMessage } from "./message.tsx";
import type { Unsent } from "./outbox.ts";
import { trackReading } from "./read-cursor.ts";
import { createReadingPosition } from "./reading-position.ts";
import styles from "./timeline.module.css";
import { dayLabel, type MessageEntry, messageEntries } from "./timeline-entries.ts";
import type { TimelinePages } from "./timeline-pages.ts";
import { createRows } from "./timeline-rows.ts";
import type { TimelineView } from "./timeline-view.ts";
import { shownUnread, UnreadBar } from "./unread-bar.tsx";

graphql(`
  fragment TimelineRoom on Room {
    id
    actions { sendMessage { open } }
    ...Unread
  }
`);

interface TimelineProps {
  room: TimelineRoomFragment;
  view: TimelineView;
  unsent: Unsent[];
}

type Entry = { said?: MessageEntry; unsent?: Unsent };

export function Timeline(props: TimelineProps): JSX.Element {
  return (
    <Show when={props.view.pages()} keyed>
      {(pages) => (
        <>
          <Loaded query={pages.opening()} pick={(result) => result.room}>
            {() => <Stretch {...props} pages={pages} />}
          </Loaded>
          <Show when={pages.opening().error() && !pages.opening().data() && props.view.goal().place}>
            <LatestButton unreadCount={0} onClick={props.view.showLatest} />
          </Show>
        </>
      )}
    </Show>
  );
}

function Stretch(props: TimelineProps & { pages: TimelinePages }): JSX.Element {
  const said = createMemo<MessageEntry[]>(
    (earlier) => messageEntries(props.pages.messages(), props.pages.hasEarlier(), earlier),
    [],
  );
  const entries = createMemo(
    () =>
      new Map<string, Entry>([
        ...said().map((entry) => [entry.message.id, { said: entry }] as const),
        ...(props.pages.hasLater() ? [] : props.unsent.map((unsent) => [unsent.key, { unsent }] as const)),
      ]),
  );

  return (
    <Show
      when={entries().size > 0}
      fallback={
        <Show
          when={props.room.actions.sendMessage.open}
          fallback={<Empty icon={MessagesSquare} title="Nothing was said here" />}
        >
          <Empty
            icon={MessagesSquare}
            title="What should the team work on?"
            hint="Describe a change below. It comes back as a checked and reviewed commit, and nothing merges until you say so."
          />
        </Show>
      }
    >
      <Entries {...props} entries={entries()} />
    </Show>
  );
}

function Entries(props: TimelineProps & { pages: TimelinePages; entries: Map<string, Entry> }): JSX.Element {
  // Rows are told apart by key, so that a card keeps its element as it updates. The last key is a margin.
  const rows = createRows(() => [...props.entries.keys(), "end"]);

  let scroller: HTMLDivElement | undefined;
  const position = createReadingPosition(
    props.view,
    props.pages,
    () => rows().keys,
    () => scroller,
  );
  const firstUnreadId = createMemo(() => props.room.firstUnread?.id);
  trackReading({ scroller: () => scroller, messages: props.pages.messages, firstUnreadId });

  // The line marks where the user stopped following, and stays there while they catch up.
  const [newsId, setNewsId] = createSignal(firstUnreadId());
  createEffect(
    on(firstUnreadId, (id, before) => id && !before && (document.hidden || !position.pinned()) && setNewsId(id)),
  );

  const unreadLies = createMemo(() => {
    const id = firstUnreadId();
    if (!id) return "nowhere";

    const index = rows().keys.indexOf(id);
    if (index >= 0) return index < position.topIndex() ? "above" : "ahead";

    const oldest = props.pages.messages()[0]?.createdAt ?? "";
    return (props.room.firstUnread?.createdAt ?? "") <= oldest ? "above" : "ahead";
  });
  createEffect(() => position.pinned() && unreadLies() === "above" && props.view.skip(firstUnreadId() ?? ""));

  return (
    <div class={styles.frame}>
      <Show when={unreadLies() === "above" && firstUnreadId()}>
        {(id) => (
          <UnreadBar roomId={props.room.id} count={props.room.unreadCount} onJump={() => props.view.seek(id())} />
        )}
      </Show>
      {/* Rows that scrolling brings in are no news. Away from the end, the Latest button tells of what is. */}
      <div
        ref={scroller}
        class={styles.timeline}
        role="log"
        aria-label="Messages"
        aria-live={position.pinned() ? "polite" : "off"}
      >
        <Virtualizer
          ref={position.attach}
          data={rows().keys}
          shift={rows().shifted}
          onScroll={position.onScroll}
          onResize={position.onResize}
        >
          {(key) => (
            <div
              class={styles.row}
              data-key={key}
              data-sought={key === props.view.sought()}
              data-news={key === newsId()}
            >
              <EntryRow entry={props.entries.get(key)} />
            </div>
          )}
        </Virtualizer>
      </div>
      <Switch>
        <Match when={props.pages.failed()}>
          {(query) => (
            <div class={styles.jump} role="alert">
              <Button icon={RotateCw} title={query().error()} onClick={() => query().refetch()}>
                More messages could not be loaded. Try again
              </Button>
            </div>
          )}
        </Match>
        <Match when={!position.pinned()}>
          <LatestButton
            unreadCount={unreadLies() === "ahead" ? props.room.unreadCount : 0}
            onClick={props.view.showLatest}
          />
        </Match>
      </Switch>
    </div>
  );
}

function EntryRow(props: { entry: Entry | undefined }): JSX.Element {
  return (
    <Switch fallback={<div class={styles.end} />}>
      <Match when={props.entry?.said}>
        {(said) => (
          <>
            <Show when={said().startsDay}>
              <h2 class={styles.day}>{dayLabel(said().message.createdAt)}</h2>
            </Show>
            <Message message={said().message} continues={said().continues} />
          </>
        )}
      </Match>
      <Match when={props.entry?.unsent}>{(unsent) => <UnsentMessage body={unsent().body} />}</Match>
    </Switch>
  );
}

function LatestButton(props: { unreadCount: number; onClick: () => void }): JSX.Element {
  return (
    <div class={styles.jump} aria-live="polite">
      <Button icon={ArrowDown} onClick={props.onClick}>
        <span>
          Latest{props.unreadCount > 0 && <span aria-hidden="true"> · {shownUnread(props.unreadCount)} unread</span>}
        </span>
      </Button>
      <Unseen>{props.unreadCount > 0 && `New messages below: ${shownUnread(props.unreadCount)}`}</Unseen>
    </div>
  );
}
