import type { Place } from "./environment.ts";
import { git } from "./run.ts";
import { listTree } from "./trees.ts";

/**
 * Whether a commit has a file as none of the user's branches ever had it. Git downloads from the addresses in some
 * files, with the user's rights and outside any sandbox, so an agent's version of those must not be followed.
 */
export async function isUnvouched(place: Place, commit: string, path: string): Promise<boolean> {
  const [file] = await listTree(place, [commit, "--", path]);
  if (!file) return false;

  const everyChange = ["--branches", "--full-history", "--root", "--diff-merges=separate"];
  const firstFind = ["--max-count=1", "--format=%H", "--no-patch", "--no-show-signature"];

  return (await git(place, ["log", ...everyChange, ...firstFind, `--find-object=${file.id}`, "--", path])) === "";
}
