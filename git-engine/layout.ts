import { dirname, join, resolve } from "node:path";
import { namesIn, ownLocation, realLocation, stateFile } from "./disk.ts";
import { git, gitValue } from "./run.ts";
import { inTurn } from "./turns.ts";

/** A worktree and the folder where Git keeps its HEAD, its index and any unfinished operation. */
export interface Checkout {
  path: string;
  gitDir: string;
}

/** The folder of objects and refs that all of a repository's worktrees share. */
export async function commonDirOf(root: string): Promise<string> {
  return (await ordinaryGitDir(root)) ?? gitValue(root, ["rev-parse", "--path-format=absolute", "--git-common-dir"]);
}

/** The folder of the state that belongs to this worktree alone. */
export async function gitDirOf(root: string): Promise<string> {
  return (await ordinaryGitDir(root)) ?? gitValue(root, ["rev-parse", "--absolute-git-dir"]);
}

/** A main worktree with a `.git` folder of its own, which is most of them, shows both without starting Git. */
async function ordinaryGitDir(root: string): Promise<string | null> {
  const gitDir = join(root, ".git");
  const names = await namesIn(gitDir);
  const isWhole = ["HEAD", "objects", "refs"].every((name) => names.includes(name));

  return isWhole && !names.includes("commondir") ? realLocation(gitDir) : null;
}

/** Linked worktrees as the repository records them. Their own `.git` files are not consulted. */
export async function linkedWorktrees(commonDir: string): Promise<Checkout[]> {
  const worktrees: Checkout[] = [];

  for (const name of await namesIn(join(commonDir, "worktrees"))) {
    const gitDir = join(commonDir, "worktrees", name);
    const pointer = await stateFile(join(gitDir, "gitdir"));

    if (pointer) {
      worktrees.push({ path: dirname(resolve(gitDir, pointer)), gitDir });
    }
  }

  return worktrees;
}

/** The linked worktree that the repository records at a path. */
export async function findWorktree(commonDir: string, path: string): Promise<Checkout | undefined> {
  const location = await ownLocation(path);

  return (await linkedWorktrees(commonDir)).find((worktree) => worktree.path === location);
}

/** Git fails on a worktree's record while it is half written, so changing and listing records take turns. */
export function withWorktreeRecords<Value>(commonDir: string, work: () => Promise<Value>): Promise<Value> {
  return inTurn(`worktrees ${commonDir}`, work);
}

/** Every worktree, the main one first, with the ref that it has checked out. */
export async function listCheckouts(root: string): Promise<(Checkout & { ref: string | null })[]> {
  const [commonDir, ownGitDir] = await Promise.all([commonDirOf(root), gitDirOf(root)]);
  const [listing, linked] = await withWorktreeRecords(commonDir, () =>
    Promise.all([git(root, ["worktree", "list", "--porcelain", "-z"]), linkedWorktrees(commonDir)]),
  );

  return listing.split("\0\0").flatMap((record, index) => {
    const fields = record.split("\0");
    const field = (name: string) => fields.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1);
    const path = field("worktree");
    const gitDir = index === 0 ? commonDir : linked.find((worktree) => worktree.path === path)?.gitDir;

    if (!path || !gitDir || fields.includes("bare")) {
      return [];
    }

    // Git lists a submodule, or any checkout whose Git folder is elsewhere, by that folder.
    return [{ path: gitDir === ownGitDir ? root : path, gitDir, ref: field("branch") ?? null }];
  });
}
