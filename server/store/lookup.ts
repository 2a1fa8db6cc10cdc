import { eq, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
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
