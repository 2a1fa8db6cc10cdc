import { highlighter } from "../colours/highlighter.ts";
import "./highlight.css";

/** Colouring more would freeze the page. */
const MAX_CHARS = 200_000;

export function highlightBlock(block: HTMLElement): void {
  const language = block.className.replace("language-", "");
  if (!highlighter.getLanguage(language) || block.textContent.length > MAX_CHARS) return;

  block.innerHTML = highlighter.highlight(block.textContent, { language, ignoreIllegals: true }).value;
}
