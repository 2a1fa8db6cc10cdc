import { sql } from "drizzle-orm";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { PageWindow } from "../store/paging.ts";
import type { Reader, Transaction } from "../store/transaction.ts";

/** The FTS5 tables. Each has a row's id, the trigrams of what `indexText` makes of its text, and nothing else. */
export type SearchIndex = "message_search" | "room_search" | "task_search";

// Both are control characters, which `wordsOf` takes out of texts and queries alike.
const GAP = "\x1f";
const SCOPE_MARK = "\x1e";

const TRIGRAM_CHARS = 3;

/** Accents and vowel points that writers often leave out, and the dots of “ё”. Elsewhere a mark makes another letter. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}еЕ])\p{M}+/gu;

/** Normalizing sorts the marks on a letter in quadratic time. No script needs more than 30. */
const PILED_MARKS = /([\p{M}ﾞﾟ]{30})[\p{M}ﾞﾟ]+/gu;

/**
 * Trigrams match inside words and in scripts without spaces, but nothing under three characters. So each word is
 * also indexed with a gap around every character: “·a·b·” has the trigrams “·a·” and “a·b”, for “a” and “ab”.
 * The scope, such as a message's room, is one more term, so that narrowing a search is the index's work too.
 */
export function indexText(tx: Transaction, index: SearchIndex, id: number, text: string, scopeId?: number): void {
  const words = wordsOf(text);
  const spread = words.map((word) => ["", ...word, ""].join(GAP));
  const terms = [...words, ...spread, ...(scopeId === undefined ? [] : [scopeTerm(scopeId)])];

  tx.db.run(
    sql`insert or replace into ${sql.identifier(index)} (rowid, body) values (cast(${id} as integer), ${terms.join(" ")})`,
  );
}

export function isIndexed({ db }: Reader, index: SearchIndex, id: number): boolean {
  return db.get(sql`select rowid from ${sql.identifier(index)} where rowid = cast(${id} as integer)`) !== undefined;
}

export interface Search {
  /** Words or parts of words, which must all be there. No character is an operator. */
  query: string;
  /** Any of these. Left out, every scope. */
  scopeIds?: readonly number[];
}

/** One page of the rows that match, in the window's order of travel and with one more if there is one. */
export function findIds({ db }: Reader, index: SearchIndex, { query, scopeIds }: Search, window: PageWindow): number[] {
  const terms = wordsOf(requireText("query", query, limits.maxSearchChars)).map((word) => phrase(termFor(word)));
  if (terms.length === 0 || scopeIds?.length === 0) return [];
  if (scopeIds) terms.push(`(${scopeIds.map((id) => phrase(scopeTerm(id))).join(" OR ")})`);

  // Numbers bind as REAL, and FTS5 seeks only to an integer.
  const rows = db.all<{ id: number }>(sql`
    select rowid as id from ${sql.identifier(index)}
    where body match ${terms.join(" AND ")}
      and rowid > cast(${window.after ?? 0} as integer)
      and rowid < cast(${window.before ?? Number.MAX_SAFE_INTEGER} as integer)
    order by rowid ${window.fromEnd ? sql`desc` : sql`asc`}
    limit ${window.size + 1}`);

  return rows.map(({ id }) => id);
}

/** The distinct words, without their case, width or optional marks. The web client marks its hits by the same rule. */
function wordsOf(text: string): string[] {
  const folded = text
    .replace(PILED_MARKS, "$1")
    .normalize("NFKD")
    .replace(OPTIONAL_MARKS, "")
    .normalize("NFC")
    .toUpperCase()
    .toLowerCase();

  return [...new Set(folded.match(/[^\s\p{Cc}]+/gu))];
}

function termFor(word: string): string {
  const characters = [...word];
  if (characters.length >= TRIGRAM_CHARS) return word;

  return characters.length === 1 ? `${GAP}${word}${GAP}` : characters.join(GAP);
}

function scopeTerm(id: number): string {
  return `${SCOPE_MARK}${id}${SCOPE_MARK}`;
}

function phrase(term: string): string {
  return `"${term.replaceAll('"', '""')}"`;
}
