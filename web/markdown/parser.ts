import MarkdownIt from "markdown-it";
import { keepDunders } from "./dunders.ts";
import styles from "./markdown.module.css";
import { keepInProportion } from "./proportion.ts";

/** Raw HTML stays text. Images are off, since loading one would tell its host that the message was read. */
export const parser = new MarkdownIt({ html: false, linkify: true, breaks: true })
  .disable("image")
  .use(keepDunders)
  .use(keepInProportion);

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

const MAX_TERM_CHARS = 20;

parser.renderer.rules.td_open = (tokens, index, options, _environment, renderer) => {
  if ((tokens[index + 1]?.content.length ?? 0) > MAX_TERM_CHARS) tokens[index]?.attrSet("data-prose", "");

  return renderer.renderToken(tokens, index, options);
};

const renderFence = parser.renderer.rules.fence;
parser.renderer.rules.fence = (...rule) => {
  // Plain HTTP other than localhost has no clipboard.
  const button = navigator.clipboard ? `<button type="button" aria-label="Copy the code"></button>` : "";

  return `<div class="${styles.block}">${renderFence?.(...rule).trimEnd()}${button}</div>`;
};
