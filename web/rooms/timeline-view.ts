import { useNavigate } from "@solidjs/router";
import { type Accessor, batch, createEffect, createMemo, createSignal, on, type Setter, untrack } from "solid-js";
import { useAddress } from "../shell/address.ts";
import { createStored } from "../ui/stored.ts";
import { onShowLatest } from "./show-latest.ts";
import { createTimelinePages, type TimelinePages } from "./timeline-pages.ts";

/** A message, and how far below its top the view begins. */
export interface Place {
  id: string;
  offset: number;
}

/** Where a room's timeline should be, and the pages that hold that place. */
export interface TimelineView {
  pages: Accessor<TimelinePages>;
  /** Changes each time that the view should move. Without a place it goes to the end. */
  goal: Accessor<{ place: Place | null }>;
  /** The message that was last jumped to. */
  sought: Accessor<string | undefined>;
  seek: (messageId: string) => void;
  showLatest: () => void;
  remember: Setter<Place | null>;
  /** The user went past this unread message to the end, so the room no longer opens at it. */
  skip: (messageId: string) => void;
}

/** Leaves room above a message for what led up to it. */
const placeOf = (id: string): Place => ({ id, offset: -96 });

/** Opens at the message that the address names, else where the user left off, else at the first unread one. */
export function createTimelineView(roomId: string, firstUnreadId: string | undefined): TimelineView {
  const address = useAddress();
  const navigate = useNavigate();
  const linked = () => address.get("message");
  const [remembered, remember] = createStored<Place | null>(`place.${roomId}`, null, sessionStorage);
  const [skippedId, skip] = createStored(`skipped.${roomId}`, "", sessionStorage);

  const openingId = linked() ?? (remembered() || firstUnreadId === skippedId() ? undefined : firstUnreadId);
  const [goal, setGoal] = createSignal({ place: openingId ? placeOf(openingId) : remembered() });
  const [stretch, setStretch] = createSignal({ around: goal().place?.id });
  const [sought, setSought] = createSignal<string>();

  const pages = createMemo(() => {
    const { around } = stretch();

    return untrack(() => createTimelinePages(roomId, around));
  });

  function go(place: Place | null): void {
    const { messages, hasLater, opening } = pages();
    const holdsEnd = opening().data() && !hasLater();
    const isAtHand = place ? messages().some(({ id }) => id === place.id) : holdsEnd;

    batch(() => {
      if (!isAtHand && (place?.id !== stretch().around || opening().data())) setStretch({ around: place?.id });
      setSought(place?.id);
      setGoal({ place });
    });
  }

  // The link is used up, so that a reload keeps the place that the user has read on to.
  createEffect(
    on(linked, (id) => {
      if (!id) return;

      go(placeOf(id));
      navigate(address.with({ message: undefined }), { replace: true });
    }),
  );

  onShowLatest(roomId, () => go(null));

  return { pages, goal, sought, remember, skip, seek: (id) => go(placeOf(id)), showLatest: () => go(null) };
}
