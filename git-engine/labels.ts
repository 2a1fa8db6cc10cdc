import { gitDirOf } from "./layout.ts";
import { withPrivateIndex } from "./private-index.ts";
import { git, gitValue, joinRecords, readCapped, splitRecords } from "./run.ts";

const MARKER = /^([<>]{7,} (?:target|delivery))-0-g[0-9a-f]{40,}/gm;

/** A larger file keeps the longer labels. */
const maxRelabelledBytes = 32 * 2 ** 20;

/** Git labels a side with the words that named its commit. The form that `git describe` prints can carry any name. */
export function labelled(side: "target" | "delivery", commit: string): string {
  return `${side}-0-g${commit}`;
}

/** Whether this is the name that Git gave one side's file, because the other has a folder or a link there. */
export function isSetAside(path: string): boolean {
  return /~(target|delivery)-0-g[0-9a-f]{40,}$/.test(path);
}

/** A merge's tree, with only the side's name left on the markers in these files. */
export async function withPlainLabels(root: string, tree: string, paths: Set<string>): Promise<string> {
  if (paths.size === 0) return tree;

  return withPrivateIndex({ path: root, gitDir: await gitDirOf(root) }, tree, async (place) => {
    const entries: string[] = [];

    // The index is listed whole, since the conflicts may be more than a command line holds.
    for (const record of splitRecords(await git(place, ["ls-files", "--stage", "-z"]))) {
      const [, mode, id = "", path = ""] = /^(100\d+) (\w+) 0\t(.+)$/s.exec(record) ?? [];
      const blob = paths.has(path) && (await relabel(root, id));

      if (blob) entries.push(`${mode} ${blob}\t${path}`);
    }

    if (entries.length === 0) return tree;

    await git(place, ["update-index", "--verbose", "-z", "--index-info"], joinRecords(entries));
    return gitValue(place, ["write-tree"]);
  });
}

async function relabel(root: string, blob: string): Promise<string | null> {
  const { bytes, truncated } = await readCapped(root, ["cat-file", "blob", blob], maxRelabelledBytes);

  // Latin-1 gives every byte back as it was, whatever the file's encoding.
  const before = bytes.toString("latin1");
  const after = before.replace(MARKER, "$1");
  if (truncated || after === before) return null;

  return gitValue(root, ["hash-object", "-w", "--stdin"], Buffer.from(after, "latin1"));
}
