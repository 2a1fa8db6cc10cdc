import { eq, type SQL, sql } from "drizzle-orm";
import { type SQLiteColumn, SQLiteSyncDialect, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Reader } from "./transaction.ts";

/** Finds a row by id with a prepared query. Building one costs several times more than running it. */
export function lookupById<Table extends SQLiteTable & { id: SQLiteColumn }>(
  table: Table,
): (reader: Reader, id: number) => Table["$inferSelect"] | undefined {
  const source: SQLiteTable = table;
  const prepare = ({ db }: Reader) =>
    db
      .select()
      .from(source)
      .where(eq(table.id, sql.placeholder("id")))
      .prepare();
  const queries = new WeakMap<Reader["db"], ReturnType<typeof prepare>>();

  return (reader, id) => {
    const query = queries.get(reader.db) ?? prepare(reader);
    queries.set(reader.db, query);

    return query.get({ id });
  };
}

interface Prepared<Row> {
  all(values: Record<string, unknown>): Row[];
}

const MAX_SHAPES = 100;

/** Turns a condition into text and values. Its casing must be the connection's. */
const dialect = new SQLiteSyncDialect({ casing: "snake_case" });

/** Prepares a query once for each shape of condition, whatever its values, which spares listing every column again. */
export function preparedByShape<Row>(
  build: (reader: Reader, condition: SQL | undefined) => { prepare(): Prepared<Row> },
): (reader: Reader, condition: SQL | undefined) => Row[] {
  const connections = new WeakMap<Reader["db"], Map<string, Prepared<Row>>>();

  return (reader, condition) => {
    const { sql: text, params } = dialect.sqlToQuery(condition ?? sql`true`);
    const pieces = text.split("?");

    // A question mark inside a literal is no parameter.
    if (pieces.length !== params.length + 1) return build(reader, condition).prepare().all({});

    const shapes = connections.get(reader.db) ?? new Map<string, Prepared<Row>>();
    const query = shapes.get(text) ?? build(reader, withPlaceholders(pieces)).prepare();

    if (shapes.size >= MAX_SHAPES) shapes.clear();
    connections.set(reader.db, shapes.set(text, query));

    return query.all(Object.fromEntries(params.entries()));
  };
}

function withPlaceholders([first = "", ...rest]: string[]): SQL {
  return sql.join([
    sql.raw(first),
    ...rest.flatMap((piece, index) => [sql.placeholder(String(index)), sql.raw(piece)]),
  ]);
}
