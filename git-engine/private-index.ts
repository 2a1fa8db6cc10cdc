import { copyFile, mkdtemp, rm, stat, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { entryAt } from "./disk.ts";
import type { Place, Settings } from "./environment.ts";
import type { Checkout } from "./layout.ts";
import { git } from "./run.ts";

/** Turns off each setting that lets Git leave files out, or trust a file without looking at it. */
export const seeEveryFile: Settings = {
  "core.sparseCheckout": "false",
  "core.splitIndex": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "index.sparse": "false",
};

/** Keeps a new worktree's index. Its record of file times spares later comparisons from reading every file. */
export function keepFreshIndex(gitDir: string, commit: string): Promise<void> {
  return copyIndex(join(gitDir, "index"), freshIndex(gitDir, commit));
}

/** Works on a throwaway index that holds exactly the commit, so what was staged or hidden in the real one is moot. */
export async function withPrivateIndex<Value>(
  checkout: Checkout,
  commit: string,
  work: (place: Place & Checkout) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "wardroom-index-"));
  const index = join(folder, "index");
  // With its lock, `git status` notes which files it has read, so the next command need not read them again.
  const place = { ...checkout, config: seeEveryFile, variables: { GIT_INDEX_FILE: index, GIT_OPTIONAL_LOCKS: "1" } };

  try {
    if (await entryAt(freshIndex(checkout.gitDir, commit))) {
      await copyIndex(freshIndex(checkout.gitDir, commit), index);
    } else {
      await git(place, ["read-tree", commit]);
    }

    return await work(place);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function freshIndex(gitDir: string, commit: string): string {
  return join(gitDir, `wardroom-index-${commit}`);
}

/** Git rereads files that are as new as the index. A copy with a later time would hide an edit made in that second. */
async function copyIndex(from: string, to: string): Promise<void> {
  const seconds = Math.floor((await stat(from)).mtimeMs / 1000);

  await copyFile(from, to);
  await utimes(to, seconds, seconds);
}
