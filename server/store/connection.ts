import { BetterSQLiteSession } from "drizzle-orm/better-sqlite3/session";
import { BaseSQLiteDatabase, SQLiteSyncDialect } from "drizzle-orm/sqlite-core";
import Database from "libsql";
import { limits } from "../limits.ts";
import { namingFaults, transact } from "./faults.ts";
import { migrate } from "./migrate.ts";

export type Db = BaseSQLiteDatabase<"sync", Database.RunResult>;

export interface Connection {
  db: Db;
  close(): void;
}

const MAX_CACHED_STATEMENTS = 500;

/** Opens the database durably and brings it up to the newest migration, unless `requireUnused` throws. */
export function openConnection(path: string, migrationsFolder: string, requireUnused: (db: Db) => void): Connection {
  const native = new Database(path, { timeout: limits.databaseBusyMs });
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
  // Drizzle's better-sqlite3 entry point imports that package; this class of it does not.
  const dialect = new SQLiteSyncDialect({ casing: "snake_case" });
  const session = new BetterSQLiteSession(cachingClient(native, path) as never, dialect, undefined);

  return new BaseSQLiteDatabase("sync", dialect, session as never, undefined);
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
  // Raw mode is sticky, so it is set on each call.
  const rows = (asArrays: boolean, values: unknown[]) =>
    namingFaults(path, () => (statement.reader ? statement.raw(asArrays) : statement).all(values.map(bindable)));

  // The native get() adds a `_metadata` key and keeps failing after one constraint error.
  const reader = (asArrays: boolean) => ({
    all: (...values: unknown[]) => rows(asArrays, values),
    get: (...values: unknown[]) => rows(asArrays, values)[0],
  });

  return {
    ...reader(false),
    raw: () => reader(true),
    run: (...values: unknown[]) =>
      statement.reader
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
