import type { Place } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import { git, gitFailure, splitRecords, tryGit } from "./run.ts";

export const modes = { absent: "000000", folder: "040000", link: "120000", submodule: "160000" } as const;

export interface TreeEntry {
  mode: string;
  id: string;
  path: string;
}

/** The full id of a commit or tree. Every revision passes through here, so none is ever read as an option. */
export async function resolveObject(root: string, revision: string, type: "commit" | "tree"): Promise<string> {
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
