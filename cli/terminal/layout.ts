type Cell = string | number | null;
type Line = string | false | null | undefined;

/** Text as one line, so that it cannot pass for further rows or columns. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, (gap) => (/[\t\n\r]/.test(gap) ? " " : gap)).trim();
}

/** Sets text in from the margin, where none of its lines can pass for one of the command's own. */
export function indented(text: string): string {
  return `  ${text.trimEnd().split(/\r?\n/).join("\n  ")}`;
}

/** Leaves out the lines that do not apply. */
export function lines(...parts: Line[]): string {
  return parts.filter(Boolean).join("\n");
}

/** A heading with its text, after a blank line. Nothing when there is no text. */
export function section(heading: string, text: Line): string {
  return text ? `\n${heading}\n${indented(text)}` : "";
}

/** Columns under headings on a terminal. A pipe gets tabs and no headings, for cut and awk. */
export function table(headings: string[], rows: Cell[][], whenEmpty: string): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell ?? "-"))));
  if (!process.stdout.isTTY) return cells.map((row) => row.join("\t")).join("\n");
  if (rows.length === 0) return whenEmpty;

  const all = [headings, ...cells];
  const widths = headings.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );

  return all
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
