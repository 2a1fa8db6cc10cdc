import type { LucideIcon } from "lucide-solid";
import { type Accessor, createSignal, onCleanup, onMount } from "solid-js";

/** Something that a control on the page does, which the palette can do too. */
interface Offer {
  icon: LucideIcon;
  label: string;
  /** Whether its control can be used now. */
  open: boolean | undefined;
  target: () => void;
}

// Not held in the signal: a navigation puts back the value that it began with, and so the task that it left.
const sources = new Set<Accessor<Offer[]>>();
const [track, changed] = createSignal(undefined, { equals: false });

/** Lists the open task's actions in the palette for as long as the calling component exists. */
export function offerInPalette(offers: Accessor<Offer[]>): void {
  // A task is made before the last one has gone, but is mounted after.
  onMount(() => {
    sources.add(offers);
    changed();
  });
  onCleanup(() => {
    sources.delete(offers);
    changed();
  });
}

export function openOffers(): Offer[] {
  track();

  return [...sources].flatMap((offers) => offers().filter(({ open }) => open));
}
