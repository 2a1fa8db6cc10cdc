import { readlink } from "node:fs/promises";
import { join } from "node:path";
import { caseTwins } from "./case-twins.ts";
import { entryAt, namesIn } from "./disk.ts";
import type { Place } from "./environment.ts";
import { explain, RepositoryError } from "./errors.ts";
import { type Checkout, commonDirOf, findWorktree } from "./layout.ts";
import { withPrivateIndex } from "./private-index.ts";
import { git, gitValue, splitRecords } from "./run.ts";
import { readStatus, type TrackedStatus } from "./status.ts";
import { type Submodule, submoduleCheckout, submodulesAt } from "./submodules.ts";
import { modes, resolveObject } from "./trees.ts";

/** One way in which the files on disk differ from a commit. */
export interface Change {
  path: string;
  /** A submodule has `moved` to a commit that its origin has, or `diverged` to one that exists only here. */
  kind: "untracked" | "edited" | "deleted" | "moved" | "diverged";
  /** The id of what is there now: null when untracked, all zeros when deleted. */
  blob: string | null;
  /** The submodule that the path lies in. */
  submodule?: string;
}

type Untracked = Parameters<typeof readStatus>[1]["untracked"];

/** Compares a worktree's files with a commit, then hands over the changes and a private index of that commit. */
export async function scanWorktree<Value>(
  request: { root: string; path: string; commit: string | null; untracked: Untracked },
  use: (changes: Change[], place: Place) => Value | Promise<Value>,
): Promise<Value> {
  const { root, path, untracked } = request;
  const checkout = await findWorktree(await commonDirOf(root), path);

  if (!checkout || !(await entryAt(checkout.path))?.isDirectory()) {
    throw new RepositoryError(
      "WORKTREE_DAMAGED",
      `The worktree at ${path} was deleted or replaced, or ${root} no longer records it. Start again in a new one.`,
    );
  }

  try {
    const commit = request.commit ? await resolveObject(root, request.commit, "commit") : await headOf(checkout);
    await refuseSparse(checkout);

    return await withPrivateIndex(checkout, commit, async (place) => use(await scan(place, commit, untracked), place));
  } catch (error) {
    throw explain(error, "WORKTREE_DAMAGED", `The worktree at ${path} cannot be read. Repair it or start again.`);
  }
}

/** The files that a sparse checkout leaves out would read as deleted. */
async function refuseSparse(checkout: Checkout): Promise<void> {
  if (!(await entryAt(join(checkout.gitDir, "info/sparse-checkout")))) {
    return;
  }

  if (splitRecords(await git(checkout, ["ls-files", "-z", "-t"])).some((record) => record.startsWith("S "))) {
    throw new RepositoryError(
      "WORKTREE_DAMAGED",
      `The worktree at ${checkout.path} was made sparse. Run \`git sparse-checkout disable\` there, then try again.`,
    );
  }
}

async function scan(place: Place & Checkout, commit: string, untracked: Untracked): Promise<Change[]> {
  // Git would enter submodules through their .git files, which anything run in the worktree can rewrite.
  const [status, submodules, twins] = await Promise.all([
    readStatus(place, { untracked, ignoreSubmodules: "all" }),
    submodulesAt(place, commit),
    untracked === "all" ? caseTwins(place) : [],
  ]);

  const renamed = new Set(twins.flatMap(({ renamedFrom }) => renamedFrom ?? []));
  const added = new Set([...status.untracked, ...twins.map(({ path }) => path)]);
  const files = status.tracked.filter(
    (file) => file.unstaged && file.indexMode !== modes.submodule && !renamed.has(file.path),
  );
  const groups = [
    await fileChanges(place, files),
    [...renamed].map((path) => deletion(path, commit)),
    [...added].map((path): Change => ({ path, kind: "untracked", blob: null })),
  ];

  for (const submodule of submodules) {
    groups.push(await submoduleChanges(place, submodule, untracked));
  }

  return groups.flat();
}

async function fileChanges(place: Place, files: TrackedStatus[]): Promise<Change[]> {
  const regular = files.filter((file) => file.diskMode.startsWith("100")).map((file) => file.path);
  const blobs = await hashFiles(place, regular);
  const changes: Change[] = [];

  for (const { path, diskMode, indexMode, indexBlob } of files) {
    if (diskMode === modes.absent) {
      changes.push(deletion(path, indexBlob));
    } else if (diskMode === modes.submodule) {
      changes.push(deletion(path, indexBlob), { path: `${path}/`, kind: "untracked", blob: null });
    } else {
      const blob = blobs.get(path) ?? (await hashLink(place, path));

      // Git calls a file modified when its committed line ends break the attributes, though no byte has changed.
      if (blob !== indexBlob || diskMode !== indexMode) {
        changes.push({ path, kind: "edited", blob });
      }
    }
  }

  return changes;
}

async function submoduleChanges(parent: Checkout, submodule: Submodule, untracked: Untracked): Promise<Change[]> {
  const { path, name, commit } = submodule;
  const entry = await entryAt(join(parent.path, path));

  if (!entry?.isDirectory()) {
    return entry ? [deletion(path, commit), { path, kind: "untracked", blob: null }] : [deletion(path, commit)];
  }

  const names = await namesIn(join(parent.path, path));
  const checkout = name ? submoduleCheckout(parent, name, path) : null;

  if (names.length === 0 || !checkout || !(await entryAt(checkout.gitDir))) {
    return names.map((file) => ({ path: `${path}/${file}`, kind: "untracked", blob: null, submodule: path }));
  }

  const head = await headOf(checkout);
  const inside = await withPrivateIndex(checkout, head, (place) => scan(place, head, untracked));
  const changes = inside.map((change) => ({ ...change, path: `${path}/${change.path}`, submodule: path }));

  if (head === commit) {
    return changes;
  }

  const known = await git(checkout, ["for-each-ref", "--count=1", "--contains", head, "refs/remotes/"]);

  return [{ path, kind: known ? "moved" : "diverged", blob: head }, ...changes];
}

function deletion(path: string, formerId: string): Change {
  return { path, kind: "deleted", blob: "0".repeat(formerId.length) };
}

function headOf(checkout: Checkout): Promise<string> {
  return gitValue(checkout, ["rev-parse", "--verify", "HEAD"]);
}

async function hashFiles(place: Place, paths: string[]): Promise<Map<string, string | undefined>> {
  if (paths.length === 0) {
    return new Map();
  }

  // This command has no -z, but reads quoted names.
  const quoted = paths.map((path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
  const blobs = (await git(place, ["hash-object", "--no-filters", "--stdin-paths"], quoted.join(""))).split("\n");

  return new Map(paths.map((path, index) => [path, blobs[index]]));
}

async function hashLink(place: Place, path: string): Promise<string> {
  return gitValue(place, ["hash-object", "--stdin"], await readlink(join(place.path, path)));
}
