import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { NotFoundError, RevisionConflictError } from "../errors.ts";
import { spoken } from "../input.ts";
import { rowsOf } from "./rows.ts";
import type { EventScope, Reader, Transaction } from "./transaction.ts";

export type KeyedTable = SQLiteTable & { id: SQLiteColumn; $inferSelect: { id: number } };

/** Names something that exists, and the revision that the caller last saw, if they care. */
export interface RevisedInput {
  id: number;
  expectedRevision?: number | null;
}

/** An event's kind, or that with a detail or a wider scope. */
export type Announcement = string | ({ kind: string; detail?: string | null } & EventScope);

/** A table whose rows the API shows as nodes. Writing through it keeps rows and events together. */
export interface Entity<Row extends { id: number }, NewRow = never> {
  /** The GraphQL type's name. */
  readonly type: string;
  readonly table: KeyedTable;
  get(reader: Reader, id: number): Row;
  /** Like `get`, and refuses a caller who saw another revision. */
  getRevised(reader: Reader, input: RevisedInput): Row;
  /** The rows that match, oldest first. */
  where(reader: Reader, condition: SQL | undefined): Row[];
  /** The newest row that matches. */
  last(reader: Reader, condition: SQL | undefined): Row | undefined;
  create(tx: Transaction, values: NewRow, event: Announcement): Row;
  /** Records progress. The revision stays, so a user's command does not lose a race with it. */
  update(tx: Transaction, id: number, changes: Partial<NewRow>, event: Announcement): Row;
  /** Records a change that a user should see before acting, by raising the revision. */
  revise(tx: Transaction, id: number, changes: Partial<NewRow>, event: Announcement): Row;
  /** Announces that something derived from this row has changed. */
  announce(tx: Transaction, row: Row, event: Announcement): Row;
}

export type EntityOf<Table extends KeyedTable> = Entity<
  Table["$inferSelect"],
  Omit<Table["$inferInsert"], "createdAt">
>;

export function defineEntity<Table extends KeyedTable>(
  type: string,
  table: Table,
  ownScope: (row: Table["$inferSelect"]) => EventScope = () => ({}),
): EntityOf<Table> {
  type Row = Table["$inferSelect"];
  // Drizzle cannot infer rows through a generic table, so this one function casts for all entities.
  const rows = rowsOf<KeyedTable>(table);

  function get(reader: Reader, id: number): Row {
    const row = rows.find(reader, id);
    if (!row) throw new NotFoundError(`There is no such ${spoken(type)} in this workspace.`);

    return row as Row;
  }

  const revisionOf = (row: Row) => (row as Row & { revision: number }).revision;

  function announce(tx: Transaction, row: Row, event: Announcement): Row {
    const { roomId, projectId, taskId } = row as EventScope;
    const details = typeof event === "string" ? { kind: event } : event;
    tx.emit({ nodeType: type, nodeId: row.id, roomId, projectId, taskId, ...ownScope(row), ...details });

    return row;
  }

  function update(tx: Transaction, id: number, changes: object, event: Announcement): Row {
    return announce(tx, rows.update(tx, id, changes) as Row, event);
  }

  return {
    type,
    table,
    get,
    announce,
    update,
    getRevised(reader, { id, expectedRevision }) {
      const row = get(reader, id);
      const revision = revisionOf(row);
      if (expectedRevision != null && expectedRevision !== revision)
        throw new RevisionConflictError(spoken(type), revision);

      return row;
    },
    where: (reader, condition) => rows.where(reader, condition) as Row[],
    last: (reader, condition) => rows.where(reader, condition, { newestFirst: true, limit: 1 })[0] as Row | undefined,
    create: (tx, values, event) => announce(tx, rows.insert(tx, { ...values, createdAt: tx.now }) as Row, event),
    revise: (tx, id, changes, event) => update(tx, id, { ...changes, revision: revisionOf(get(tx, id)) + 1 }, event),
  };
}

/** `column IN values` as one statement whatever their number, so that it is prepared once. */
export function among(column: SQLiteColumn, values: readonly (number | string)[]): SQL {
  // One value is the usual case for an event, and needs neither a temporary table nor sorting.
  if (values.length === 1) return sql`${column} = ${values[0]}`;

  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}
