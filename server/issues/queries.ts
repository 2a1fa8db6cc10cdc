import { and, count, eq, or, type SQL, sql } from "drizzle-orm";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { issueComments, issueMessages, issues } from "../tables/issues.ts";

/** The trigram index cannot find anything shorter. */
const MIN_INDEXED_CHARS = 3;

/** The condition on `issues` for those with every word of a query in their title, body, comments or number. */
export function issuesMatching(query: string): SQL | undefined {
  const words = requireText("query", query, limits.maxSearchChars).trim().split(/\s+/);

  return and(
    ...words.map((word) => {
      const number = /^#?(\d{1,9})$/.exec(word)?.[1];
      const inText = [...word].length >= MIN_INDEXED_CHARS ? inIndex(word) : inRows(word);

      return or(inText, number === undefined ? undefined : eq(issues.number, Number(number)));
    }),
  );
}

function inIndex(word: string): SQL {
  const phrase = `"${word.replaceAll('"', '""')}"`;

  return sql`${issues.id} in (select issue_id from issue_search where issue_search match ${phrase})`;
}

function inRows(word: string): SQL {
  return sql`(instr(lower(${issues.title} || ' ' || ${issues.body}), lower(${word})) > 0 or exists (
    select 1 from issue_comments where issue_id = ${issues.id} and instr(lower(issue_comments.body), lower(${word})) > 0))`;
}

export function countComments({ db }: Reader, issueIds: number[]): Map<number, number> {
  const rows = db
    .select({ issueId: issueComments.issueId, total: count() })
    .from(issueComments)
    .where(among(issueComments.issueId, issueIds))
    .groupBy(issueComments.issueId)
    .all();

  return new Map(rows.map(({ issueId, total }) => [issueId, total]));
}

/** For each of these messages that tells of an issue, which issue. */
export function issueLinks({ db }: Reader, messageIds: number[]): Map<number, number> {
  const links = db.select().from(issueMessages).where(among(issueMessages.messageId, messageIds)).all();

  return new Map(links.map(({ messageId, issueId }) => [messageId, issueId]));
}
