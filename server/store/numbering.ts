import { eq, max } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Transaction } from "./transaction.ts";

type NumberedTable = SQLiteTable & { projectId: SQLiteColumn; number: SQLiteColumn };

/** The next number in a project's series. Rows are never deleted, so none is given twice. */
export function nextNumber({ db }: Transaction, table: NumberedTable, projectId: number): number {
  const last = db
    .select({ number: max(table.number) })
    .from(table)
    .where(eq(table.projectId, projectId))
    .get();

  return Number(last?.number ?? 0) + 1;
}
