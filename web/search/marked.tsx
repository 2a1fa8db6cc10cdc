import type { JSX } from "solid-js";
import { matchesIn } from "./matches.ts";

const charsBeforeHit = 40;
const maxChars = 300;

/** The part of a text in which a query's words begin, with those words marked. */
export function Marked(props: { text: string; query: string }): JSX.Element {
  function parts(): string[] {
    const { text, query } = props;
    const from = startBefore(text, matchesIn(text, query).next().value?.start ?? 0);
    const excerpt = (from > 0 ? "…" : "") + text.slice(from, from + maxChars).toWellFormed();
    const edges = [0];

    for (const { start, end } of matchesIn(excerpt, query)) if (start >= (edges.at(-1) ?? 0)) edges.push(start, end);

    return edges.map((edge, index) => excerpt.slice(edge, edges[index + 1]));
  }

  return <span>{parts().map((part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part))}</span>;
}

/** Where an excerpt begins: a little before its first hit, at the start of a word if there is one. */
function startBefore(text: string, hit: number): number {
  const earliest = hit - charsBeforeHit;

  return earliest <= 0 ? 0 : earliest + text.slice(earliest, hit).search(/\s/) + 1;
}
