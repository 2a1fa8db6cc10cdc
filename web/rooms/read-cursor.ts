import { type Accessor, createEffect, createMemo, on, onCleanup } from "solid-js";
import { connectionStatus } from "../api/connection.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment } from "../generated/graphql.ts";

graphql(`
  fragment Unread on Room {
    unreadCount
    firstUnread { id createdAt }
  }
`);

export const MarkRead = graphql(`
  mutation MarkRead($input: MarkReadInput!) {
    result: markRead(input: $input) { __typename ...Refusal }
  }
`);

/** A message counts once it is on screen at two looks in a row, so scrolling past it is not reading it. */
const lookIntervalMs = 250;

interface Options {
  /** Its rows carry their message's id as `data-key`. */
  scroller: Accessor<HTMLElement | undefined>;
  messages: Accessor<MessageRowFragment[]>;
  firstUnreadId: Accessor<string | undefined>;
}

/** Moves the server's read cursor over what was on screen in a visible tab. It stops at the first that was not. */
export function trackReading({ scroller, messages, firstUnreadId }: Options): void {
  const markRead = createMutation(MarkRead);
  const published = createMemo(
    () => new Set(messages().flatMap(({ id, status }) => (status === "PUBLISHED" ? id : []))),
  );
  const seen = new Set<string>();
  let glimpsed: string[] = [];
  let reportedId: string | undefined;

  function lastSeenId(): string | undefined {
    const start = messages().findIndex(({ id }) => id === firstUnreadId());
    const isRead = ({ id, authorKind, status }: MessageRowFragment, index: number) =>
      status !== "STREAMING" && (index < start || authorKind === "USER" || seen.has(id));

    const stop = messages().findIndex((message, index) => !isRead(message, index));
    const last = (stop < 0 ? messages().length : stop) - 1;

    return start >= 0 && last >= start ? messages()[last]?.id : undefined;
  }

  async function look(): Promise<void> {
    const shown = keysOnScreen(scroller()).filter((id) => published().has(id));
    for (const id of shown) if (glimpsed.includes(id)) seen.add(id);
    for (const id of seen) if (!published().has(id)) seen.delete(id);
    glimpsed = shown;

    const messageId = lastSeenId();
    if (!messageId || messageId === reportedId || markRead.pending()) return;

    reportedId = messageId;
    await markRead.run({ messageId });
  }

  // A report that failed is made again once the connection has changed.
  createEffect(
    on(connectionStatus, () => {
      if (markRead.error()) reportedId = undefined;
    }),
  );

  const hasUnread = createMemo(() => firstUnreadId() !== undefined);
  createEffect(() => {
    if (!hasUnread()) return;

    const timer = setInterval(look, lookIntervalMs);
    onCleanup(() => clearInterval(timer));
  });
}

/** Hit-testing also tells when a pane, the menu or a dialog lies over a row. */
function keysOnScreen(scroller: HTMLElement | undefined): string[] {
  if (!scroller || document.visibilityState !== "visible") return [];

  const view = scroller.getBoundingClientRect();

  return [...scroller.querySelectorAll<HTMLElement>("[data-key]")].flatMap((row) => {
    const box = row.getBoundingClientRect();
    const [top, bottom] = [Math.max(box.top, view.top), Math.min(box.bottom, view.bottom)];
    const isMostlyInView = bottom - top >= Math.min(box.height, view.height) / 2;
    const front = isMostlyInView && document.elementFromPoint(box.left + box.width / 4, (top + bottom) / 2);

    return front && scroller.contains(front) ? (row.dataset.key ?? []) : [];
  });
}
