const ASSIGNMENT = /(?<![\w-])([A-Za-z_]\w*)=(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|])+/g;

/** An agent's command as it may be recorded. A variable that it sets may hold a key, and receipts go into Git. */
export function shownCommand(command: string): string {
  return command.replace(ASSIGNMENT, "$1=…");
}
