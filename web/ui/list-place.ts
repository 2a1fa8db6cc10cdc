import { makeEventListener } from "@solid-primitives/event-listener";
import { type Accessor, createEffect, createSignal, on, onCleanup, onMount } from "solid-js";
import { createStored } from "./stored.ts";

interface ListPlace {
  name: string;
  viewport: Accessor<HTMLElement | undefined>;
  keys: Accessor<string[]>;
  rowHeight: number;
  /** The row to bring into view, once. Where the user scrolls after that is their place. */
  current?: Accessor<string | undefined>;
}

/** Keeps a list where the user left it: through Back and reload, and while new rows arrive above. */
export function keepListPlace({ name, viewport, keys, rowHeight, current }: ListPlace): void {
  const [saved, save] = createStored(`place.${name}`, 0, sessionStorage);
  const [revealed, setRevealed] = createStored(`revealed.${name}`, "", sessionStorage);
  let sought: number | null = saved();

  function settle(now: string[], before: string[] | undefined): void {
    const element = viewport();
    if (!element) return;

    const added = now.indexOf(before?.[0] ?? "");

    // A place beyond the loaded rows leaves the list at its end, which loads more and brings this back.
    if (sought !== null) element.scrollTop = sought;
    else if (added > 0 && element.scrollTop > 0) element.scrollTop += added * rowHeight;

    if (sought !== null && element.scrollTop >= sought - 1) sought = null;
  }

  function reveal([key, now]: [string | undefined, string[]]): void {
    const element = viewport();
    if (!element || key === undefined || key === revealed() || !now.includes(key)) return;

    const top = now.indexOf(key) * rowHeight;
    const isInView = top >= element.scrollTop && top + rowHeight <= element.scrollTop + element.clientHeight;
    if (!isInView) element.scrollTop = top - (element.clientHeight - rowHeight) / 2;

    sought = null;
    setRevealed(key);
  }

  function remember(element: HTMLElement): void {
    const isAtEnd = element.scrollHeight - element.clientHeight - element.scrollTop < 1;

    if (!isAtEnd) sought = null;
    if (sought === null) save(element.scrollTop);
  }

  // An effect can run before the page has grown to hold new rows, and the browser scrolls no further than it has.
  createEffect(on(keys, (now, before) => queueMicrotask(() => settle(now, before))));
  if (current) createEffect(on([current, keys], (both) => queueMicrotask(() => reveal(both))));

  onMount(() => {
    const element = viewport();
    if (element) makeEventListener(element, "scroll", () => remember(element), { passive: true });
  });
}

/** As a `ref`, does the same for what scrolls but has no rows. */
export function keepScroll(name: string, element: HTMLElement): void {
  // Its content may come later, and only then can it be scrolled.
  const [keys, setKeys] = createSignal<string[]>([]);
  const observer = new MutationObserver(() => setKeys([]));
  observer.observe(element, { childList: true, subtree: true });
  onCleanup(() => observer.disconnect());

  keepListPlace({ name, viewport: () => element, keys, rowHeight: 0 });
}
