import { appendFileSync } from "node:fs";
import { type Logger, pino } from "pino";

/** The server's own log. It is written to when things go wrong, so a full disk must not make it throw. */
export function openServerLog(path: string): Logger {
  function write(line: string): void {
    try {
      appendFileSync(path, line, { mode: 0o600 });
    } catch {
      process.stderr.write(line);
    }
  }

  return pino({ base: null }, { write });
}
