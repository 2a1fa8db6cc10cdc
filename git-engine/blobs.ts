import { posix } from "node:path";
import { gitValue, readCapped, streamGit } from "./run.ts";
import { entryInTree, modes, resolveObject } from "./trees.ts";

/** The start of a file, and the size of the whole. */
export interface BlobStart {
  bytes: Buffer;
  size: number;
  truncated: boolean;
}

const lineFeed = 0x0a;

/** Takes a blob's full id. */
export async function readBlob(root: string, id: string, maxBytes: number): Promise<BlobStart> {
  const { bytes, truncated } = await readCapped(root, ["cat-file", "blob", id], maxBytes);
  const size = truncated ? await sizeOf(root, id) : bytes.length;

  return { bytes, size, truncated };
}

/** Null when the commit has no such file. A link reads as its target's name. */
export async function readFileAt(
  root: string,
  commit: string,
  path: string,
  maxBytes: number,
): Promise<BlobStart | null> {
  const id = await findBlob(root, commit, path);

  return id === null ? null : readBlob(root, id, maxBytes);
}

/** A file's size in bytes, or null when the commit has no such file. */
export async function fileSizeAt(root: string, commit: string, path: string): Promise<number | null> {
  const id = await findBlob(root, commit, path);

  return id === null ? null : sizeOf(root, id);
}

async function sizeOf(root: string, blob: string): Promise<number> {
  return Number(await gitValue(root, ["cat-file", "-s", blob]));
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

/** The id of a file at a commit, or null when there is no such file. */
export async function findBlob(root: string, commit: string, path: string): Promise<string | null> {
  const entry = await entryInTree(root, await resolveObject(root, commit, "tree"), posix.normalize(path));

  return entry && entry.mode !== modes.folder && entry.mode !== modes.submodule ? entry.id : null;
}
