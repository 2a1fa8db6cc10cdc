import { basename, posix } from "node:path";
import type { Place } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import { rememberedById } from "./remembered.ts";
import { git, gitFailure, splitRecords, tryGit } from "./run.ts";

export const modes = { absent: "000000", folder: "040000", link: "120000", submodule: "160000" } as const;

export interface TreeEntry {
  mode: string;
  id: string;
  path: string;
}

/** What a commit holds that a plain checkout does not deal with. */
export interface SpecialEntries {
  submodules: TreeEntry[];
  hasAttributes: boolean;
}

const resolved = { commit: rememberedById<string>(), tree: rememberedById<string>() };
const listed = rememberedById<TreeEntry[]>();
const surveyed = rememberedById<SpecialEntries>();

/** The full id of a commit or tree. Every revision passes through here, so none is ever read as an option. */
export function resolveObject(root: string, revision: string, type: "commit" | "tree"): Promise<string> {
  return resolved[type](root, revision, () => askForObject(root, revision, type));
}

/** Notes what Git has just written, which spares asking about it. */
export async function noteWritten(root: string, { tree, commit }: { tree: string; commit?: string }): Promise<void> {
  await resolved.tree(root, commit ?? tree, async () => tree);
  if (commit) await resolved.commit(root, commit, async () => commit);
}

/** Takes a commit's full id, whose content is the same in every repository. */
export function specialEntries(place: Place, commit: string): Promise<SpecialEntries> {
  return surveyed("", commit, async () => {
    const entries = await listTree(place, ["-r", commit]);

    return {
      submodules: entries.filter(({ mode }) => mode === modes.submodule),
      hasAttributes: entries.some(({ path }) => basename(path) === ".gitattributes"),
    };
  });
}

/** What a tree, given by its full id, holds at a normalized path. Nothing lies outside it. */
export async function entryInTree(root: string, tree: string, path: string): Promise<TreeEntry | undefined> {
  if (posix.isAbsolute(path) || path.split("/")[0] === ".." || path.includes("\0")) return undefined;

  const entries = await listed(path, tree, () => listTree(root, [tree, "--", path]));

  return entries.find((entry) => entry.path === path);
}

async function askForObject(root: string, revision: string, type: "commit" | "tree"): Promise<string> {
  const args = ["rev-parse", "--verify", "--end-of-options", `${revision}^{${type}}`];
  const { ok, stdout, stderr } = await tryGit(root, args);

  if (ok && /^[0-9a-f]+\n$/.test(stdout)) {
    return stdout.trim();
  }

  if (!ok && !stderr.includes("Needed a single revision")) {
    throw gitFailure(root, args, stderr);
  }

  throw new RepositoryError(
    "OBJECT_MISSING",
    `${root} has no ${type} "${revision}". If its history was rewritten or pruned, fetch it from another copy.`,
  );
}

/** The entries that `git ls-tree` lists for these arguments. */
export async function listTree(where: Place | string, args: string[]): Promise<TreeEntry[]> {
  return splitRecords(await git(where, ["ls-tree", "-z", ...args])).map((record) => {
    const tab = record.indexOf("\t");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");

    return { mode, id, path: record.slice(tab + 1) };
  });
}
