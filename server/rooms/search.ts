import { and, eq, type SQL, sql } from "drizzle-orm";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { messages } from "../tables/messages.ts";

/** The trigram index cannot find anything shorter. */
const MIN_INDEXED_CHARS = 3;

/** The condition on `messages` for those that hold every word of a query. No character is an operator. */
export function messagesMatching(query: string, roomId: number | null): SQL | undefined {
  const words = requireText("query", query, limits.maxSearchChars).trim().split(/\s+/);
  const isIndexed = (word: string) => [...word].length >= MIN_INDEXED_CHARS;
  const phrases = words.filter(isIndexed).map((word) => `"${word.replaceAll('"', '""')}"`);

  return and(
    roomId === null ? undefined : eq(messages.roomId, roomId),
    phrases.length === 0
      ? undefined
      : sql`${messages.id} in (select rowid from message_search where message_search match ${phrases.join(" ")})`,
    ...words.filter((word) => !isIndexed(word)).map((word) => sql`instr(lower(${messages.body}), lower(${word})) > 0`),
  );
}
