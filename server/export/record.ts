import { setImmediate as nextTurn } from "node:timers/promises";
import { desc, getTableColumns, getTableName, sql } from "drizzle-orm";
import { toCamelCase } from "drizzle-orm/casing";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import { type Db, openSnapshot } from "../store/connection.ts";
import { events } from "../store/tables.ts";
import type { Project } from "../tables/projects.ts";
import { chooseProjectRows } from "./project-rows.ts";
import { secretReplacer } from "./secrets.ts";
import { recordedTables, withheldColumns } from "./tables.ts";

/** The record as it stood at one moment. Writers go on meanwhile. */
export interface RecordSnapshot {
  /** Differs once anything in the workspace has changed. */
  fingerprint: string;
  /** One JSON object, in pieces. Each row has a line of its own. */
  text(): AsyncGenerator<string>;
  close(): void;
}

/** Without a project, it is the whole workspace's. */
export function openRecord(services: Services, project: Project | null): RecordSnapshot {
  const replacer = secretReplacer(services);
  const { db, close } = openSnapshot(services.folders.database);

  async function* text(): AsyncGenerator<string> {
    if (project) await chooseProjectRows(db, project.id);

    const heading = { format: "wardroom-record", schemaVersion: schemaVersion(db), projectId: project?.id ?? null };
    yield `${JSON.stringify(heading).slice(0, -1)},"tables":{`;

    for (const [index, table] of recordedTables.entries()) {
      let separator = "";
      yield `${index > 0 ? "," : ""}\n"${toCamelCase(getTableName(table))}":[`;

      for await (const rows of batchesOf(db, table, project !== null)) {
        yield separator + rows.map((row) => `\n${JSON.stringify(row, replacer)}`).join(",");
        separator = ",";
      }
      yield "]";
    }
    yield "\n}}\n";
  }

  return { fingerprint: fingerprintOf(db), text, close };
}

async function* batchesOf(db: Db, table: SQLiteTable, onlyChosen: boolean): AsyncGenerator<object[]> {
  const name = getTableName(table);
  const columns = Object.entries(getTableColumns(table)).filter(([key]) => !withheldColumns[name]?.includes(key));
  const size = limits.exportBatchRows;

  for (let after = 0; ; ) {
    const next = onlyChosen
      ? sql`rowid in (select row_id from chosen where source = ${name} and row_id > ${after} order by row_id limit ${size})`
      : sql`rowid > ${after}`;
    const batch = db
      .select({ rowid: sql<number>`rowid`, ...Object.fromEntries(columns) })
      .from(table)
      .where(next)
      .orderBy(sql`rowid`)
      .limit(size)
      .all();

    const last = batch.at(-1);
    if (!last) return;

    after = last.rowid;
    yield batch.map(({ rowid: _, ...row }) => row);

    // Other requests get their turn, and libsql frees its memory only then.
    await nextTurn();
  }
}

/** A change either has an event or adds a row, as a model's transcript does. */
function fingerprintOf(db: Db): string {
  const lastEvent = db.select({ at: events.createdAt }).from(events).orderBy(desc(events.id)).limit(1).get();
  const lastRows = recordedTables.map((table) => db.values(sql`select max(rowid) from ${table}`));

  return JSON.stringify([schemaVersion(db), lastEvent, lastRows]);
}

function schemaVersion(db: Db): unknown {
  return db.values(sql`pragma user_version`)[0]?.[0];
}
