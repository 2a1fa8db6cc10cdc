import type { LucideIcon } from "lucide-solid";
import { fold } from "../search/matches.ts";
import type { StatusLook } from "../ui/status.tsx";

/** One row of the palette. */
export interface Entry {
  key: string;
  icon: LucideIcon;
  label: string;
  /** What kind of thing it is, or where. */
  hint?: string;
  /** More words by which it is found. */
  keywords?: string;
  status?: StatusLook;
  /** An address to go to, or something to do. */
  target: string | (() => void);
  staysOpen?: boolean;
}

/** The entries that hold every word: the one that is named exactly, then those that begin so, then the rest. */
export function bestOf(entries: Entry[], query: string): Entry[] {
  const wanted = fold(query);
  const words = wanted.split(/\s+/);

  return entries
    .map((entry) => ({ entry, name: fold(entry.label) }))
    .filter(({ entry, name }) => words.every((word) => name.includes(word) || entry.keywords?.includes(word)))
    .map(({ entry, name }) => ({ entry, rank: Number(name === wanted) + Number(name.startsWith(wanted)) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ entry }) => entry);
}
