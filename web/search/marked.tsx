import type { JSX } from "solid-js";
import { escapePattern } from "../markdown/labels.ts";

const charsBeforeHit = 40;
const maxChars = 300;

/** The part of a text in which a query's words begin, with those words marked. */
export function Marked(props: { text: string; query: string }): JSX.Element {
  function parts(): string[] {
    const words = new RegExp(`(${props.query.split(/\s+/).map(escapePattern).join("|")})`, "iu");
    const start = Math.max(0, props.text.search(words) - charsBeforeHit);
    const excerpt = props.text.slice(start, start + maxChars).toWellFormed();

    return (start > 0 ? `…${excerpt}` : excerpt).split(words);
  }

  return <span>{parts().map((part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part))}</span>;
}
