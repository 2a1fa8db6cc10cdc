import { withAuthor } from "./author.ts";
import { gitFailure, gitValue, splitRecords, tryGit } from "./run.ts";
import { resolveObject } from "./trees.ts";

export type Joined = { commit: string } | { conflicts: string[] };

/** One commit that holds all of these, made without touching a checkout or a ref. Often it is one of them. */
export async function joinCommits(root: string, revisions: readonly string[], message: string): Promise<Joined> {
  const commits = await Promise.all(revisions.map((revision) => resolveObject(root, revision, "commit")));
  const [first = "", ...others] = (await gitValue(root, ["merge-base", "--independent", ...commits])).split("\n");
  let commit = first;

  for (const other of others) {
    const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", commit, other];
    const { ok, stdout, stderr } = await tryGit(root, args);
    const [tree, ...conflicts] = splitRecords(stdout);

    if (!tree) throw gitFailure(root, args, stderr);
    if (!ok) return { conflicts };

    const parents = ["-p", commit, "-p", other];
    commit = await gitValue(await withAuthor(root), ["commit-tree", "--no-gpg-sign", ...parents, tree], `${message}\n`);
  }

  return { commit };
}
