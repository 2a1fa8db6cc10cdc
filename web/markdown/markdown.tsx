import MarkdownIt from "markdown-it";
import { createEffect, type JSX } from "solid-js";
import styles from "./markdown.module.css";

// Raw HTML stays text. Images are off, since loading one would tell its host that the message was read.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable("image");

// Without this, a file name such as README.md would become a link.
parser.linkify.set({ fuzzyLink: false });
parser.validateLink = (url) => /^(https?|mailto):/i.test(url);
parser.renderer.rules.link_open = (tokens, index, options, _environment, renderer) => {
  tokens[index]?.attrSet("target", "_blank");
  tokens[index]?.attrSet("rel", "noopener noreferrer");

  return renderer.renderToken(tokens, index, options);
};

/** Text from a user or a model. While it is `streaming`, code is left uncoloured. */
export function Markdown(props: { text: string; streaming?: boolean }): JSX.Element {
  const element = (<div class={styles.prose} innerHTML={parser.render(props.text)} />) as HTMLElement;

  createEffect(() => {
    if (props.streaming || !props.text) return;

    const blocks = element.querySelectorAll<HTMLElement>('code[class^="language-"]');
    if (blocks.length > 0) void import("./highlight.ts").then(({ highlightBlock }) => blocks.forEach(highlightBlock));
  });

  return element;
}
