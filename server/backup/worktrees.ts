import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { and, eq, isNotNull, notInArray } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { type Change, scanWorktree } from "../../git-engine/scan.ts";
import { addWorktree } from "../../git-engine/worktrees.ts";
import type { Reader } from "../store/transaction.ts";
import { integrations } from "../tables/integrations.ts";
import { projects } from "../tables/projects.ts";
import { finishedStates, tasks } from "../tables/tasks.ts";
import { copyTree } from "./folder.ts";
import type { SavedWorktree } from "./manifest.ts";

/** Copying from one folder to another, and the way to tell the user what was left out. */
export interface Transfer {
  from: string;
  to: string;
  signal: AbortSignal;
  warn(message: string): void;
}

interface Worktree {
  root: string;
  path: string;
  commit: string;
}

/** Those of unfinished tasks. A finished task's work is in Git. */
export function liveWorktrees({ db }: Reader): Worktree[] {
  const isLive = and(notInArray(tasks.state, finishedStates), isNotNull(tasks.worktreePath));
  const own = db
    .select({ root: projects.path, path: tasks.worktreePath, commit: tasks.baseCommit })
    .from(tasks)
    .innerJoin(projects, eq(projects.id, tasks.projectId));
  const integrating = db
    .select({ root: projects.path, path: integrations.worktreePath, commit: integrations.draftCommit })
    .from(integrations)
    .innerJoin(tasks, eq(tasks.id, integrations.taskId))
    .innerJoin(projects, eq(projects.id, tasks.projectId));

  return [...own.where(isLive).all(), ...integrating.where(isLive).all()].flatMap(({ root, path, commit }) =>
    path && commit ? [{ root, path, commit }] : [],
  );
}

/** Copies only what differs from the base and is not ignored, so installed packages and .env files stay behind. */
export async function saveWorktree(worktree: Worktree, { from, to, signal, warn }: Transfer): Promise<SavedWorktree[]> {
  const path = relative(from, worktree.path);

  try {
    const found = await scanWorktree({ ...worktree, untracked: "all" }, (changes) => changes);
    const changes = found.filter((change) => !isInSubmodule(change));
    const submodules = found.filter(isInSubmodule).map((change) => change.path);
    if (submodules.length > 0)
      warn(`Changes in submodules of ${worktree.path} are left out: ${namePaths(submodules)}.`);

    for (const change of changes.filter(({ kind }) => kind !== "deleted")) {
      await copyTree(join(worktree.path, change.path), join(to, path, change.path), signal);
    }

    return [
      { path, repository: worktree.root, baseCommit: worktree.commit, changed: changes.map((change) => change.path) },
    ];
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;

    warn(`The worktree ${worktree.path} is left out. ${error.message}`);
    return [];
  }
}

/** Its move to another commit counts too: that lies in its Git folder, and its files alone would read as edits. */
function isInSubmodule({ submodule, kind }: Change): boolean {
  return submodule !== undefined || kind === "moved" || kind === "diverged";
}

export async function restoreWorktree(saved: SavedWorktree, { from, to, signal, warn }: Transfer): Promise<void> {
  const path = join(to, saved.path);
  const files = join(from, saved.path);

  try {
    await addWorktree({ root: saved.repository, path, commit: saved.baseCommit });
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;

    warn(`The worktree ${saved.path} was not restored. ${error.message} Its changed files are in ${files}.`);
    return;
  }

  // In order, so that a link that became a folder goes before any path that would lead through it.
  for (const name of [...saved.changed].sort()) await rm(join(path, name), { recursive: true, force: true });
  if (existsSync(files)) await copyTree(files, path, signal);
}
