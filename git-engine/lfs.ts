import { pathToFileURL } from "node:url";
import type { Place, Settings } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import { namePaths } from "./naming.ts";
import { git, splitRecords, tryGit } from "./run.ts";
import { specialEntries } from "./trees.ts";
import { isUnvouched } from "./vouched.ts";

/** The settings with which to fill a worktree that has no files yet. Fails if it needs git-lfs and that is missing. */
export async function lfsSettings(place: Place, commonDir: string, commit: string): Promise<Settings> {
  if (!(await specialEntries(place, commit)).hasAttributes) {
    return {};
  }

  // With no files on disk, Git reads the attributes from the index.
  await git(place, ["read-tree", commit]);
  const matching = { ...place, variables: { GIT_LITERAL_PATHSPECS: "0" } };
  const stored = splitRecords(await git(matching, ["ls-files", "-z", "--", ":(attr:filter=lfs)"]));

  if (stored.length === 0) {
    return {};
  }

  if (!(await tryGit(place, ["lfs", "version"])).ok) {
    throw new RepositoryError(
      "LFS_MISSING",
      `This repository keeps ${namePaths(stored)} in Git LFS, which is not installed. Install git-lfs, run \`git lfs install\`, then try again.`,
    );
  }

  return (await isUnvouched(place, commit, ".lfsconfig")) ? withoutDownloads(commonDir) : {};
}

/** The settings under which only the content that the repository has already is used. */
export function withoutDownloads(commonDir: string): Settings {
  return { "lfs.url": pathToFileURL(commonDir).href };
}
