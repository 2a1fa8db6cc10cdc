import { type Accessor, createEffect, createSignal, on } from "solid-js";
import type { VirtualizerHandle } from "virtua/solid";
import { createStored } from "../ui/stored.ts";

interface Options {
  roomId: string;
  keys: Accessor<string[]>;
  /** A message that the address points at. */
  sought: Accessor<string | undefined>;
  hasEarlier: Accessor<boolean>;
  loadEarlier: () => void;
}

interface ReadingPosition {
  pinned: Accessor<boolean>;
  pin: () => void;
  attach: (handle?: VirtualizerHandle) => void;
  onScroll: (offset: number) => void;
  holdEnd: () => void;
  remember: () => void;
}

interface Place {
  key: string;
  offset: number;
}

const endTolerance = 8;
const loadDistance = 600;

/** Keeps the timeline at its end, or where the user left it, and loads earlier pages as they come near. */
export function createReadingPosition(options: Options): ReadingPosition {
  const [saved, save] = createStored<Place | null>(`position.${options.roomId}`, null, sessionStorage);
  const soughtPlace = (key: string | undefined) => (key ? { key, offset: -80 } : null);
  const [goal, setGoal] = createSignal(soughtPlace(options.sought()) ?? saved());
  const [pinned, setPinned] = createSignal(!goal());
  let list: VirtualizerHandle | undefined;
  let lastOffset = 0;

  function holdEnd(): void {
    if (pinned()) list?.scrollToIndex(options.keys().length - 1, { align: "end" });
    else if (list?.viewportSize && !goal() && list.scrollSize <= list.viewportSize) setPinned(true);
  }

  function pin(): void {
    setGoal(null);
    setPinned(true);
    holdEnd();
  }

  function onScroll(offset: number): void {
    if (!list) return;

    // Growing content also leaves a gap below. Only moving up means that the user wants to stay behind.
    if (list.scrollSize - list.viewportSize - offset <= endTolerance) setPinned(true);
    else if (offset < lastOffset) setPinned(false);
    lastOffset = offset;

    if (offset < loadDistance && options.hasEarlier()) options.loadEarlier();
  }

  function remember(): void {
    if (!list || goal()) return;

    const index = list.findItemIndex(list.scrollOffset);
    const key = options.keys()[index];
    save(key && !pinned() ? { key, offset: list.scrollOffset - list.getItemOffset(index) } : null);
  }

  function reach(place: Place): void {
    const index = options.keys().indexOf(place.key);

    if (index >= 0) {
      setGoal(null);
      setPinned(false);
      list?.scrollToIndex(index, { offset: place.offset });
    } else if (options.hasEarlier()) {
      options.loadEarlier();
    } else {
      pin();
    }
  }

  createEffect(on(options.sought, (key) => setGoal(soughtPlace(key)), { defer: true }));
  createEffect(on([options.keys, goal], ([, place]) => (place ? reach(place) : holdEnd())));

  return {
    pinned,
    pin,
    onScroll,
    holdEnd,
    remember,
    attach: (handle) => {
      list = handle;
    },
  };
}
