import type { LucideIcon } from "lucide-solid";
import { type Accessor, createSignal, onCleanup } from "solid-js";

/** Something that a control on the page does, which the palette can do too. */
interface Offer {
  icon: LucideIcon;
  label: string;
  /** Whether its control can be used now. */
  open: boolean | undefined;
  target: () => void;
}

const [sources, setSources] = createSignal<Accessor<Offer[]>[]>([]);

/** Lists the open task's actions in the palette for as long as the calling component exists. */
export function offerInPalette(offers: Accessor<Offer[]>): void {
  setSources((all) => [...all, offers]);
  onCleanup(() => setSources((all) => all.filter((other) => other !== offers)));
}

export function openOffers(): Offer[] {
  return sources().flatMap((offers) => offers().filter(({ open }) => open));
}
