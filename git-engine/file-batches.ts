import { git, readCapped, splitRecords } from "./run.ts";
import { resolveObject } from "./trees.ts";

export interface StoredFile {
  path: string;
  /** Null when it is larger than the caller allows. */
  bytes: Buffer | null;
}

interface SizedBlob {
  path: string;
  id: string;
  size: number;
}

const pathsPerBatch = 32;

/** Larger files are read one at a time, so that a batch of them is never held at once. */
const maxBatchedBytes = 1024 * 1024;

/** Yields those of the paths that are regular files at a commit. Git starts once for a batch, not for each. */
export async function* readFiles(
  root: string,
  commit: string,
  paths: string[],
  maxFileBytes: number,
): AsyncGenerator<StoredFile> {
  if (paths.length === 0) {
    return;
  }

  const tree = await resolveObject(root, commit, "tree");

  for (let start = 0; start < paths.length; start += pathsPerBatch) {
    const blobs = await listBlobs(root, tree, paths.slice(start, start + pathsPerBatch));

    yield* blobs.filter(({ size }) => size > maxFileBytes).map(({ path }) => ({ path, bytes: null }));

    const wanted = blobs.filter(({ size }) => size <= maxFileBytes);
    const small = wanted.filter(({ size }) => size <= maxBatchedBytes);
    yield* await readBlobs(root, small);

    for (const blob of wanted.filter(({ size }) => size > maxBatchedBytes)) {
      yield* await readBlobs(root, [blob]);
    }
  }
}

async function listBlobs(root: string, tree: string, paths: string[]): Promise<SizedBlob[]> {
  return splitRecords(await git(root, ["ls-tree", "-z", "--long", tree, "--", ...paths])).flatMap((record) => {
    const tab = record.indexOf("\t");
    const [mode = "", , id = "", size] = record.slice(0, tab).split(/ +/);

    return mode.startsWith("100") ? [{ path: record.slice(tab + 1), id, size: Number(size) }] : [];
  });
}

async function readBlobs(root: string, blobs: SizedBlob[]): Promise<StoredFile[]> {
  if (blobs.length === 0) {
    return [];
  }

  // Git prints the contents end to end, so their sizes tell them apart.
  const totalBytes = blobs.reduce((sum, { size }) => sum + size, 0);
  const { bytes } = await readCapped(root, ["show", "--no-textconv", ...blobs.map(({ id }) => id)], totalBytes);
  let end = 0;

  return blobs.map(({ path, size }) => {
    end += size;

    return { path, bytes: bytes.subarray(end - size, end) };
  });
}
