import { sql } from "drizzle-orm";
import { limits } from "../limits.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Message, messages } from "../tables/messages.ts";
import { type MessageExcerpt, messageExcerpts } from "./history.ts";

const SEARCHED_CHARS = 2000;
const MAX_TERMS = 12;
const MIN_WORD_CHARS = 4;
/** Hits that are looked at for one term, in all rooms. This keeps a common word cheap in a large workspace. */
const SCANNED_HITS = 1000;

const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]+/gu;

/** Older messages of the same room that share words with this one, best first. A rare word counts for more. */
export function relatedExcerpts(reader: Reader, { roomId, body }: Message, beforeId: number): MessageExcerpt[] {
  const scores = new Map<number, number>();

  for (const term of termsOf(body)) {
    const hits = reader.db.all<{ id: number }>(sql`
      select messages.id from (
        select rowid from message_search
        where message_search match ${`"${term}"`} and rowid < cast(${beforeId} as integer)
        order by rowid desc limit ${SCANNED_HITS}
      ) hit cross join messages on messages.id = hit.rowid
      where messages.room_id = ${roomId}`);

    for (const { id } of hits) scores.set(id, (scores.get(id) ?? 0) + 1 / hits.length);
  }

  const best = [...scores]
    .sort(([id, score], [otherId, otherScore]) => otherScore - score || otherId - id)
    .slice(0, limits.maxRelatedMessages)
    .map(([id]) => id);

  return messageExcerpts(reader, "RELATED", among(messages.id, best)).sort(
    (a, b) => best.indexOf(a.messageId) - best.indexOf(b.messageId),
  );
}

/** The longest words. Scripts without spaces go by threes of characters, which is what the index holds. */
function termsOf(body: string): string[] {
  const text = body.slice(0, SEARCHED_CHARS).toLowerCase();
  const words = (text.replace(UNSPACED, " ").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).filter(
    ({ length }) => length >= MIN_WORD_CHARS,
  );
  const trigrams = (text.match(UNSPACED) ?? []).flatMap((run) => {
    const characters = [...run];
    return characters.slice(2).map((_last, index) => characters.slice(index, index + 3).join(""));
  });

  return [...new Set([...words, ...trigrams])].sort((a, b) => b.length - a.length).slice(0, MAX_TERMS);
}
