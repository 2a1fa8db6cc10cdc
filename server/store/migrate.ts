import { mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type Database from "libsql";
import { ExpectedError, messageOf } from "../errors.ts";
import { copyDatabase } from "./copy.ts";
import { transact } from "./faults.ts";

export interface MigrateOptions {
  path: string;
  migrationsFolder: string;
  /** Runs before a database that holds data is changed, and throws if it must not be. */
  requireUnused(): void;
}

/**
 * Applies drizzle-kit's migrations, counting them in `user_version`. Drizzle's own migrator reads
 * its position before taking the write lock, so two servers starting together would both apply.
 */
export function migrate(native: Database.Database, { path, migrationsFolder, requireUnused }: MigrateOptions): void {
  const migrations = readMigrationFiles({ migrationsFolder });
  if (appliedCount(native, migrations.length) === migrations.length) return;

  // Rebuilding a table needs foreign keys off, which cannot be changed inside a transaction.
  native.exec("PRAGMA foreign_keys = OFF");

  transact(native, () => {
    const applied = appliedCount(native, migrations.length);

    // Under the write lock, so that the copy is exactly what the migrations start from.
    if (applied > 0 && applied < migrations.length) {
      requireUnused();
      keepCopy(path, applied);
    }

    for (const migration of migrations.slice(applied)) {
      for (const statement of migration.sql) native.exec(statement);
    }

    if (native.prepare("PRAGMA foreign_key_check").all().length > 0)
      throw new Error("A migration broke a foreign key.");
    native.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

export function requireNotNewer(native: Database.Database, migrationsFolder: string): void {
  appliedCount(native, readMigrationFiles({ migrationsFolder }).length);
}

function appliedCount(native: Database.Database, knownCount: number): number {
  const [[count]] = native.prepare("PRAGMA user_version").raw().all() as [[number]];
  if (count > knownCount) {
    throw new ExpectedError(
      `This workspace was saved by a newer Wardroom: its schema is ${count}, and this one knows ${knownCount}. ` +
        "Nothing was changed. Update Wardroom to open it.",
    );
  }

  return count;
}

function keepCopy(path: string, schema: number): void {
  const folder = join(dirname(path), "backups");
  const copy = join(folder, `schema-${schema}.db`);
  const draft = `${copy}.tmp`;

  try {
    mkdirSync(folder, { recursive: true });
    rmSync(draft, { force: true });
    copyDatabase(path, draft);
    renameSync(draft, copy);
  } catch (error) {
    throw new ExpectedError(
      `The database was not updated, because it could not first be copied to ${copy}: ${messageOf((error as Error).cause ?? error)}. Make room there, then start again.`,
    );
  }
}
