import { and, eq, gt, lt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { InvalidInputError } from "../errors.ts";
import { requireWhole } from "../input.ts";
import { limits } from "../limits.ts";
import type { KeyedTable } from "./entity.ts";
import { rowsOf } from "./rows.ts";
import type { Reader } from "./transaction.ts";

/** A slice of a list that is ordered by a rising key. */
export interface PageWindow {
  after: number | null;
  before: number | null;
  size: number;
  fromEnd: boolean;
}

export interface Page<Row> {
  rows: Row[];
  hasPrevious: boolean;
  hasNext: boolean;
}

export interface PageRequest {
  first?: number | null;
  last?: number | null;
  after: number | null;
  before: number | null;
}

export function pageWindow({ first, last, after, before }: PageRequest): PageWindow {
  if (first != null && last != null) throw new InvalidInputError("last", "Give either first or last, not both.");

  const size = requireWhole("pageSize", first ?? last ?? limits.defaultPageSize, 0, limits.maxPageSize);
  const fromEnd = last != null || (first == null && after === null && before !== null);

  return { after, before, size, fromEnd };
}

/** The rows to page: those that meet a condition, or any one of several. */
export type Filter = SQL | undefined | readonly (SQL | undefined)[];

/**
 * Narrows a filter to some values of a column, if any are given. With `in`, SQLite would walk the whole list in order
 * to find a rare value. This way each value has its own stretch of an index.
 */
export function withAnyOf(condition: SQL | undefined, column: SQLiteColumn, values?: readonly string[] | null): Filter {
  return values ? [...new Set(values)].map((value) => and(condition, eq(column, value))) : condition;
}

/** Pages a table by its id, so that a page costs the same at any depth and holds still under inserts. */
export function pageOfTable<Table extends KeyedTable>(
  reader: Reader,
  table: Table,
  filter: Filter,
  window: PageWindow,
): Page<Table["$inferSelect"]> {
  const slice = { newestFirst: window.fromEnd, limit: window.size + 1 };
  const conditions = [filter]
    .flat()
    .map((condition) =>
      and(
        condition,
        window.after === null ? undefined : gt(table.id, window.after),
        window.before === null ? undefined : lt(table.id, window.before),
      ),
    );
  if (conditions.length === 0) return toPage([], window);

  const order = sql.raw(window.fromEnd ? "desc" : "asc");
  const idsOf = (condition: SQL | undefined) =>
    sql`select id from (select id from ${table} where ${condition} order by id ${order} limit ${slice.limit})`;
  const wanted =
    conditions.length > 1 ? sql`id in (${sql.join(conditions.map(idsOf), sql` union all `)})` : conditions[0];

  return toPage(rowsOf(table).where(reader, wanted, slice), window);
}

/** Pages a bounded list that is already in memory, in rising order of id. */
export function pageOfList<Row extends { id: number }>(list: readonly Row[], window: PageWindow): Page<Row> {
  const rows = list.filter(({ id }) => id > (window.after ?? -1) && id < (window.before ?? Number.POSITIVE_INFINITY));

  return toPage(window.fromEnd ? rows.reverse() : rows, window);
}

/** Takes rows in the order of travel, of which one more than the page's size tells that more follow. */
export function toPage<Row>(travelled: Row[], { after, before, size, fromEnd }: PageWindow): Page<Row> {
  const rows = travelled.slice(0, size);
  const hasMore = travelled.length > size;

  return fromEnd
    ? { rows: rows.reverse(), hasPrevious: hasMore, hasNext: before !== null }
    : { rows, hasPrevious: after !== null, hasNext: hasMore };
}
