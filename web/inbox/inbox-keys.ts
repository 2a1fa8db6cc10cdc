import { onShortcut } from "../shortcuts/shortcuts.ts";

/** A recovery card's task, and a request's lines. A request's heading is a stop only when it has no lines. */
const stopSelector = "section > a, article > a:not(:first-child), article > a:only-of-type";

/** Lets J and K move the focus through the list's links. Focus scrolls, which renders the rows beyond. */
export function walkWithKeys(list: HTMLElement): void {
  function move(step: number): void {
    const stops = [...list.querySelectorAll<HTMLElement>(stopSelector)];
    const from =
      stops.find((stop) => stop === document.activeElement) ?? stops.find((stop) => stop.hasAttribute("aria-current"));
    const { top } = list.getBoundingClientRect();

    const next = from
      ? stops[stops.indexOf(from) + step]
      : stops.find((stop) => stop.getBoundingClientRect().top >= top);
    next?.focus();
  }

  onShortcut("nextItem", () => move(1));
  onShortcut("previousItem", () => move(-1));
}
