import highlighter from "highlight.js/lib/common";

export { highlighter };

// Grammars take quadratic time in a long line, or a long run without punctuation.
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

  return allWithin(/.+/g, MAX_LINE_CHARS) && allWithin(/[\w\s]+/g, MAX_RUN_CHARS);
}
