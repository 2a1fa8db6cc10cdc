import { limits } from "../limits.ts";
import { findIds } from "../rooms/search-index.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Message, messages } from "../tables/messages.ts";
import { bytesOf } from "./bytes.ts";
import { type MessageExcerpt, messageExcerpts } from "./history.ts";

const SEARCHED_CHARS = 2000;
const MAX_TERMS = 16;
const HITS_PER_TERM = 50;
/** In bytes, so that it passes over “the” and keeps a Chinese word of two characters. */
const MIN_WORD_BYTES = 4;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;

/** Older messages of the same room that share words with this one, best first. A rare word counts for more. */
export function relatedExcerpts(reader: Reader, { roomId, body }: Message, beforeId: number): MessageExcerpt[] {
  const window = { after: null, before: beforeId, size: HITS_PER_TERM, fromEnd: true };
  const scores = new Map<number, number>();

  for (const query of termsOf(body)) {
    const hits = findIds(reader, "message_search", { query, scopeIds: [roomId] }, window);

    for (const id of hits) scores.set(id, (scores.get(id) ?? 0) + 1 / hits.length);
  }

  const best = [...scores]
    .sort(([id, score], [otherId, otherScore]) => otherScore - score || otherId - id)
    .slice(0, limits.maxRelatedMessages)
    .map(([id]) => id);

  return messageExcerpts(reader, "RELATED", among(messages.id, best)).sort(
    (a, b) => best.indexOf(a.messageId) - best.indexOf(b.messageId),
  );
}

/** The longest words, which tend to say the most. Scripts without spaces go by pairs of characters. */
function termsOf(body: string): string[] {
  const text = body.slice(0, SEARCHED_CHARS).toLowerCase();
  const words = text.replace(UNSPACED, " ").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  const pairs = (text.match(UNSPACED) ?? []).flatMap(([...characters]) =>
    characters.slice(1).map((second, index) => characters[index] + second),
  );

  return [...new Set([...words, ...pairs])]
    .filter((term) => bytesOf(term) >= MIN_WORD_BYTES && term.length <= limits.maxSearchChars)
    .sort((a, b) => bytesOf(b) - bytesOf(a))
    .slice(0, MAX_TERMS);
}
