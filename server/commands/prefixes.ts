import { posix } from "node:path";
import { limits } from "../limits.ts";

/**
 * One word that the shell neither splits, substitutes nor redirects: plain characters, single quotes, or double quotes
 * with nothing live in them. Naming what is safe leaves no way of chaining to be forgotten.
 */
const WORD = /(?:[\p{L}\p{N}_@%+=:,./*?~^-]|'[^'\p{C}]*'|"[^"$`\\!\p{C}]*")+/gu;

/** Their arguments are another command, so a rule for one would cover anything. */
const LAUNCHERS =
  /^((ba|da|z|k|fi)?sh|eval|exec|command|builtin|source|\.|trap|env|sudo|doas|xargs|find|time|timeout|nohup|nice|watch|ssh)$/;

/** After these, the next word says what runs. */
const RUNNING_VERBS = ["run", "run-script", "exec", "dlx", "x", "-m"];

/** The start of a command that names what it does, such as `npm test`. Null where no rule could be safe. */
export function prefixOf(command: string): string | null {
  const words = wordsOf(command);
  const [program = "", second = ""] = words ?? [];
  if (!words || !/^[\w./+-]+$/.test(program) || LAUNCHERS.test(posix.basename(program))) return null;

  const length = RUNNING_VERBS.includes(second) ? 3 : 2;
  const naming = words.slice(0, length);

  // An option names nothing, so such a command is taken whole.
  const prefix = (naming.at(-1)?.startsWith("-") ? words : naming).join(" ");

  return prefix.length <= limits.maxNameChars ? prefix : null;
}

export function isCovered(command: string, prefixes: readonly string[]): boolean {
  const words = wordsOf(command);

  return words !== null && prefixes.some((prefix) => wordsOf(prefix)?.every((word, index) => word === words[index]));
}

/** Null unless it is one simple command. */
function wordsOf(command: string): string[] | null {
  return /^ *$/.test(command.replace(WORD, "")) ? command.match(WORD) : null;
}
