const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\u001b[K";

/** The last line of a terminal, which is redrawn while something goes on. There is one, as there is one terminal. */
const live: { line: { text: string; since: number } | null; timer?: NodeJS.Timeout; held: boolean; drawn: boolean } = {
  line: null,
  held: false,
  drawn: false,
};

/** Shows control and direction characters as escapes, so that a model's text cannot drive the terminal or hide itself. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** For what the user approves: every character that draws as nothing, or as a blank, is spelled out. */
export function revealed(text: string): string {
  return text.replace(
    /(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu,
    (character) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}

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

/** Says what goes on now. A terminal gets a spinner and a clock, and a pipe gets one plain line. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") {
    say(text);
    return;
  }

  endProgress();
  live.line = { text, since: Date.now() };
  live.timer = setInterval(draw, FRAME_MS).unref();
  draw();
}

/** Leaves the live line behind as a plain one, with the time that it took. */
export function endProgress(): void {
  clearInterval(live.timer);
  if (live.line) say(`${live.line.text} ${elapsed(live.line.since)}`);

  live.line = null;
}

/** Keeps the live line off the screen while the user types. */
export async function holdProgress<Result>(converse: () => Promise<Result>): Promise<Result> {
  erase();
  live.held = true;

  return converse().finally(() => {
    live.held = false;
  });
}

/** A closed terminal or pipe must not end the process before it has stopped what it started. */
export function outliveTerminal(): void {
  for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on("error", () => {});
}

function draw(): void {
  if (!live.line || live.held) return;

  const frame = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length];
  const text = printable(live.line.text.replace(/\s+/g, " "));

  // Wrapping is off meanwhile, since a line that has wrapped cannot be erased.
  process.stderr.write(`${ERASE_LINE}\u001b[?7l${frame} ${text} ${elapsed(live.line.since)}\u001b[?7h`);
  live.drawn = true;
}

function erase(): void {
  if (live.drawn) process.stderr.write(ERASE_LINE);
  live.drawn = false;
}

function elapsed(since: number): string {
  const seconds = Math.floor((Date.now() - since) / 1000);

  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
