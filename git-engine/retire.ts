import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { entryAt, namesIn } from "./disk.ts";
import { explain } from "./errors.ts";
import { snapshotWorktree } from "./pin.ts";
import { scanWorktree } from "./scan.ts";
import { type Leftover, leftoverMatcher, removeWorktree } from "./worktrees.ts";

export interface WorktreeContents {
  /** Its files, as far as a commit can hold them. */
  tree: string;
  /** Changes in submodules and inner repositories, which no commit of this repository can hold. */
  unrecordable: string[];
}

const blockBytes = 512;

/** The work in a worktree. Null when only a link, or nothing, is at its path. */
export async function readContents(request: {
  root: string;
  path: string;
  baseCommit: string;
  leftovers: Leftover[];
}): Promise<WorktreeContents | null> {
  const { root, path, baseCommit, leftovers } = request;
  const entry = await entryAt(path);
  if (!entry || entry.isSymbolicLink()) {
    return null;
  }

  const inner = await scanWorktree({ root, path, commit: baseCommit, untracked: "all" }, (changes) =>
    changes.filter((change) => change.submodule || change.kind === "diverged" || change.path.endsWith("/")),
  );
  const { tree } = await snapshotWorktree({ ...request, leftovers: [...leftovers, ...inner] });
  const isLeftover = leftoverMatcher(leftovers);

  return { tree, unrecordable: inner.filter((change) => !isLeftover(change)).map((change) => change.path) };
}

/** The space that discarding a worktree frees. Links count as themselves. */
export function diskUse(path: string): Promise<number> {
  return sizeOfAll([path, binOf(path)]);
}

/** A folder's entries are looked at together and its subfolders in turn, which keeps the disk busy and memory small. */
async function sizeOfAll(paths: string[]): Promise<number> {
  const entries = await Promise.all(paths.map(async (path) => ({ path, entry: await entryAt(path) })));
  let bytes = 0;

  for (const { path, entry } of entries) {
    bytes += (entry?.blocks ?? 0) * blockBytes;
    if (entry?.isDirectory()) bytes += await sizeOfAll((await namesIn(path)).map((name) => join(path, name)));
  }

  return bytes;
}

/**
 * Removes a worktree whose contents the caller has found to be safe. It first leaves its path in one move,
 * so that after an interruption it is whole or gone, and never looks like one whose files the user deleted.
 */
export async function discardWorktree({ root, path }: { root: string; path: string }): Promise<void> {
  const empty = () => rm(binOf(path), { recursive: true, force: true, maxRetries: 3 });

  try {
    await empty();

    if (await entryAt(path)) {
      await rename(path, binOf(path));
    }

    await removeWorktree({ root, path });
    await empty();
  } catch (error) {
    throw explain(error, "WORKTREE_FAILED", `The worktree at ${path} could not be removed.`);
  }
}

function binOf(path: string): string {
  return `${path}.removing`;
}
