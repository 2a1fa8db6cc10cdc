import MarkdownIt, { type Token } from "markdown-it";
import { labelPattern } from "./labels.ts";
import styles from "./markdown.module.css";
import { keepInProportion } from "./proportion.ts";

/** A few whole blocks of a text, which are drawn together. */
export interface Section {
  html: string;
  /** As it was written. */
  source: string;
}

/** A section ends with the first block that takes it to this many lines. */
const SECTION_LINES = 16;

// Raw HTML stays text. Images are off, since loading one would tell its host that the message was read.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable("image").use(keepInProportion);

// Without this, a file name such as README.md would become a link.
parser.linkify.set({ fuzzyLink: false });
parser.validateLink = (url) => /^(https?|mailto):/i.test(url);
parser.renderer.rules.link_open = (tokens, index, options, _environment, renderer) => {
  tokens[index]?.attrSet("target", "_blank");
  tokens[index]?.attrSet("rel", "noopener noreferrer");

  return renderer.renderToken(tokens, index, options);
};

parser.renderer.rules.text = (tokens, index, _options, environment) => {
  const labels = environment?.labels as RegExp | undefined;
  const text = tokens[index]?.content ?? "";
  const parts = (labels ? text.split(labels) : [text]).map(parser.utils.escapeHtml);

  return parts.map((part, position) => (position % 2 === 1 ? `<mark>${part}</mark>` : part)).join("");
};

const renderFence = parser.renderer.rules.fence;
parser.renderer.rules.fence = (...rule) => {
  // Plain HTTP other than localhost has no clipboard.
  const button = navigator.clipboard ? `<button type="button" aria-label="Copy the code"></button>` : "";

  return `<div class="${styles.block}">${renderFence?.(...rule).trimEnd()}${button}</div>`;
};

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
