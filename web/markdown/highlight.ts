import highlighter from "highlight.js/lib/common";
import "./highlight.css";

export { highlighter };

export function highlightBlock(block: HTMLElement): void {
  const language = block.className.replace("language-", "");
  if (!highlighter.getLanguage(language)) return;

  block.innerHTML = highlighter.highlight(block.textContent, { language, ignoreIllegals: true }).value;
}
