import MarkdownIt, { type Token } from "markdown-it";
import type { JSX } from "solid-js";
import styles from "./code-spans.module.css";

const parser = new MarkdownIt("zero").enable("backticks");

function piecesOf(text: string): Token[] {
  return parser.parseInline(text, {})[0]?.children ?? [];
}

/** A title or a reason. Those also go to commits and terminals, so of Markdown only their `code spans` are read. */
export function CodeSpans(props: { text: string | null | undefined }): JSX.Element {
  const shown = ({ type, content }: Token) =>
    type === "code_inline" ? <code class={styles.code}>{content}</code> : content;

  return <>{piecesOf(props.text ?? "").map(shown)}</>;
}

/** For a label or a tooltip, where only a string fits. */
export function withoutBackticks(text: string): string {
  return piecesOf(text)
    .map(({ content }) => content)
    .join("");
}
