import { posix } from "node:path";
import { RepositoryError } from "./errors.ts";
import { gitFailure, gitValue, readCapped, streamGit, tryGit } from "./run.ts";
import { entryInTree, listTree, modes, resolveObject, type TreeEntry } from "./trees.ts";

export interface FolderEntry {
  name: string;
  kind: "file" | "folder" | "link" | "submodule";
}

const kinds: Record<string, FolderEntry["kind"]> = {
  [modes.folder]: "folder",
  [modes.link]: "link",
  [modes.submodule]: "submodule",
};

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

/** What a folder holds at a commit; "" is the top. */
export async function listFolder(root: string, commit: string, folder: string): Promise<FolderEntry[]> {
  const entry = await findEntry(root, commit, folder);

  if (entry?.mode !== modes.folder) {
    throw new RepositoryError(
      "OBJECT_MISSING",
      `There is no folder "${folder}" at ${commit.slice(0, 7)}. List its parent to see what is there.`,
    );
  }

  return (await listTree(root, [entry.id])).map(({ mode, path }) => ({ name: path, kind: kinds[mode] ?? "file" }));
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
  const entry = await findEntry(root, commit, path);

  return entry && entry.mode !== modes.folder && entry.mode !== modes.submodule ? entry.id : null;
}

async function findEntry(root: string, commit: string, path: string): Promise<TreeEntry | undefined> {
  const tree = await resolveObject(root, commit, "tree");
  const wanted = posix.normalize(path).replace(/(?<=.)\/$/, "");

  if (wanted === ".") {
    return { mode: modes.folder, id: tree, path: "" };
  }

  if (posix.isAbsolute(wanted) || wanted.split("/")[0] === ".." || wanted.includes("\0")) {
    return undefined;
  }

  return entryInTree(root, tree, wanted);
}
