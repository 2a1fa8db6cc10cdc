import { constants } from "node:fs";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { entryAt } from "./disk.ts";
import { commonDirOf } from "./layout.ts";
import { explainFailedCopy } from "./partial-clone.ts";
import { makeFirstCommit } from "./repository.ts";
import { git, gitValue, tryGit } from "./run.ts";
import { resolveObject } from "./trees.ts";

/** Makes a repository in a new folder, with a README as its first commit. */
export async function createRepository(path: string, branch: string, readme: string): Promise<void> {
  await mkdir(path);
  await git(path, ["init", `--initial-branch=${branch}`]);

  await writeFile(join(path, "README.md"), readme);
  await makeFirstCommit(path);
}

/** Makes a repository in a new folder from one commit and its history. It shares nothing with its origin. */
export async function forkRepository(
  path: string,
  branch: string,
  origin: { root: string; commit: string },
): Promise<void> {
  const commit = await resolveObject(origin.root, origin.commit, "commit");
  const format = await gitValue(origin.root, ["rev-parse", "--show-object-format"]);

  await mkdir(path);
  await git(path, ["init", `--initial-branch=${branch}`, `--object-format=${format}`]);

  // Only version 2 of the protocol hands out a commit that is no branch's tip.
  const config = { "protocol.version": "2", "protocol.file.allow": "always", "core.fsync": "objects,reference" };
  const args = ["fetch", "--no-tags", "--no-write-fetch-head", "--update-shallow", origin.root, commit];
  await git({ path, config }, args).catch(async (error) => {
    throw await explainFailedCopy(origin.root, error);
  });

  // A file that the origin never downloaded stays a pointer, and does not fail the fork.
  await git({ path, variables: { GIT_LFS_SKIP_SMUDGE: "1" } }, ["reset", "--hard", commit, "--"]);
  await takeOverLfs(origin.root, path);
}

/** A fork has no remote to get LFS content from, and LFS may have been turned on for the origin alone. */
async function takeOverLfs(from: string, to: string): Promise<void> {
  const objects = join(await commonDirOf(from), "lfs", "objects");
  if (!(await entryAt(objects))) return;

  await cp(objects, join(to, ".git", "lfs", "objects"), { recursive: true, mode: constants.COPYFILE_FICLONE });

  // Without git-lfs the pointers stay, and a task says what to install.
  if ((await tryGit(to, ["lfs", "install", "--local", "--skip-repo"])).ok) await git(to, ["lfs", "checkout"]);
}
