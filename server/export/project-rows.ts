import { setImmediate as nextTurn } from "node:timers/promises";
import { eq, getTableColumns, getTableName, or, type SQL, sql } from "drizzle-orm";
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "../store/connection.ts";
import { attachments } from "../tables/attachments.ts";
import { projects } from "../tables/projects.ts";
import { rooms } from "../tables/rooms.ts";
import { recordedTables } from "./tables.ts";

/**
 * Fills the temporary table `chosen` with a project's own rows and all that they refer to, such as a message
 * in another room or an agent. So the record has no dangling reference, and no table needs a rule of its own.
 */
export async function chooseProjectRows(db: Db, projectId: number): Promise<void> {
  db.run(
    sql`create temp table chosen (source text, row_id integer, round integer, primary key (source, row_id)) without rowid`,
  );

  async function choose(table: SQLiteTable, condition: SQL, round: number): Promise<number> {
    await nextTurn();

    return db.run(
      sql`insert or ignore into chosen select ${getTableName(table)}, rowid, ${round} from ${table} where ${condition}`,
    ).changes;
  }

  let grown = new Set<SQLiteTable>();
  for (const table of recordedTables) {
    const own = ownRows(table, projectId);
    if (own && (await choose(table, own, 0)) > 0) grown.add(table);
  }

  for (let round = 1; grown.size > 0; round += 1) {
    const links = [...grown].flatMap((table) => linksFrom(table, round - 1));
    grown = new Set();

    for (const { target, condition } of links) {
      if ((await choose(target, condition, round)) > 0) grown.add(target);
    }
  }
}

/** The rows of the project or its home room, or of something that is. Undefined for a table that all projects share. */
export function ownRows(table: SQLiteTable, projectId: number): SQL | undefined {
  if (table === projects) return eq(projects.id, projectId);
  if (table === rooms) return eq(rooms.homeProjectId, projectId);

  const columns: Record<string, SQLiteColumn | undefined> = getTableColumns(table);
  const homeRoom = sql`(select ${rooms.id} from ${rooms} where ${ownRows(rooms, projectId)})`;
  const scoped = or(
    columns.projectId && eq(columns.projectId, projectId),
    columns.roomId && eq(columns.roomId, homeRoom),
  );
  if (scoped) return scoped;

  return or(
    ...foreignKeysOf(table).map(({ column, target, key }) => {
      const parents = column.notNull ? ownRows(target, projectId) : undefined;

      return parents && sql`${column} in (select ${key} from ${target} where ${parents})`;
    }),
  );
}

/** What the rows that a round chose from this table refer to. */
function linksFrom(table: SQLiteTable, round: number): { target: SQLiteTable; condition: SQL }[] {
  const isNew = sql`${table}.rowid in (select row_id from chosen where source = ${getTableName(table)} and round = ${round})`;
  const links = foreignKeysOf(table).map(({ column, target, key }) => ({
    target,
    condition: sql`${key} in (select ${column} from ${table} where ${isNew})`,
  }));

  // Attachments are listed in JSON, which no foreign key describes.
  const { attachmentIds } = getTableColumns(table);
  if (!attachmentIds) return links;

  const condition = sql`${attachments.id} in (select value from ${table}, json_each(${attachmentIds}) where ${isNew})`;
  return [...links, { target: attachments, condition }];
}

function foreignKeysOf(table: SQLiteTable): { column: SQLiteColumn; target: SQLiteTable; key: SQLiteColumn }[] {
  return getTableConfig(table).foreignKeys.flatMap((foreignKey) => {
    const {
      columns: [column],
      foreignTable: target,
      foreignColumns: [key],
    } = foreignKey.reference();

    return column && key ? [{ column, target, key }] : [];
  });
}
