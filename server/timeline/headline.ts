import { limits } from "../limits.ts";

/** A text's first line, cut short if it is long. */
export function headline(text: string): string {
  const [first = ""] = text.trim().split(/[\r\n]/, 1);

  return first.length <= limits.maxHeadlineChars
    ? first.trimEnd()
    : `${first.slice(0, limits.maxHeadlineChars - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
