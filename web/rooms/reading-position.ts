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
  scroller: Accessor<HTMLElement | undefined>,
): ReadingPosition {
  const [pinned, setPinned] = createSignal(view.goal().place === null);
  const [topIndex, setTopIndex] = createSignal(0);
  const [isMeasured, setMeasured] = createSignal(false);
  let list: VirtualizerHandle | undefined;
  let lastOffset = 0;
  let settling: { place: Place | null; frame: number } | undefined;

  const topId = () => (list?.viewportSize ? pages.messages()[list.findItemIndex(list.scrollOffset)]?.id : undefined);

  function offsetOf({ id, offset }: Place): number | undefined {
    const index = keys().indexOf(id);

    return list && index >= 0 ? Math.max(0, list.getItemOffset(index) + offset) : undefined;
  }

  // The list's own scrollToIndex insists for as long as rows change size, so nobody could leave a streaming reply.
  function hold(): void {
    const top = pinned() ? list?.scrollSize : settling?.place && offsetOf(settling.place);
    const element = scroller();
    if (typeof top !== "number" || !element) return;

    element.scrollTo({ top });
    lastOffset = element.scrollTop;
  }

  function takeStock(movedUp = false): void {
    if (!list?.viewportSize || settling) return;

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

  function stopSettling(): void {
    if (settling) cancelAnimationFrame(settling.frame);
    settling = undefined;
  }

  function settle(place: Place | null, frames: number): void {
    stopSettling();
    settling = frames > 0 ? { place, frame: requestAnimationFrame(() => settle(place, frames - 1)) } : undefined;
    if (settling) return;

    if (place && liesOnLastScreen(place)) setPinned(true);
    hold();
    takeStock();
  }

  function liesOnLastScreen(place: Place): boolean {
    const top = offsetOf(place);

    return !!list && top !== undefined && !pages.hasLater() && top >= list.scrollSize - list.viewportSize;
  }

  function reach(place: Place | null): void {
    setPinned(!(place && keys().includes(place.id)) && !pages.hasLater());
    view.remember(place);
    settle(place, settlingFrames);
    queueMicrotask(hold);
  }

  // A room that opens behind a pane has no size until it is shown.
  createEffect(on([view.goal, isMeasured], ([{ place }]) => reach(place)));
  createEffect(
    on(keys, (now, before) => {
      // Rows that go from the start take the offset back, which is not the user moving up.
      if (pinned() && before && !now.includes(before[0] ?? "")) settle(null, settlingFrames);
      if (before) queueMicrotask(hold);
    }),
  );
  createEffect(
    on(pages.isOvergrown, (isOvergrown) => {
      if (isOvergrown) pages.reopen(pinned() ? undefined : (topId() ?? view.goal().place?.id));
    }),
  );
  onCleanup(stopSettling);

  return {
    pinned,
    topIndex,
    attach(handle) {
      list = handle;
    },
    onScroll(offset) {
      // The user has moved it from where it was held, and that goes before any jump.
      if (Math.abs(offset - lastOffset) > endTolerance) stopSettling();

      takeStock(offset < lastOffset);
      lastOffset = offset;
    },
    onResize() {
      setMeasured(true);
      hold();
      takeStock();
    },
  };
}
