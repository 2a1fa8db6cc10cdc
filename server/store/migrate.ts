import { readMigrationFiles } from "drizzle-orm/migrator";
import type Database from "libsql";
import { ExpectedError } from "../errors.ts";

/**
 * Applies drizzle-kit's migrations, counting them in `user_version`. Drizzle's own migrator reads
 * its position before taking the write lock, so two servers starting together would both apply.
 */
export function migrate(native: Database.Database, migrationsFolder: string): void {
  const migrations = readMigrationFiles({ migrationsFolder });
  if (appliedCount(native, migrations.length) === migrations.length) return;

  // Rebuilding a table needs foreign keys off, which cannot be changed inside a transaction.
  native.exec("PRAGMA foreign_keys = OFF");

  const applyPending = native.transaction(() => {
    for (const migration of migrations.slice(appliedCount(native, migrations.length))) {
      for (const statement of migration.sql) native.exec(statement);
    }

    if (native.prepare("PRAGMA foreign_key_check").all().length > 0)
      throw new Error("A migration broke a foreign key.");
    native.exec(`PRAGMA user_version = ${migrations.length}`);
  });
  applyPending.immediate();
}

function appliedCount(native: Database.Database, knownCount: number): number {
  const [[count]] = native.prepare("PRAGMA user_version").raw().all() as [[number]];
  if (count > knownCount) {
    throw new ExpectedError("This workspace was saved by a newer Wardroom. Update Wardroom to open it.");
  }

  return count;
}
