import { join } from "node:path";
import { entryAt, namesIn } from "./disk.ts";
import type { Checkout } from "./layout.ts";
import { git, splitRecords } from "./run.ts";
import { modes } from "./trees.ts";

interface Difference {
  path: string;
  before: string;
  after: string;
}

/** What a checkout holds outside Git, ignored or not, in the places that `commit` needs for new files. */
export async function findCollisions(checkout: Checkout, tip: string, commit: string): Promise<string[]> {
  const differences = await listDifferences(checkout, tip, commit);
  const leaving = differences.filter(({ after }) => after === modes.absent).map(({ path }) => path);
  const leavingByName = new Map(leaving.map((path) => [path.toLowerCase(), path]));
  const leavingPaths = new Set(leaving);
  const collisions = new Set<string>();

  // Where the file system ignores case, a file renamed only by case is found under its new name too.
  const isLeaving = async (path: string, inode: number) => {
    const twin = leavingByName.get(path.toLowerCase());

    return leavingPaths.has(path) || (twin !== undefined && (await entryAt(join(checkout.path, twin)))?.ino === inode);
  };

  for (const { path, before, after } of differences) {
    const replacesSubmodule = before === modes.submodule && after !== modes.submodule && after !== modes.absent;

    if (replacesSubmodule && (await namesIn(join(checkout.path, path))).length > 0) {
      collisions.add(path);
    }

    const occupant = before === modes.absent ? await findOccupant(checkout.path, path) : null;

    if (occupant?.folder && after !== modes.submodule) {
      const others = await git(checkout, ["ls-files", "-z", "--others", "--", `${path}/`]);

      for (const other of splitRecords(others)) {
        collisions.add(other);
      }
    } else if (occupant && !occupant.folder && !(await isLeaving(occupant.path, occupant.inode))) {
      collisions.add(occupant.path);
    }
  }

  return [...collisions];
}

export async function listDifferences(checkout: Checkout, from: string, to: string): Promise<Difference[]> {
  const output = await git(checkout, ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);

  return [...output.matchAll(/:(\d+) (\d+) [^\0]+\0([^\0]+)\0/g)].map(([, before = "", after = "", path = ""]) => ({
    path,
    before,
    after,
  }));
}

/** Whatever is at the path, or the file or link that stands where one of its folders must go. */
async function findOccupant(
  top: string,
  path: string,
): Promise<{ path: string; folder: boolean; inode: number } | null> {
  let walked = "";

  for (const name of path.split("/")) {
    walked = walked ? `${walked}/${name}` : name;
    const entry = await entryAt(join(top, walked));

    if (!entry) {
      break;
    }

    if (walked === path || !entry.isDirectory()) {
      return { path: walked, folder: entry.isDirectory(), inode: entry.ino };
    }
  }

  return null;
}
