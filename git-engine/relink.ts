import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { contains, entryAt, ownLocation, realLocation } from "./disk.ts";
import { explain } from "./errors.ts";
import { type Checkout, commonDirOf, linkedWorktrees } from "./layout.ts";
import { git, tryGit } from "./run.ts";
import { submoduleCheckout, submodulesAt } from "./submodules.ts";

/**
 * Points the worktrees inside a folder at their repository's new location, so that Git works in them again.
 * `git worktree repair` would rewrite the user's own worktrees too, and leaves submodules broken.
 */
export async function relinkWorktrees(root: string, folder: string): Promise<void> {
  const [commonDir, location] = await Promise.all([commonDirOf(root), ownLocation(folder)]);

  for (const worktree of await linkedWorktrees(commonDir)) {
    if (!contains(location, worktree.path)) continue;

    try {
      await relink(worktree);
    } catch (error) {
      throw explain(error, "WORKTREE_FAILED", `The worktree at ${worktree.path} could not be pointed at ${root}.`);
    }
  }
}

async function relink(checkout: Checkout): Promise<boolean> {
  const pointer = join(checkout.path, ".git");

  // Nothing is written through a link, or over a repository that someone made there.
  if ((await realLocation(pointer)) !== pointer || !(await entryAt(pointer))?.isFile()) return false;

  await rm(pointer);
  await writeFile(pointer, `gitdir: ${checkout.gitDir}\n`, { flag: "wx" });

  // An agent may have left its worktree on a branch with no commit.
  const head = await tryGit(checkout, ["rev-parse", "--verify", "HEAD"]);

  for (const { name, path } of head.ok ? await submodulesAt(checkout, head.stdout.trim()) : []) {
    const inner = name ? submoduleCheckout(checkout, name, path) : null;
    if (!inner || !(await entryAt(inner.gitDir))) continue;

    // A setting may be written only by a command that was given it.
    const config = { "core.worktree": inner.path };
    if (await relink(inner)) await git({ ...inner, config }, ["config", "core.worktree", inner.path]);
  }

  return true;
}
