import { readable } from "../agents/tools/output-ends.ts";
import { limits } from "../limits.ts";
import { readLog } from "../runs/run-log.ts";

/** Room for the notes that go with the output. */
const MAX_BYTES = limits.maxToolOutputChars - 800;
const MAX_LINES = limits.maxToolOutputLines - 10;

/** The start and the end of a command's output, where it says what it does and how it went. */
export function savedEnds(path: string, id: string): { text: string; isWhole: boolean } {
  const whole = slice(path, 0, 1);
  if (whole.nextOffset >= whole.totalBytes) return { text: readable(whole.text), isWhole: true };

  const start = slice(path, 0, 0.5);
  const from = Math.max(start.nextOffset, start.totalBytes - MAX_BYTES / 2);
  const rest = readLog(path, from, MAX_BYTES / 2)?.text ?? "";
  const end = rest
    .split("\n")
    .slice(-MAX_LINES / 2)
    .join("\n")
    .replace(/^\uFFFD+/, "");
  const omitted = start.totalBytes - start.nextOffset - Buffer.byteLength(end);
  const note = `[${omitted} bytes left out. Read them with command_output, id ${id}, offset ${start.nextOffset}.]`;

  return { text: [readable(start.text), note, readable(end)].join("\n"), isWhole: false };
}

/** As much as a model may be shown from an offset on, and how to go on from there. */
export function outputFrom(path: string, offset: number, isRunning: boolean): string {
  const { text, nextOffset, totalBytes } = slice(path, offset, 1);
  const hasMore = nextOffset < totalBytes;
  const note = hasMore
    ? `[There is more. Call again with offset ${nextOffset}.]`
    : isRunning && `[Still running. For what it prints next, call again with offset ${nextOffset}.]`;

  return [readable(text), note].filter(Boolean).join("\n") || "[It has ended, and printed nothing more.]";
}

function slice(path: string, offset: number, share: number): { text: string; nextOffset: number; totalBytes: number } {
  const read = readLog(path, offset, MAX_BYTES * share) ?? { text: "", offset, nextOffset: offset, totalBytes: 0 };
  const lines = read.text.split("\n");
  if (lines.length <= MAX_LINES * share) return read;

  const text = `${lines.slice(0, MAX_LINES * share).join("\n")}\n`;

  return { ...read, text, nextOffset: read.offset + Buffer.byteLength(text) };
}
