export interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** Finds whole lines that differ from the old text only in whitespace. It stops at two, since one is all that will do. */
export function looseMatches(text: string, oldText: string, newText: string): Replacement[] {
  if (oldText.trim() === "") {
    return [];
  }

  const lines = text.split("\n");
  const oldLines = oldText.replace(/\n$/, "").split("\n");
  const haystack = squeezed(lines);
  const needle = squeezed(oldLines);
  const first = haystack.indexOf(needle);
  const positions = first === -1 ? [] : [first, haystack.indexOf(needle, first + 1)].filter((index) => index !== -1);

  return positions.map((position) => {
    const firstLine = haystack.slice(0, position).split("\n").length - 1;
    const matched = lines.slice(firstLine, firstLine + oldLines.length);
    const start = lines.slice(0, firstLine).reduce((length, line) => length + line.length + 1, 0);
    const end = start + matched.join("\n").length + (oldText.endsWith("\n") ? 1 : 0);

    return { start, end: Math.min(end, text.length), text: fitted(newText, oldLines, matched) };
  });
}

function squeezed(lines: string[]): string {
  return `\n${lines.map((line) => line.trim().replace(/\s+/g, " ")).join("\n")}\n`;
}

/** Gives the new text the file's whitespace: unchanged lines as they were, and others indented to suit. */
function fitted(newText: string, oldLines: string[], fileLines: string[]): string {
  const unchanged = new Map<string, string[]>();
  const indents = new Map<string, string>();

  // Backwards, so that the first line's indentation wins and equal lines pop in order.
  for (const [index, oldLine] of [...oldLines.entries()].reverse()) {
    const fileLine = fileLines[index] ?? "";
    const equalLines = unchanged.get(oldLine) ?? [];

    equalLines.push(fileLine);
    unchanged.set(oldLine, equalLines);

    if (oldLine.trim()) {
      indents.set(indentOf(oldLine), indentOf(fileLine));
    }
  }

  const deepestFirst = [...indents].sort(([one], [other]) => other.length - one.length);

  function reindented(line: string): string {
    const [from, to] = deepestFirst.find(([indent]) => line.startsWith(indent)) ?? ["", ""];

    return line.trim() ? to + line.slice(from.length) : line;
  }

  return newText.replace(/[^\n]*\n|[^\n]+/g, (piece) => {
    const line = piece.replace(/\n$/, "");

    return (unchanged.get(line)?.pop() ?? reindented(line)) + piece.slice(line.length);
  });
}

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}
