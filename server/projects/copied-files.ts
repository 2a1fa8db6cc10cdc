import { constants } from "node:fs";
import { copyFile, mkdir, realpath } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { contains, entryAt, realLocation } from "../../git-engine/disk.ts";
import { isIgnored } from "../../git-engine/ignored.ts";
import type { Leftover } from "../../git-engine/worktrees.ts";
import { InvalidInputError } from "../errors.ts";
import { requireAtMost, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { StepError } from "../runs/steps.ts";
import type { Task } from "../tables/tasks.ts";

/** The list of files to copy, as typed, once each is known to exist and be ignored. */
export async function parseCopiedFiles(root: string, typed: readonly string[]): Promise<string[]> {
  const paths = parsePaths(typed);

  for (const path of paths) {
    const problem =
      (await sourceProblem(root, path)) ??
      ((await isIgnored(root, path)) ? null : "is tracked, or not ignored. List only files that Git ignores");
    if (problem) throw new InvalidInputError("copiedFiles", `${path} ${problem}.`);
  }

  return paths;
}

/** Copies the listed files from the user's folder into a checkout, leaving any that are there already. */
export async function copyIgnoredFiles(root: string, checkout: string, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const problem = (await sourceProblem(root, path)) ?? (await destinationProblem(checkout, path));
    if (problem) {
      throw new StepError(
        "COPY_FAILED",
        `${path} is to be copied into each checkout, but it ${problem}. Put that right and retry, or take it off the project's list and use the current settings.`,
      );
    }

    const destination = join(checkout, path);
    if (await entryAt(destination)) continue;

    await mkdir(dirname(destination), { recursive: true });
    await copyFile(join(root, path), destination, constants.COPYFILE_EXCL);
  }
}

/** The copies in any checkout of a task. As leftovers they stay out of a commit, whatever `.gitignore` says by then. */
export function copiesIn({ configuration, copiedPaths }: Task): Leftover[] {
  return [...new Set([...copiedPaths, ...configuration.copiedFiles])].map((path) => ({ path, blob: null }));
}

function parsePaths(typed: readonly string[]): string[] {
  const given = typed.map((path) => path.trim()).filter(Boolean);
  const paths = [
    ...new Set(given.map((path) => posix.normalize(requireText("copiedFiles", path, limits.maxPathChars)))),
  ];
  requireAtMost("copiedFiles", paths, limits.maxCopiedFiles, "files");

  const outside = paths.find((path) => /^\/|(^|\/)(\.\.|\.git)(\/|$)/i.test(path));
  if (outside)
    throw new InvalidInputError(
      "copiedFiles",
      `${outside} is not among the repository's files. Give a path from its root.`,
    );

  return paths;
}

async function sourceProblem(root: string, path: string): Promise<string | null> {
  const source = await realLocation(join(root, path));
  if (source === null) return `does not exist in ${root}`;
  if (!contains(await realpath(root), source)) return "is reached by a link that leads out of the repository";

  return (await entryAt(source))?.isFile() ? null : "is not a file";
}

/** A commit can hold a link where the user has a folder, and a copy must not be written through it. */
async function destinationProblem(checkout: string, path: string): Promise<string | null> {
  for (const slash of path.matchAll(/\//g)) {
    const folder = path.slice(0, slash.index);
    const entry = await entryAt(join(checkout, folder));
    if (entry && !entry.isDirectory()) return `cannot be placed, because ${folder} is not a folder in this commit`;
  }

  return null;
}
