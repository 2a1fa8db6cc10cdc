import { posix } from "node:path";
import { type BlobStart, readBlob } from "./blobs.ts";
import { entryInTree, listTree, modes, resolveObject } from "./trees.ts";

const MAX_LINK_BYTES = 4096;
const MAX_LINKS = 4;

/** The paths of the files and links under some folders at a commit. */
export async function filesUnder(root: string, commit: string, folders: readonly string[]): Promise<string[]> {
  const entries = await listTree(root, ["-r", await resolveObject(root, commit, "tree"), "--", ...folders]);

  return entries.filter(({ mode }) => mode !== modes.submodule).map(({ path }) => path);
}

/** The start of a file at a commit, through links that stay in that commit. Null when there is no such file. */
export async function readThroughLinks(
  root: string,
  commit: string,
  path: string,
  maxBytes: number,
): Promise<BlobStart | null> {
  const tree = await resolveObject(root, commit, "tree");
  let wanted = posix.normalize(path);

  for (let links = 0; links <= MAX_LINKS; links += 1) {
    const entry = await entryInTree(root, tree, wanted);

    if (!entry || entry.mode === modes.folder || entry.mode === modes.submodule) return null;
    if (entry.mode !== modes.link) return readBlob(root, entry.id, maxBytes);

    const target = (await readBlob(root, entry.id, MAX_LINK_BYTES)).bytes.toString();
    wanted = posix.isAbsolute(target) ? target : posix.join(posix.dirname(wanted), target);
  }

  return null;
}
