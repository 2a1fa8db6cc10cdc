import type { Place } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import { namePaths } from "./naming.ts";
import { git, splitRecords, tryGit } from "./run.ts";
import { specialEntries } from "./trees.ts";

/** Fails when a commit has files in LFS and git-lfs is missing. For a worktree that has no files yet. */
export async function requireLfsIfUsed(place: Place, commit: string): Promise<void> {
  if (!(await specialEntries(place, commit)).hasAttributes) {
    return;
  }

  // With no files on disk, Git reads the attributes from the index.
  await git(place, ["read-tree", commit]);
  const matching = { ...place, variables: { GIT_LITERAL_PATHSPECS: "0" } };
  const stored = splitRecords(await git(matching, ["ls-files", "-z", "--", ":(attr:filter=lfs)"]));

  if (stored.length > 0 && !(await tryGit(place, ["lfs", "version"])).ok) {
    throw new RepositoryError(
      "LFS_MISSING",
      `This repository keeps ${namePaths(stored)} in Git LFS, which is not installed. Install git-lfs, run "git lfs install", then try again.`,
    );
  }
}
