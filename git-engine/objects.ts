import { posix } from "node:path";
import { gitFailure, gitValue, readCapped, streamGit, tryGit } from "./run.ts";
import { entryInTree, modes, resolveObject } from "./trees.ts";

const lineFeed = 0x0a;

/** The start of a file at a commit, or null when there is no such file. A link reads as its target's name. */
export async function readBlob(
  root: string,
  commit: string,
  path: string,
  maxBytes: number,
): Promise<{ bytes: Buffer; size: number; truncated: boolean } | null> {
  const blob = await findBlob(root, commit, path);
  if (!blob) {
    return null;
  }

  const [content, size] = await Promise.all([
    readCapped(root, ["cat-file", "blob", blob], maxBytes),
    gitValue(root, ["cat-file", "-s", blob]),
  ]);

  return { ...content, size: Number(size) };
}

/** How many lines a file has at a commit, counting a last one with no line end. Null when there is no such file. */
export async function countLines(root: string, commit: string, path: string): Promise<number | null> {
  const blob = await findBlob(root, commit, path);
  if (!blob) {
    return null;
  }

  let lines = 0;
  let unfinished = false;

  for await (const chunk of streamGit(root, ["cat-file", "blob", blob])) {
    for (let at = chunk.indexOf(lineFeed); at !== -1; at = chunk.indexOf(lineFeed, at + 1)) {
      lines += 1;
    }

    unfinished = chunk.at(-1) !== lineFeed;
  }

  return unfinished ? lines + 1 : lines;
}

/** Whether one commit is in the history of another. A commit is in its own. */
export async function isAncestor(root: string, ancestor: string, descendant: string): Promise<boolean> {
  const [older, newer] = await Promise.all([
    resolveObject(root, ancestor, "commit"),
    resolveObject(root, descendant, "commit"),
  ]);

  const args = ["merge-base", older, newer];
  const { ok, stdout, stderr } = await tryGit(root, args);

  // Unrelated histories fail without a word.
  if (!ok && stderr) {
    throw gitFailure(root, args, stderr);
  }

  return stdout.trim() === older;
}

/** The id of a file at a commit, or null when there is no such file. */
export async function findBlob(root: string, commit: string, path: string): Promise<string | null> {
  const entry = await entryInTree(root, await resolveObject(root, commit, "tree"), posix.normalize(path));

  return entry && entry.mode !== modes.folder && entry.mode !== modes.submodule ? entry.id : null;
}
