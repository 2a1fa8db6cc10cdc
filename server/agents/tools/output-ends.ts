import { stripVTControlCharacters } from "node:util";
import { limits } from "../../limits.ts";

/** Room for the note in the middle and the exit code. */
const NOTE_CHARS = 400;
const NOTE_LINES = 4;

/** Keeps the start and the end of output of any size, where a command says what it does and how it went. */
export function outputEnds(): { add(text: string): void; text(): string } {
  const endChars = Math.floor((limits.maxToolOutputChars - NOTE_CHARS) / 2);
  const endLines = Math.floor((limits.maxToolOutputLines - NOTE_LINES) / 2);
  let head = "";
  let tail = "";
  let totalChars = 0;

  return {
    add(text) {
      const headRoom = endChars - head.length;

      head += text.slice(0, headRoom);
      tail = (tail + text.slice(headRoom)).slice(-endChars);
      totalChars += text.length;
    },

    text() {
      const kept = head + tail;

      if (kept.length === totalChars && kept.split("\n").length <= 2 * endLines) {
        return readable(kept);
      }

      const start = head.split("\n").slice(0, endLines).join("\n");
      const rest = kept.length === totalChars ? kept.slice(start.length).slice(-endChars) : tail;
      const end = rest.split("\n").slice(-endLines).join("\n");
      const omitted = totalChars - start.length - end.length;

      return readable(`${start}\n[${omitted} characters left out. To see them, filter the output.]\n${end}`);
    },
  };
}

/** Providers refuse NUL and half a surrogate pair, and escape codes only cost tokens. */
export function readable(text: string): string {
  return stripVTControlCharacters(text).replaceAll("\0", "\uFFFD").toWellFormed().trimEnd();
}
