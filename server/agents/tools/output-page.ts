import { limits } from "../../limits.ts";

/** Room for the note that ends a page. */
const NOTE_CHARS = 200;

/** One page of a tool's output. It takes lines from the first, and says how to ask for those that do not fit. */
export interface OutputPage {
  /** False once the page is full. */
  add(line: string): boolean;
  text(whenEmpty: string): string;
}

export function outputPage(offset = 1, limit: number = limits.maxToolOutputLines): OutputPage {
  const lines: string[] = [];
  let charsLeft = limits.maxToolOutputChars - NOTE_CHARS;
  let skipped = 0;
  let hasMore = false;

  return {
    add(line) {
      if (skipped < offset - 1) {
        skipped += 1;

        return true;
      }

      hasMore ||= lines.length >= Math.min(limit, limits.maxToolOutputLines);
      hasMore ||= lines.length > 0 && line.length > charsLeft;

      if (!hasMore) {
        lines.push(shortened(line, charsLeft));
        charsLeft -= line.length + 1;
      }

      return !hasMore;
    },

    text(whenEmpty) {
      if (lines.length === 0) {
        return skipped === 0 ? whenEmpty : `There is nothing at offset ${offset}: the last line is ${skipped}.`;
      }

      return lines.join("\n") + (hasMore ? `\n[There is more. Call again with offset ${offset + lines.length}.]` : "");
    },
  };
}

export function shortened(line: string, maxChars: number): string {
  return line.length <= maxChars
    ? line
    : `${line.slice(0, maxChars).toWellFormed()}[${line.length - maxChars} more characters on this line]`;
}
