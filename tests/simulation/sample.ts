import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";

// The sample project is a flat folder of one-line files. It is read straight from disk, since the invariants look at
// it after every step and a Git process would cost more than the step.

export const SAMPLE_FILES = { "shared.txt": "start\n", "mine.txt": "start\n" };

/** The first is checked out in the user's folder, and the second nowhere. */
export const BRANCHES = ["main", "release"];

/**
 * Fails on one BROKEN or two CLASH, and voids itself on MEDDLE. It notes each commit that it passes in the
 * repository, so that the invariants need not take Wardroom's word for what ran.
 */
export const CHECK = [
  "case $(cat *.txt) in *BROKEN*|*CLASH*CLASH*) exit 1;; *MEDDLE*) echo more >> mine.txt; exit 0;; esac",
  'read -r _ own < .git; read -r commit < "$own/HEAD"; echo "$commit" >> "$own/../../passed"',
].join("; ");

export function passesCheck(files): boolean {
  return !/BROKEN|CLASH.*CLASH|MEDDLE/s.test(Object.values(files).join());
}

/** The content of a file in the repository's .git, or null. */
export function readGitFile(root: string, name: string): string | null {
  const path = join(root, ".git", name);

  return existsSync(path) ? readFileSync(path, "utf8").trim() : null;
}

export function filesIn(folder: string) {
  const names = readdirSync(folder).filter((name) => name !== ".git");

  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Reads a commit's parents and files. Nothing packs the sample's objects. */
export function commitReader(root: string) {
  const known = new Map();

  function readObject(id) {
    const object = inflateSync(readFileSync(join(root, ".git/objects", id.slice(0, 2), id.slice(2))));

    return object.subarray(object.indexOf(0) + 1).toString("latin1");
  }

  function readCommit(id) {
    const text = readObject(id);
    const entries = [...readObject(/^tree (\w+)/.exec(text)[1]).matchAll(/\d+ ([^\0]+)\0(.{20})/gs)];
    const files = entries.map(([, name, blob]) => [name, readObject(Buffer.from(blob, "latin1").toString("hex"))]);

    return {
      parents: [...text.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent),
      files: Object.fromEntries(files),
    };
  }

  return (id: string) => known.get(id) ?? known.set(id, readCommit(id)).get(id);
}

/** What a commit does to its parent: a line for each file, with its new content. */
export function changesOf(readCommit, id: string): string[] {
  const { parents, files } = readCommit(id);
  const before = readCommit(parents[0]).files;

  return Object.keys({ ...before, ...files })
    .filter((name) => before[name] !== files[name])
    .map((name) => `${name}: ${files[name] ?? "deleted"}`);
}
