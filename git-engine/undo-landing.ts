import { rm } from "node:fs/promises";
import { join } from "node:path";
import { listDifferences } from "./collisions.ts";
import { RepositoryError } from "./errors.ts";
import type { Checkout } from "./layout.ts";
import { joinRecords, tryGit } from "./run.ts";
import { readStatus } from "./status.ts";
import { modes } from "./trees.ts";

/**
 * Puts a checkout back after a merge could not write a file, which Git leaves with some files new and some cut short.
 * Git had found each of these paths free of the user's changes before it wrote any. Returns the error to report.
 */
export async function undoLanding(
  checkout: Checkout,
  { expected, commit }: { expected: string; commit: string },
  failure: RepositoryError,
): Promise<RepositoryError> {
  const files = (await listDifferences(checkout, expected, commit)).filter(
    ({ before, after }) => before !== modes.submodule && after !== modes.submodule,
  );
  const added = files.filter(({ before }) => before === modes.absent).map(({ path }) => path);
  const former = files.filter(({ before }) => before !== modes.absent).map(({ path }) => path);

  // This comes first, since it frees the room that the rest needs. A path that was never written is passed over.
  for (const path of added) await rm(join(checkout.path, path)).catch(() => {});

  await tryGit(checkout, ["read-tree", "-m", "-i", commit, expected]);
  await tryGit(checkout, ["checkout-index", "--force", "-z", "--stdin"], joinRecords(former));

  const { tracked } = await readStatus(checkout, { untracked: "no", ignoreSubmodules: "all" });
  if (tracked.length === 0) return failure;

  return new RepositoryError(
    failure.code,
    `${failure.message} The branch has not moved, but some files there are half written. Once that is put right, "git status" names them and "git restore --source=HEAD --staged --worktree" puts them back.`,
  );
}
