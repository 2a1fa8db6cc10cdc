const MAX_TITLE_CHARS = 72;

/** A text's first line, cut at a word if it is long. */
export function titleOf(text: string, maxChars: number = MAX_TITLE_CHARS): string {
  const [firstLine = ""] = text.trim().split(/[\r\n]/, 1);
  const characters = [...firstLine.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  if (characters.length <= maxChars) return characters.join("");

  return `${characters
    .slice(0, maxChars - 1)
    .join("")
    .replace(/ \S{0,20}$/, "")}…`;
}
