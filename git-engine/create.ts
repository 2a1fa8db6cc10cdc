import { constants } from "node:fs";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { entryAt } from "./disk.ts";
import { commonDirOf } from "./layout.ts";
import { makeFirstCommit } from "./repository.ts";
import { git, gitValue } from "./run.ts";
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
  await git({ path, config }, ["fetch", "--no-tags", "--no-write-fetch-head", "--update-shallow", origin.root, commit]);

  await copyLfsObjects(origin.root, path);
  await git(path, ["reset", "--hard", commit, "--"]);
}

/** A fork has no remote to get them from. */
async function copyLfsObjects(from: string, to: string): Promise<void> {
  const objects = join(await commonDirOf(from), "lfs", "objects");

  if (await entryAt(objects)) {
    await cp(objects, join(to, ".git", "lfs", "objects"), { recursive: true, mode: constants.COPYFILE_FICLONE });
  }
}
