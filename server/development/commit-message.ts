import { stripVTControlCharacters } from "node:util";
import { titleOf } from "../rooms/title.ts";
import type { Task } from "../tables/tasks.ts";

const MAX_SUBJECT_CHARS = 72;
const MIN_SUBJECT_WORDS = 3;

/** The developer's reply when it is written as a commit message; otherwise the task's title above it. */
export function commitMessage({ title, summary, number }: Pick<Task, "title" | "summary" | "number">): string {
  const text = stripVTControlCharacters(summary ?? "")
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .trim();
  const [first = "", second = ""] = text.split("\n", 2);
  const isSubject =
    first.length <= MAX_SUBJECT_CHARS &&
    second.trim() === "" &&
    first.split(" ").length >= MIN_SUBJECT_WORDS &&
    /^\p{L}.*[^.:!?]$/u.test(first);

  return [isSubject ? null : titleOf(title, MAX_SUBJECT_CHARS), text, `Wardroom-Task: ${number}`]
    .filter(Boolean)
    .join("\n\n");
}
