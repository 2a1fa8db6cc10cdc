import { LRUCache } from "lru-cache";
import { git, splitRecords } from "./run.ts";
import { listTree, modes } from "./trees.ts";

/** Something in a commit. */
export interface Entry {
  path: string;
  name: string;
  kind: "FOLDER" | "FILE" | "LINK" | "SUBMODULE";
  /** The id of its tree or blob or, for a submodule, of the commit that it is pinned to. */
  object: string;
  executable: boolean;
}

type Listed = Omit<Entry, "path">;

const kinds: Record<string, Entry["kind"]> = {
  [modes.folder]: "FOLDER",
  [modes.link]: "LINK",
  [modes.submodule]: "SUBMODULE",
};

const maxRememberedEntries = 300_000;
const collator = new Intl.Collator("en", { numeric: true });

/** An object never changes, so paging through it or typing a search need not start Git again. */
function remembering<Item>(
  read: (root: string, object: string) => Promise<Item[]>,
): (root: string, object: string) => Promise<Item[]> {
  const cache = new LRUCache<string, Item[]>({
    maxSize: maxRememberedEntries,
    sizeCalculation: (items) => items.length + 1,
  });

  return async (root, object) => {
    const key = `${object} ${root}`;
    const items = cache.get(key) ?? (await read(root, object));
    cache.set(key, items);

    return items;
  };
}

const readTree = remembering<Listed>(async (root, tree) =>
  (await listTree(root, [tree]))
    .map(({ mode, id, path }) => ({
      name: path,
      kind: kinds[mode] ?? "FILE",
      object: id,
      executable: mode === "100755",
    }))
    .sort((a, b) => Number(b.kind === "FOLDER") - Number(a.kind === "FOLDER") || collator.compare(a.name, b.name)),
);

/** The path of everything but the folders in a commit, which is given by its full id. */
export const allPaths: (root: string, commit: string) => Promise<string[]> = remembering(async (root, commit) =>
  splitRecords(await git(root, ["ls-tree", "-r", "-z", "--name-only", commit])),
);

/**
 * What lies at a path in a commit, which is given by its full id; "" is the top folder. Names are matched here and
 * not by Git, so that one that is not UTF-8 is found again as it was listed.
 */
export async function findEntry(root: string, commit: string, path: string): Promise<Entry | null> {
  const names = path.split("/").filter((name) => name !== "" && name !== ".");
  let found: Listed | undefined = { name: "", kind: "FOLDER", object: commit, executable: false };

  for (const name of names) {
    const siblings: Listed[] = found?.kind === "FOLDER" ? await readTree(root, found.object) : [];
    found = siblings.find((sibling) => sibling.name === name);
  }

  return found ? { ...found, path: names.join("/") } : null;
}

/** What a folder holds: folders first, then by name. */
export async function entriesOf(root: string, folder: Entry): Promise<Entry[]> {
  const prefix = folder.path === "" ? "" : `${folder.path}/`;

  return (await readTree(root, folder.object)).map((entry) => ({ ...entry, path: prefix + entry.name }));
}
