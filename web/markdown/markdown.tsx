import MarkdownIt from "markdown-it";
import { createEffect, createMemo, type JSX } from "solid-js";
import { labelPattern } from "./labels.ts";
import styles from "./markdown.module.css";
import { keepInProportion } from "./proportion.ts";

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

  return `<div class="${styles.block}">${renderFence?.(...rule)}${button}</div>`;
};

async function copyCode({ target }: MouseEvent): Promise<void> {
  if (!(target instanceof HTMLButtonElement)) return;

  await navigator.clipboard.writeText(target.previousElementSibling?.textContent ?? "");
  target.dataset.copied = "";
  target.addEventListener("blur", () => delete target.dataset.copied, { once: true });
}

interface MarkdownProps {
  text: string;
  streaming?: boolean;
  /** Words to set off, such as “@Developer”. */
  labels?: string[];
}

/** Text from a user or a model. While it is `streaming`, code is left uncoloured. */
export function Markdown(props: MarkdownProps): JSX.Element {
  // A memo, so that an update that changes no word keeps the elements, and with them the user's selection.
  const html = createMemo(() =>
    parser.render(props.text, { labels: props.labels?.length ? labelPattern(props.labels) : undefined }),
  );
  const element = (<div class={styles.prose} innerHTML={html()} />) as HTMLElement;
  element.addEventListener("click", copyCode);

  const isStreaming = createMemo(() => props.streaming);
  createEffect(() => {
    if (isStreaming() || !html()) return;

    const blocks = element.querySelectorAll<HTMLElement>('code[class^="language-"]');
    if (blocks.length > 0) void import("./highlight.ts").then(({ highlightBlock }) => blocks.forEach(highlightBlock));
  });

  return element;
}
