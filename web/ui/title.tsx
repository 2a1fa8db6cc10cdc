import MarkdownIt, { type Token } from "markdown-it";
import type { JSX } from "solid-js";
import styles from "./title.module.css";

/** A title also heads a commit, so it is not Markdown: only its `code spans` are read. */
const codeSpans = new MarkdownIt("zero").enable("backticks");

function piecesOf(title: string): Token[] {
  return codeSpans.parseInline(title, {})[0]?.children ?? [];
}

/** The title of a request, a task, an issue or a pull request. */
export function Title(props: { text: string }): JSX.Element {
  const shown = ({ type, content }: Token) =>
    type === "code_inline" ? <code class={styles.code}>{content}</code> : content;

  return <>{piecesOf(props.text).map(shown)}</>;
}

/** For a label or a tooltip, where only a string fits. */
export function plainTitle(title: string): string {
  return piecesOf(title)
    .map(({ content }) => content)
    .join("");
}
