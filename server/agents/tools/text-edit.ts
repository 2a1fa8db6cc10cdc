import { limits } from "../../limits.ts";
import { FileRefusal } from "./file-access.ts";
import { looseMatches, type Replacement } from "./loose-match.ts";

export const BOM = "\uFEFF";

/** Replaces text as a model sees it, with LF and no byte-order mark, and keeps every other character as it is. */
export function editText(
  original: string,
  edit: { oldText: string; newText: string; all: boolean },
): { text: string; places: number; exact: boolean } {
  const mark = original.startsWith(BOM) ? BOM : "";
  const seen = asSeen(original);
  const oldText = asSeen(edit.oldText);
  const newText = asSeen(edit.newText);

  if (oldText === newText) {
    throw new FileRefusal("old_text and new_text are the same, so there is nothing to change.");
  }

  const exact = exactMatches(seen, oldText, newText, edit.all);
  const replacements = exact.length > 0 ? exact : looseMatches(seen, oldText, newText);

  if (replacements.length === 0) {
    throw new FileRefusal(
      "old_text was not found, and the file is unchanged. Read it again and copy the text exactly.",
    );
  }

  if (replacements.length > 1 && !(edit.all && exact.length > 0)) {
    throw new FileRefusal(
      exact.length > 0
        ? "old_text matches more than once, and the file is unchanged. Include more lines around it, or set replace_all."
        : "old_text matches more than once with whitespace ignored, and never exactly. The file is unchanged. Copy the text exactly.",
    );
  }

  if (seen.length + replacements.length * (newText.length - oldText.length) > limits.maxEditedFileBytes) {
    throw new FileRefusal(`The edit would take the file past ${limits.maxEditedFileBytes} bytes. It is unchanged.`);
  }

  const narrowest = replacements.map((replacement) => narrowed(seen, replacement));

  return {
    text: mark + splice(original.slice(mark.length), narrowest),
    places: replacements.length,
    exact: exact.length > 0,
  };
}

function asSeen(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** All matches that do not overlap, or else just enough to tell whether there is only one. */
function exactMatches(text: string, oldText: string, newText: string, all: boolean): Replacement[] {
  const matches: Replacement[] = [];
  let start = oldText ? text.indexOf(oldText) : -1;

  while (start !== -1 && (all || matches.length < 2)) {
    matches.push({ start, end: start + oldText.length, text: newText });
    start = text.indexOf(oldText, start + (all ? oldText.length : 1));
  }

  return matches;
}

/** Leaves out what is only context, which may have line endings of another kind. */
function narrowed(seen: string, { start, end, text }: Replacement): Replacement {
  const most = Math.min(end - start, text.length);
  let head = 0;
  let tail = 0;

  while (head < most && seen[start + head] === text[head]) {
    head += 1;
  }
  while (head + tail < most && seen[end - 1 - tail] === text[text.length - 1 - tail]) {
    tail += 1;
  }

  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Applies replacements, in order, whose offsets count a CRLF as one character. */
function splice(original: string, replacements: Replacement[]): string {
  const lastBreak = original.lastIndexOf("\n");
  const pieces: string[] = [];
  let seenOffset = 0;
  let offset = 0;
  let lineEnd = -1;

  function advanceTo(target: number): string {
    const from = offset;

    for (; seenOffset < target; seenOffset += 1) {
      offset += original.startsWith("\r\n", offset) ? 2 : 1;
    }

    return original.slice(from, offset);
  }

  for (const { start, end, text } of replacements) {
    pieces.push(advanceTo(start));

    // New lines end as the line that they go into does.
    if (lineEnd < offset) {
      lineEnd = offset > lastBreak ? lastBreak : original.indexOf("\n", offset);
    }

    pieces.push(original[lineEnd - 1] === "\r" ? text.replaceAll("\n", "\r\n") : text);
    advanceTo(end);
  }

  return pieces.join("") + original.slice(offset);
}
