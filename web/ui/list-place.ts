import { makeEventListener } from "@solid-primitives/event-listener";
import { type Accessor, createEffect, on, onMount } from "solid-js";
import { createStored } from "./stored.ts";

interface ListPlace {
  name: string;
  viewport: Accessor<HTMLElement | undefined>;
  keys: Accessor<string[]>;
  rowHeight: number;
}

/** Keeps a list where the user left it: through Back and reload, and while new rows arrive above. */
export function keepListPlace({ name, viewport, keys, rowHeight }: ListPlace): void {
  const [saved, save] = createStored(`place.${name}`, 0, sessionStorage);
  let sought: number | null = saved();

  function settle(now: string[], before: string[] | undefined): void {
    const element = viewport();
    if (!element) return;

    // A place beyond the loaded rows leaves the list at its end, which loads more and brings this back.
    if (sought !== null) element.scrollTop = sought;
    else if (element.scrollTop > 0) element.scrollTop += Math.max(now.indexOf(before?.[0] ?? ""), 0) * rowHeight;

    if (sought !== null && element.scrollTop >= sought - 1) sought = null;
  }

  function remember(element: HTMLElement): void {
    const isAtEnd = element.scrollHeight - element.clientHeight - element.scrollTop < 1;

    if (!isAtEnd) sought = null;
    if (sought === null) save(element.scrollTop);
  }

  createEffect(on(keys, settle));
  onMount(() => {
    const element = viewport();
    if (element) makeEventListener(element, "scroll", () => remember(element), { passive: true });
  });
}
