import { printable } from "./escapes.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\u001b[K";

/** The clock on a terminal's last line. There is one, as there is one terminal. */
const clock: { timer?: NodeJS.Timeout; held: boolean; drawn: boolean } = { held: false, drawn: false };

/** Progress and errors go to standard error, which leaves standard output to the result. */
export function say(text: string): void {
  erase();
  process.stderr.write(`${printable(text)}\n`);
}

export function print(text: string): void {
  erase();
  if (text !== "") process.stdout.write(`${printable(text)}\n`);
}

/** One line. It parses to the same value, since the escapes of `printable` are JSON's own. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function printResult(result: unknown, asJson: boolean | undefined, text: string): void {
  if (asJson) printJson(result);
  else print(text);
}

/** Says what goes on now. On a terminal, a spinner and a clock then run below the last line. */
export function showProgress(text: string): void {
  endProgress();
  say(text);

  if (process.stderr.isTTY && process.env.TERM !== "dumb")
    clock.timer = setInterval(draw, FRAME_MS, Date.now()).unref();
}

export function endProgress(): void {
  clearInterval(clock.timer);
  erase();
}

/** Keeps the clock off the screen while the user types. */
export function holdProgress<Result>(converse: () => Promise<Result>): Promise<Result> {
  erase();
  clock.held = true;

  return converse().finally(() => {
    clock.held = false;
  });
}

/** A closed terminal or pipe must not end the process before it has stopped what it started. */
export function outliveTerminal(): void {
  for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on("error", () => {});
}

function draw(since: number): void {
  if (clock.held) return;

  const elapsedMs = Date.now() - since;
  const seconds = Math.floor(elapsedMs / 1000);
  const frame = SPINNER[Math.floor(elapsedMs / FRAME_MS) % SPINNER.length];

  process.stderr.write(`${ERASE_LINE}  ${frame} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  clock.drawn = true;
}

function erase(): void {
  if (clock.drawn) process.stderr.write(ERASE_LINE);
  clock.drawn = false;
}
