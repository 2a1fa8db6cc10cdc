const maxLines = 60;
const maxChars = 6000;
const shortestCutLine = 500;

/** The beginning of a text that would otherwise fill the room, or undefined if it is short. */
export function foldedText(text: string): string | undefined {
  const lines = text.slice(0, maxChars).split("\n", maxLines);
  const { length } = lines.join("\n");
  if (length >= text.trimEnd().length) return undefined;

  // An ellipsis after a whole line, or a scrap of one, could make a table's row or undo the end of a code block.
  if (text[length] === "\n") return lines.join("\n");

  const cutLine = lines.pop() ?? "";

  return (cutLine.length < shortestCutLine ? lines : [...lines, `${cutLine.toWellFormed()}…`]).join("\n");
}
