import highlighter from "highlight.js/lib/common";
import "./highlight.css";

export { highlighter };

// Colouring more would freeze the page: grammars take quadratic time in a long line, or a long run without punctuation.
const MAX_CHARS = 200_000;
const MAX_LINE_CHARS = 2000;
const MAX_RUN_CHARS = 1000;

highlighter.addPlugin({
  "before:highlight"(request) {
    if (!isQuickToColour(request.code)) request.language = "plaintext";
  },
});

function isQuickToColour(code: string): boolean {
  const allWithin = (pattern: RegExp, maxChars: number) =>
    (code.match(pattern) ?? []).every(({ length }) => length <= maxChars);

  return code.length <= MAX_CHARS && allWithin(/.+/g, MAX_LINE_CHARS) && allWithin(/[\w\s]+/g, MAX_RUN_CHARS);
}

export function highlightBlock(block: HTMLElement): void {
  const language = block.className.replace("language-", "");
  if (!highlighter.getLanguage(language)) return;

  block.innerHTML = highlighter.highlight(block.textContent, { language, ignoreIllegals: true }).value;
}
