import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, rename } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import Database from "libsql";
import { contains } from "../../git-engine/disk.ts";
import { ExpectedError, messageOf } from "../errors.ts";
import { databaseIn } from "../folders.ts";
import { requireNotNewer } from "../store/migrate.ts";
import { copyTree, fillFolder } from "./folder.ts";
import { COPIED_FOLDERS, readManifest, SAVED_DATABASE } from "./manifest.ts";
import { restoreWorktree } from "./worktrees.ts";

export interface RestoreOptions {
  backup: string;
  data: string;
  migrationsFolder: string;
  signal: AbortSignal;
}

/** The columns that may hold a path inside the data folder. */
const PATH_COLUMNS = { projects: "path", tasks: "worktree_path", integrations: "worktree_path", kept_work: "path" };

/** Makes a workspace of a backup, in a new folder. It shares no file with the original. Returns what was left out. */
export async function restore({ backup, data, migrationsFolder, signal }: RestoreOptions): Promise<string[]> {
  const from = resolve(backup);
  const { dataFolder, worktrees } = readManifest(from);

  return fillFolder(resolve(data), async (to) => {
    const warnings: string[] = [];
    const transfer = { from, to, signal, warn: (text: string) => warnings.push(text) };
    const draft = join(to, SAVED_DATABASE);

    await copyFile(join(from, SAVED_DATABASE), draft);
    rehome(draft, dataFolder, to, migrationsFolder);

    for (const name of COPIED_FOLDERS.filter((name) => existsSync(join(from, name)))) {
      await copyTree(join(from, name), join(to, name), signal);
    }

    for (const worktree of worktrees) {
      const isOwn = contains(dataFolder, worktree.repository);
      const repository = isOwn ? join(to, relative(dataFolder, worktree.repository)) : worktree.repository;

      await restoreWorktree({ ...worktree, repository }, transfer);
    }

    // Last, so that a restore that was killed is no workspace.
    await rename(draft, databaseIn(to));
    return warnings;
  });
}

/** Plain SQL, since the database is as its own release left it. The first start migrates it. */
function rehome(path: string, oldFolder: string, newFolder: string, migrationsFolder: string): void {
  const native = new Database(path);

  try {
    requireSound(native);
    requireNotNewer(native, migrationsFolder);

    for (const [table, column] of Object.entries(PATH_COLUMNS)) {
      native
        .prepare(
          `UPDATE ${table} SET ${column} = ?2 || substr(${column}, length(?1) + 1) WHERE instr(${column}, ?1) = 1`,
        )
        .run([`${oldFolder}/`, `${newFolder}/`]);
    }

    // A new key keeps its refs and cursors apart from the original's, which may go on.
    native
      .prepare("UPDATE lease SET workspace_key = ?, url = NULL, expires_at = 0")
      .run([randomBytes(4).toString("hex")]);
    // Those are the original's processes, which this workspace must never signal.
    native.exec("DELETE FROM processes");
    // A token may have been revoked since the backup.
    native.prepare("UPDATE tokens SET revoked_at = ? WHERE revoked_at IS NULL").run([Date.now()]);
  } finally {
    native.close();
  }
}

function requireSound(native: Database.Database): void {
  try {
    const [[verdict]] = native.prepare("PRAGMA quick_check(1)").raw().all() as [[string]];
    if (verdict !== "ok") throw new Error(verdict);
  } catch (error) {
    throw new ExpectedError(`The backup's database is damaged: ${messageOf(error)}. Use another backup.`);
  }
}
