import { type Accessor, createEffect, createSignal, on, onCleanup } from "solid-js";
import type { VirtualizerHandle } from "virtua/solid";
import type { TimelinePages } from "./timeline-pages.ts";
import type { Place, TimelineView } from "./timeline-view.ts";

interface ReadingPosition {
  pinned: Accessor<boolean>;
  /** The index of the first row in view. */
  topIndex: Accessor<number>;
  attach: (handle?: VirtualizerHandle) => void;
  onScroll: (offset: number) => void;
  onResize: () => void;
}

const endTolerance = 8;
const loadDistance = 600;

// After a jump, rows are drawn, measured and placed again. Until then the list's sizes are guesses.
const settlingFrames = 6;

/** Keeps the timeline at its end, or where the user left it, and loads further pages as they come near. */
export function createReadingPosition(
  view: TimelineView,
  pages: TimelinePages,
  keys: Accessor<string[]>,
): ReadingPosition {
  const [pinned, setPinned] = createSignal(view.goal().place === null);
  const [topIndex, setTopIndex] = createSignal(0);
  let list: VirtualizerHandle | undefined;
  let lastOffset = 0;
  let settling: number | undefined;

  const topId = () => (list?.viewportSize ? pages.messages()[list.findItemIndex(list.scrollOffset)]?.id : undefined);

  function holdEnd(): void {
    if (pinned()) list?.scrollToIndex(keys().length - 1, { align: "end" });
  }

  function takeStock(movedUp = false): void {
    if (!list?.viewportSize || settling !== undefined) return;

    const { scrollOffset, scrollSize, viewportSize } = list;
    const distanceToEnd = scrollSize - viewportSize - scrollOffset;

    // Growing content also leaves a gap below. Only moving up means that the user wants to stay behind.
    if (distanceToEnd <= endTolerance) setPinned(!pages.hasLater());
    else if (movedUp) setPinned(false);

    const index = setTopIndex(list.findItemIndex(scrollOffset));
    const id = pages.messages()[index]?.id;
    view.remember(id && !pinned() ? { id, offset: scrollOffset - list.getItemOffset(index) } : null);

    if (scrollOffset < loadDistance) pages.loadEarlier();
    if (distanceToEnd < loadDistance) pages.loadLater();
  }

  function settle(place: Place | null, frames: number): void {
    if (settling !== undefined) cancelAnimationFrame(settling);
    settling = frames > 0 ? requestAnimationFrame(() => settle(place, frames - 1)) : undefined;
    if (settling !== undefined) return;

    if (place && liesOnLastScreen(place)) setPinned(true);
    holdEnd();
    takeStock();
  }

  function liesOnLastScreen({ id, offset }: Place): boolean {
    const index = keys().indexOf(id);
    if (!list || index < 0 || pages.hasLater()) return false;

    return Math.max(0, list.getItemOffset(index) + offset) >= list.scrollSize - list.viewportSize;
  }

  function reach(place: Place | null): void {
    const index = place ? keys().indexOf(place.id) : -1;
    setPinned(index < 0 && !pages.hasLater());
    view.remember(place);
    settle(place, settlingFrames);

    if (place && index >= 0) list?.scrollToIndex(index, { offset: place.offset });
    else holdEnd();
  }

  createEffect(on(view.goal, ({ place }) => reach(place)));
  createEffect(
    on(keys, (now, before) => {
      // Rows that go from the start take the offset back, which is not the user moving up.
      if (pinned() && before && !now.includes(before[0] ?? "")) settle(null, settlingFrames);
      if (before) holdEnd();
    }),
  );
  createEffect(
    on(pages.isOvergrown, (isOvergrown) => {
      if (isOvergrown) pages.reopen(pinned() ? undefined : (topId() ?? view.goal().place?.id));
    }),
  );
  onCleanup(() => settling !== undefined && cancelAnimationFrame(settling));

  return {
    pinned,
    topIndex,
    attach(handle) {
      list = handle;
    },
    onScroll(offset) {
      takeStock(offset < lastOffset);
      lastOffset = offset;
    },
    onResize() {
      holdEnd();
      takeStock();
    },
  };
}
