import { BetterSQLiteSession } from "drizzle-orm/better-sqlite3/session";
import { BaseSQLiteDatabase, SQLiteSyncDialect } from "drizzle-orm/sqlite-core";
import Database from "libsql";
import { limits } from "../limits.ts";
import { namingFaults, transact } from "./faults.ts";
import { migrate } from "./migrate.ts";

export type Db = BaseSQLiteDatabase<"sync", Database.RunResult> & {
  /** Every statement passes through here, and is compiled once. */
  $client: { prepare(sql: string): Statement };
};

interface Statement {
  /** The result's rows, each as a list of its values. */
  arrays(values: unknown[]): unknown[][];
  run(...values: unknown[]): unknown;
}

export interface Connection {
  db: Db;
  close(): void;
}

export const CASING = "snake_case";

export const dialect: SQLiteSyncDialect = new SQLiteSyncDialect({ casing: CASING });

const MAX_CACHED_STATEMENTS = 500;

/** Opens the database durably and brings it up to the newest migration, unless `requireUnused` throws. */
export function openConnection(path: string, migrationsFolder: string, requireUnused: (db: Db) => void): Connection {
  const native = namingFaults(path, () => new Database(path, { timeout: limits.databaseBusyMs }));
  const db = withDrizzle(native, path);

  try {
    namingFaults(path, () => {
      migrate(native, { path, migrationsFolder, requireUnused: () => requireUnused(db) });
      native.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    });
  } catch (error) {
    native.close();
    throw error;
  }

  return { db, close: () => native.close() };
}

/** A second connection that sees the database as at its first read, however long it reads. Nothing that it writes is kept. */
export function openSnapshot(path: string): Connection {
  const native = new Database(path, { timeout: limits.databaseBusyMs });
  native.exec("BEGIN");

  return {
    db: withDrizzle(native, path),
    close() {
      // Prepared statements keep a closed connection alive, and its transaction with it.
      native.exec("ROLLBACK");
      native.close();
    },
  };
}

function withDrizzle(native: Database.Database, path: string): Db {
  const $client = cachingClient(native, path);
  // Drizzle's better-sqlite3 entry point imports that package; this class of it does not.
  const session = new BetterSQLiteSession($client as never, dialect, undefined);
  const db = new BaseSQLiteDatabase<"sync", Database.RunResult>("sync", dialect, session as never, undefined);

  return Object.assign(db, { $client });
}

function cachingClient(native: Database.Database, path: string) {
  const statements = new Map<string, ReturnType<typeof adaptStatement>>();

  return {
    transaction: (work: (tx: unknown) => unknown) => ({
      immediate: (tx: unknown) => namingFaults(path, () => transact(native, () => work(tx))),
    }),
    prepare(sql: string) {
      const cached = statements.get(sql);
      if (cached) return cached;

      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      const statement = adaptStatement(
        namingFaults(path, () => native.prepare(sql)),
        path,
      );
      statements.set(sql, statement);
      return statement;
    },
  };
}

// Values go as one array, because libsql misreads a lone null or Buffer.
function adaptStatement(statement: Database.Statement<unknown[]>, path: string) {
  const isReader = statement.reader;
  let givesArrays = false;

  function rows(asArrays: boolean, values: unknown[]): unknown[] {
    // Raw mode is sticky, and each call into the driver costs as much as a small query.
    if (isReader && asArrays !== givesArrays) statement.raw(asArrays);
    givesArrays = asArrays;

    return namingFaults(path, () => statement.all(values.map(bindable)));
  }

  // The native get() adds a `_metadata` key and keeps failing after one constraint error.
  const reader = (asArrays: boolean) => ({
    all: (...values: unknown[]) => rows(asArrays, values),
    get: (...values: unknown[]) => rows(asArrays, values)[0],
  });

  return {
    ...reader(false),
    raw: () => reader(true),
    arrays: (values: unknown[]) => rows(true, values) as unknown[][],
    run: (...values: unknown[]) =>
      isReader
        ? { changes: rows(true, values).length, lastInsertRowid: 0 }
        : namingFaults(path, () => statement.run(values.map(bindable))),
  };
}

function bindable(value: unknown): unknown {
  // A boolean aborts the process.
  if (typeof value === "boolean") return Number(value);

  // Text comes back cut at a NUL. The API refuses one from a user, but a model or a command may print one.
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}
