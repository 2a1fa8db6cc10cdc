import type { Token } from "markdown-it";
import { labelPattern } from "./labels.ts";
import { parser } from "./parser.ts";

/** A few whole blocks of a text, which are drawn together. */
export interface Section {
  html: string;
  /** As it was written. */
  source: string;
}

/** A section ends with the first block that takes it to this many lines. */
const SECTION_LINES = 16;

/** Text that is added at the end leaves the earlier sections as they are. `labels` are words to set off. */
export function sectionsOf(text: string, labels: string[] = []): Section[] {
  const environment = { labels: labels.length > 0 ? labelPattern(labels) : undefined };
  const lines = text.split(/\r\n?|\n/);
  const groups: { line: number; tokens: Token[] }[] = [];

  for (const token of parser.parse(text, environment)) {
    const line = token.level === 0 ? token.map?.[0] : undefined;
    const last = groups.at(-1);

    // A block's tag is followed by a line break, which would be a node of its own.
    token.block = false;

    if (last && (line === undefined || line - last.line < SECTION_LINES)) last.tokens.push(token);
    else groups.push({ line: line ?? 0, tokens: [token] });
  }

  return groups.map(({ line, tokens }, index) => ({
    html: parser.renderer.render(tokens, parser.options, environment),
    source: lines.slice(line, groups[index + 1]?.line).join("\n"),
  }));
}
