import type { JSX } from "solid-js";
import { matchesIn } from "./matches.ts";

const charsBeforeHit = 40;
const maxChars = 300;

/** The part of a text in which a query's words begin, with those words marked. */
export function Marked(props: { text: string; query: string }): JSX.Element {
  function parts(): string[] {
    const first = matchesIn(props.text, props.query).next().value;
    const from = Math.max(0, (first?.start ?? 0) - charsBeforeHit);
    const excerpt = (from > 0 ? "…" : "") + props.text.slice(from, from + maxChars).toWellFormed();
    const edges = [0];

    for (const { start, end } of matchesIn(excerpt, props.query))
      if (start >= (edges.at(-1) ?? 0)) edges.push(start, end);

    return edges.map((edge, index) => excerpt.slice(edge, edges[index + 1]));
  }

  return <span>{parts().map((part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part))}</span>;
}
