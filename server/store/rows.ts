import { getTableColumns, getTableName, type SQL, sql } from "drizzle-orm";
import { CasingCache } from "drizzle-orm/casing";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { CASING, dialect } from "./connection.ts";
import type { Reader, Transaction } from "./transaction.ts";

export interface Slice {
  newestFirst: boolean;
  limit: number;
}

/** Whole rows of one table, by their rowid. Nothing here appends an event: that is an entity's job. */
export interface Rows<Row, NewRow> {
  find(reader: Reader, id: number): Row | undefined;
  /** All that match, oldest first, or else a slice of them from one end. */
  where(reader: Reader, condition: SQL | undefined, slice?: Slice): Row[];
  insert(tx: Transaction, values: NewRow): Row;
  /** Inserts without reading the row back. */
  append(tx: Transaction, values: NewRow): void;
  /** What is undefined stays as it is. */
  update(tx: Transaction, id: number, changes: Partial<NewRow>): Row;
}

type RowsOf<Table extends SQLiteTable> = Rows<Table["$inferSelect"], Table["$inferInsert"]>;
type Values = Record<string, unknown>;

const casing = new CasingCache(CASING);
const known = new WeakMap<SQLiteTable, Rows<Values, Values>>();

/**
 * The statements that run on every request and every step. Drizzle's builder lists each column anew for each call,
 * which costs ten times what SQLite does, so these are worded once from its description of the table.
 */
export function rowsOf<Table extends SQLiteTable>(table: Table): RowsOf<Table> {
  const rows = known.get(table) ?? wordStatements(table);
  known.set(table, rows);

  return rows as RowsOf<Table>;
}

function wordStatements(table: SQLiteTable): Rows<Values, Values> {
  const from = `"${getTableName(table)}"`;
  const fields = Object.entries(getTableColumns(table)).map(([key, column]) => ({
    key,
    column,
    name: `"${casing.getColumnCasing(column)}"`,
    encode: (value: unknown) => (value == null ? null : column.mapToDriverValue(value)),
  }));

  const names = fields.map(({ name }) => name).join(", ");
  const byId = `select ${names} from ${from} where rowid = ?`;
  const append = `insert into ${from} (${names}) values (${fields.map(() => "?").join(", ")})`;
  const insert = `${append} returning ${names}`;

  function decode(values: unknown[]): Values {
    const row: Values = {};
    let index = 0;

    for (const { key, column } of fields) {
      const value = values[index++];
      row[key] = value === null ? null : column.mapFromDriverValue(value);
    }

    return row;
  }

  const read = ({ db }: Reader, text: string, values: unknown[]) => db.$client.prepare(text).arrays(values).map(decode);
  const withDefaults = (values: Values) =>
    fields.map(({ key, column, encode }) => encode(values[key] === undefined ? column.default : values[key]));

  return {
    find: (reader, id) => read(reader, byId, [id])[0],
    where(reader, condition, slice) {
      const { sql: filter, params } = dialect.sqlToQuery(condition ?? sql`true`);
      const matching = `select ${names} from ${from} where ${filter}`;

      // The plus keeps SQLite from choosing a wider index only because that one is in order already.
      if (!slice) return read(reader, `${matching} order by +rowid`, params);

      return read(reader, `${matching} order by rowid ${slice.newestFirst ? "desc" : "asc"} limit ?`, [
        ...params,
        slice.limit,
      ]);
    },
    insert: (tx, values) => read(tx, insert, withDefaults(values))[0] as Values,
    append: ({ db }, values) => void db.$client.prepare(append).run(...withDefaults(values)),
    update(tx, id, changes) {
      const changed = fields.filter(({ key }) => changes[key] !== undefined);
      if (changed.length === 0) return read(tx, byId, [id])[0] as Values;

      const text = `update ${from} set ${changed.map(({ name }) => `${name} = ?`).join(", ")} where rowid = ? returning ${names}`;

      return read(tx, text, [...changed.map(({ key, encode }) => encode(changes[key])), id])[0] as Values;
    },
  };
}
