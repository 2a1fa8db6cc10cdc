import { plainText } from "../markdown/plain-text.ts";
import { fold } from "./matches.ts";

/** A message without Markdown's marks, unless a word of the query is among them, as in a link's address. */
export function hitText(body: string, query: string): string {
  const plain = plainText(body);
  const folded = fold(plain);
  const words = fold(query).split(/\s+/);

  return words.every((word) => folded.includes(word)) ? plain : body;
}
