/** Shows control and direction characters as escapes, so that a model's text cannot drive the terminal or hide itself. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu,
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
  process.stderr.write(`${printable(text)}\n`);
}

/** A command's result, as one line of JSON or as text. JSON stays valid, since the escapes are its own. */
export function printResult(result: unknown, asJson: boolean | undefined, text: string): void {
  process.stdout.write(`${printable(asJson ? JSON.stringify(result) : text)}\n`);
}

/** A closed terminal or pipe must not end the process before it has stopped what it started. */
export function outliveTerminal(): void {
  for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on("error", () => {});
}
