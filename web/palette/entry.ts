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

/** The entries that hold every word: the one that is named exactly, those that begin so, and last those found by a keyword. */
export function bestOf(entries: Entry[], query: string): Entry[] {
  const wanted = fold(query);
  const words = wanted.split(/\s+/);
  const rankOf = (name: string) =>
    Number(name === wanted) + Number(name.startsWith(wanted)) + Number(words.every((word) => name.includes(word)));

  return entries
    .map((entry) => ({ entry, name: fold(entry.label) }))
    .filter(({ entry, name }) => words.every((word) => name.includes(word) || entry.keywords?.includes(word)))
    .map(({ entry, name }) => ({ entry, rank: rankOf(name) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ entry }) => entry);
}
