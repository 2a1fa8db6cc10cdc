import { limits } from "../limits.ts";
import { findIds } from "../rooms/search-index.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Message, messages } from "../tables/messages.ts";
import { bytesOf } from "./bytes.ts";
import { type MessageExcerpt, messageExcerpts } from "./history.ts";

const SEARCHED_CHARS = 2000;
const MAX_TERMS = 12;
const HITS_PER_TERM = 50;
/** In bytes, so that it passes over “the” and keeps a Chinese word of two characters. */
const MIN_WORD_BYTES = 4;

const words = new Intl.Segmenter(undefined, { granularity: "word" });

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

/** The longest words, which tend to say the most. */
function termsOf(body: string): string[] {
  const terms = [...words.segment(body.slice(0, SEARCHED_CHARS).toLowerCase())]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment)
    .filter((word) => bytesOf(word) >= MIN_WORD_BYTES && word.length <= limits.maxSearchChars);

  return [...new Set(terms)].sort((a, b) => bytesOf(b) - bytesOf(a)).slice(0, MAX_TERMS);
}
