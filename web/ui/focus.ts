import { onCleanup } from "solid-js";

const surroundingOf = (element: Element | null) => element?.parentElement?.closest<HTMLElement>("[tabindex]");

/** For a field that opens with its screen. Keys meant for something that is still loading keep their way to it. */
export function focusOnArrival(field: HTMLElement | undefined): void {
  if (!document.activeElement?.matches("[data-type-ahead]")) field?.focus();
}

/** When the calling scope ends and takes the focus with it, that goes back to where it is now. */
export function returnFocusAfterwards(): void {
  // A menu's item goes with its menu, and a row's button with the pointer.
  const focused = document.activeElement as HTMLElement | null;
  const triggerId = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  const opener = triggerId ? document.getElementById(triggerId) : focused;
  const origins = [opener, surroundingOf(opener)];

  onCleanup(() => queueMicrotask(() => takeLostFocus(origins)));
}

/** For a control that is about to go or be disabled: a keyboard's focus stays in what surrounds it. */
export function handFocusOn(control: HTMLElement | undefined): void {
  if (control?.matches(":focus-visible")) surroundingOf(control)?.focus({ preventScroll: true });
}

/** For one of a list's cards that is about to go: a keyboard's focus in it passes to a neighbour, or else to `heir`. */
export function handFocusToNeighbour(card: HTMLElement | undefined, heir?: HTMLElement | null): void {
  if (!card?.matches(":focus-visible, :has(:focus-visible)")) return;

  const neighbours = [card.nextElementSibling, card.previousElementSibling] as (HTMLElement | null)[];
  const cards = neighbours.filter((other) => other?.className === card.className);
  const candidates = [...cards, heir, surroundingOf(card)];

  queueMicrotask(() => takeLostFocus(candidates));
}

function takeLostFocus(candidates: (HTMLElement | null | undefined)[]): void {
  // What is gone or disabled takes no focus, which leaves it to the next.
  for (const candidate of candidates) {
    if (document.activeElement === document.body) candidate?.focus({ preventScroll: true });
  }
}
