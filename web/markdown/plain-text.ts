import type { Token } from "markdown-it";
import { parser } from "./parser.ts";

/** The words that Markdown shows, without its marks, for an excerpt of one line. */
export function plainText(markdown: string): string {
  return parser
    .parse(markdown, {})
    .map(({ children, content }) => children?.map(wordsOf).join("") ?? content)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
}

function wordsOf({ type, content }: Token): string {
  return type.endsWith("break") ? " " : content;
}
