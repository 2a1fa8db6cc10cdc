import { readdir } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { contains } from "../../git-engine/disk.ts";
import { tryGit } from "../../git-engine/run.ts";
import { ExpectedError } from "../errors.ts";
import type { Folders } from "../folders.ts";
import { limits } from "../limits.ts";
import { openSnapshot } from "../store/connection.ts";
import { copyDatabase } from "../store/copy.ts";
import { copyTree, emptyFolder, fillFolder } from "./folder.ts";
import { COPIED_FOLDERS, SAVED_DATABASE, type SavedWorktree, writeManifest } from "./manifest.ts";
import { liveWorktrees, saveWorktree, type Transfer } from "./worktrees.ts";

/** Git's records of the old worktrees, and locks that no process of the copy holds. */
const GIT_LEFTOVERS = /^projects\/[^/]+\/\.git\/(worktrees$|.*\.lock$)/;

/** Copies a workspace into a new folder, while a server may be at work in it. Returns what was left out. */
export function backUp(folders: Folders, out: string, signal: AbortSignal): Promise<string[]> {
  return fillFolder(resolve(out), async (to) => {
    if (contains(folders.root, to))
      throw new ExpectedError(`${out} is inside the workspace. Choose a folder outside it.`);

    for (let attempt = 1; attempt <= limits.backupAttempts; attempt += 1) {
      const warnings: string[] = [];
      const worktrees = await tryCopy(folders, { from: folders.root, to, signal, warn: (text) => warnings.push(text) });

      if (worktrees) {
        writeManifest(to, {
          format: "wardroom-backup",
          createdAt: new Date().toISOString(),
          dataFolder: folders.root,
          worktrees,
        });
        return warnings;
      }

      await emptyFolder(to);
    }

    throw new ExpectedError(
      "The workspace's files kept changing while they were copied. Try again when it is quieter.",
    );
  });
}

/**
 * The database goes first: a file or a Git object is written before the row that names it, so what is copied later
 * has all that the rows need. Null when a ref moved or a file went meanwhile, and the copy may be torn.
 */
async function tryCopy(folders: Folders, transfer: Transfer): Promise<SavedWorktree[] | null> {
  const { from, to, signal } = transfer;
  const before = await refsOf(folders);
  copyDatabase(folders.database, join(to, SAVED_DATABASE));

  try {
    const keep = (path: string) => !GIT_LEFTOVERS.test(relative(from, path));
    for (const name of COPIED_FOLDERS) await copyTree(join(from, name), join(to, name), signal, keep);
    if ((await refsOf(folders)) !== before) return null;

    const saved: SavedWorktree[] = [];
    for (const worktree of worktreesIn(join(to, SAVED_DATABASE)))
      saved.push(...(await saveWorktree(worktree, transfer)));

    return saved;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}

function worktreesIn(database: string): ReturnType<typeof liveWorktrees> {
  const snapshot = openSnapshot(database);

  try {
    return liveWorktrees(snapshot);
  } finally {
    snapshot.close();
  }
}

/** Every ref of Wardroom's own repositories. One that moves during the copy could name objects that the copy lacks. */
async function refsOf({ projects }: Folders): Promise<string> {
  let tips = "";

  for (const entry of await readdir(projects, { withFileTypes: true })) {
    if (entry.isDirectory()) tips += (await tryGit(join(projects, entry.name), ["for-each-ref"])).stdout;
  }

  return tips;
}
