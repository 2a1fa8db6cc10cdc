import { rm } from "node:fs/promises";
import { join } from "node:path";
import { contains, entryAt, namesIn, ownLocation, realLocation } from "./disk.ts";
import { explain, RepositoryError } from "./errors.ts";
import { commonDirOf, findWorktree, gitDirOf, withWorktreeRecords } from "./layout.ts";
import { lfsSettings } from "./lfs.ts";
import { keepFreshIndex, seeEveryFile } from "./private-index.ts";
import { git, gitFailure, tryAbortable } from "./run.ts";
import { scanWorktree } from "./scan.ts";
import { fillSubmodules } from "./submodules.ts";
import { resolveObject } from "./trees.ts";

/** Something that the set-up command left behind, and that is nobody's work. */
export interface Leftover {
  /** Ends in "/" for a whole untracked folder. */
  path: string;
  /** Null when untracked. For a tracked file, the id of its content then, or all zeros if it was deleted. */
  blob: string | null;
  /** For a folder: the files in it that are somebody's work after all. */
  except?: string[];
}

interface Worktree {
  root: string;
  path: string;
}

/** Checks out all of a commit, with its submodules, on no branch. A failure leaves nothing behind. */
export async function addWorktree(request: Worktree & { commit: string; signal?: AbortSignal }): Promise<void> {
  const { root, path, commit, signal } = request;
  const [commonDir, id, location] = await Promise.all([
    commonDirOf(root),
    resolveObject(root, commit, "commit"),
    ownLocation(path),
  ]);
  let registered = false;

  try {
    await withWorktreeRecords(commonDir, async () => {
      await requireVacant(location);
      await forgetWorktree(commonDir, location);
      await git({ path: root, config: seeEveryFile }, ["worktree", "add", "--detach", "--no-checkout", location, id]);
    });
    registered = true;

    await fillWorktree({ root, path: location }, commonDir, id, signal);
  } catch (error) {
    if (registered) {
      await removeWorktree({ root, path });
    }

    throw explain(error, "WORKTREE_FAILED", `A worktree could not be made at ${path}.`);
  }
}

/** Removes a worktree, whole or half made, and Git's record of it. Links in it go; their targets stay. */
export async function removeWorktree({ root, path }: Worktree): Promise<void> {
  const [commonDir, location] = await Promise.all([commonDirOf(root), ownLocation(path)]);

  if (await belongsToUser(root, commonDir, location)) {
    throw new RepositoryError(
      "WORKTREE_FAILED",
      `${path} was not removed: it holds a repository or is part of one, and is no linked worktree of ${root}. Check the path.`,
    );
  }

  try {
    // The files go first, so that an interrupted removal is still recognised as a worktree.
    await rm(location, { recursive: true, force: true, maxRetries: 3 });
    await withWorktreeRecords(commonDir, () => forgetWorktree(commonDir, location));
  } catch (error) {
    throw explain(error, "WORKTREE_FAILED", `The worktree at ${path} could not be removed. Remove it by hand.`);
  }
}

/** The commit's files that now differ on disk, whatever was done to HEAD or the index. */
export function trackedChanges({ root, path, commit }: Worktree & { commit: string }): Promise<string[]> {
  return scanWorktree({ root, path, commit, untracked: "no" }, (changes) =>
    changes.filter((change) => change.kind !== "untracked").map((change) => change.path),
  );
}

/** What differs from HEAD and is not ignored. Call it right after the set-up command. */
export function leftovers({ root, path }: Worktree): Promise<Leftover[]> {
  return scanWorktree({ root, path, commit: null, untracked: "normal" }, (changes) =>
    changes.map((change) => ({ path: change.path, blob: change.blob })),
  );
}

/** Tells whether a change is one of the leftovers, or an untracked file in a folder that is. */
export function leftoverMatcher(recorded: readonly Leftover[]): (change: Leftover) => boolean {
  const blobs = new Map(recorded.map(({ path, blob }) => [path, blob]));
  const excepted = new Set(recorded.flatMap(({ except = [] }) => except));
  const isInFolder = (path: string) =>
    [...path.matchAll(/\//g)].some((slash) => blobs.has(path.slice(0, slash.index + 1)));

  return ({ path, blob }) => blobs.get(path) === blob || (blob === null && !excepted.has(path) && isInFolder(path));
}

async function requireVacant(location: string): Promise<void> {
  const entry = await entryAt(location);

  if (entry && (!entry.isDirectory() || (await namesIn(location)).length > 0)) {
    throw new RepositoryError(
      "WORKTREE_FAILED",
      `A worktree cannot be made at ${location}, because something is already there. Move it away, then try again.`,
    );
  }
}

async function fillWorktree(
  { root, path }: Worktree,
  commonDir: string,
  commit: string,
  signal?: AbortSignal,
): Promise<void> {
  const gitDir = (await findWorktree(commonDir, path))?.gitDir ?? (await gitDirOf(path));
  // Nought means a worker for each core.
  const place = { path, gitDir, config: { ...seeEveryFile, "checkout.workers": "0" } };

  // Git copies the settings of the user's worktree, and with them its sparseness.
  if (await entryAt(join(gitDir, "config.worktree"))) {
    await git(place, ["config", "--file", join(gitDir, "config.worktree"), "core.sparseCheckout", "false"]);
  }

  const config = { ...place.config, ...(await lfsSettings(place, commonDir, commit)) };
  const args = ["reset", "--hard", "--no-recurse-submodules", commit, "--"];
  const { ok, stderr } = await tryAbortable({ ...place, config }, args, signal);
  if (!ok) throw gitFailure(place, args, stderr);

  await keepFreshIndex(gitDir, commit);
  await fillSubmodules(place, commit, { path: root, gitDir: await gitDirOf(root) }, { signal });
}

/** `git worktree prune` would also forget the user's worktrees on a drive that is not plugged in. */
async function forgetWorktree(commonDir: string, location: string): Promise<void> {
  const worktree = await findWorktree(commonDir, location);

  if (worktree) {
    await rm(worktree.gitDir, { recursive: true, force: true });
  }
}

async function belongsToUser(root: string, commonDir: string, location: string): Promise<boolean> {
  const realRoot = (await realLocation(root)) ?? root;

  if (contains(location, realRoot) || contains(location, commonDir)) {
    return true;
  }

  const entry = await entryAt(location);
  if (!entry || (await findWorktree(commonDir, location))) {
    return false;
  }

  if (contains(realRoot, location) || contains(commonDir, location)) {
    return true;
  }

  return entry.isDirectory() && (await entryAt(join(location, ".git")))?.isDirectory() === true;
}
