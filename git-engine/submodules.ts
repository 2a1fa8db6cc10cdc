import { rm } from "node:fs/promises";
import { join } from "node:path";
import { contains, entryAt, namesIn, realLocation } from "./disk.ts";
import type { Place, Settings } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import type { Checkout } from "./layout.ts";
import { short } from "./naming.ts";
import { seeEveryFile } from "./private-index.ts";
import { git, splitRecords, tryAbortable, tryGit } from "./run.ts";
import { switchTree } from "./switch-tree.ts";
import { specialEntries } from "./trees.ts";
import { isUnvouched } from "./vouched.ts";

export interface Submodule {
  path: string;
  commit: string;
  /** Its name in .gitmodules. Null for a repository that was committed with no entry there. */
  name: string | null;
  /** False when .gitmodules says not to check it out. */
  wanted: boolean;
}

/** The submodules that a commit records, without those nested in them. */
export async function submodulesAt(place: Place, commit: string): Promise<Submodule[]> {
  const links = (await specialEntries(place, commit)).submodules;
  if (links.length === 0) {
    return [];
  }

  const { stdout } = await tryGit(place, ["config", "-z", "--blob", `${commit}:.gitmodules`, "--list"]);
  const settings = splitRecords(stdout);
  const names = new Map<string, string>();

  for (const setting of settings) {
    const [, name, path] = /^submodule\.([^\n]+)\.path\n(.+)$/s.exec(setting) ?? [];

    // The name becomes a folder's, so it must not lead out of the repository.
    if (name && path && contains("modules", join("modules", name))) {
      names.set(path, name);
    }
  }

  return links.map(({ path, id }) => {
    const name = names.get(path) ?? null;

    return { path, commit: id, name, wanted: !settings.includes(`submodule.${name}.update\nnone`) };
  });
}

/** Where Git puts a submodule of this checkout. */
export function submoduleCheckout(parent: Checkout, name: string, path: string): Checkout {
  return { path: join(parent.path, path), gitDir: join(parent.gitDir, "modules", name) };
}

/** Checks out a new worktree's submodules, from the user's copies where they have the commit. */
export async function fillSubmodules(
  checkout: Checkout,
  commit: string,
  users: Checkout,
  { isNested = false, signal }: { isNested?: boolean; signal?: AbortSignal } = {},
): Promise<void> {
  for (const submodule of await submodulesAt(checkout, commit)) {
    const { name, path } = submodule;
    if (!name || !submodule.wanted) {
      continue;
    }

    const usersCopy = await findUsersCopy(users, name, path);
    const source = await localSource(checkout, usersCopy.gitDir, submodule);
    if (!source && (await doesWithout({ path: checkout.path, gitDir: users.gitDir }, name))) continue;

    // A nested one's address comes from a commit that its origin has, and so from no agent.
    if (!source && !isNested && (await isUnvouched(checkout, commit, ".gitmodules"))) {
      throw new RepositoryError(
        "WORKTREE_FAILED",
        `The submodule ${path} was not fetched, because this work changes .gitmodules, which says from where. If you trust that change, commit it on a branch of ${users.path}, then try again.`,
      );
    }

    // Passed for this command only: `submodule init` would write them into the user's configuration.
    const config = { ...seeEveryFile, ...source, [`submodule.${name}.active`]: "true" };
    const args = ["submodule", "update", "--checkout", "--", path];
    const { ok, stderr } = await tryAbortable({ path: checkout.path, config }, args, signal);

    if (!ok) {
      throw new RepositoryError(
        "WORKTREE_FAILED",
        `The submodule ${path} could not be checked out. Run \`git submodule update --init --recursive\` in ${users.path} or, to work without it, \`git config 'submodule.${name}.update' none\`. Then try again. Git said: ${stderr.trim()}`,
      );
    }

    await fillSubmodules(submoduleCheckout(checkout, name, path), submodule.commit, usersCopy, {
      isNested: true,
      signal,
    });
  }
}

/**
 * Takes the submodules that a worktree has filled from one tree to another. Left behind, each would read as a change,
 * and the next delivery would undo its upgrade. The caller has found no work in them.
 */
export async function moveSubmodules(
  checkout: Checkout,
  from: string,
  to: string,
  users: Checkout,
  signal?: AbortSignal,
): Promise<void> {
  const wanted = await submodulesAt(checkout, to);

  for (const { name, path, commit: before } of await submodulesAt(checkout, from)) {
    const commit = wanted.find((submodule) => submodule.path === path)?.commit;
    if (!name || commit === before) continue;

    // Its Git folder is named outright, since anything run in the worktree can rewrite a .git file.
    const inner = submoduleCheckout(checkout, name, path);
    const isFilled = (await namesIn(inner.path)).length > 0 && (await entryAt(inner.gitDir)) !== null;
    if (!isFilled || (await realLocation(inner.path)) !== inner.path) continue;

    if (commit === undefined) {
      await rm(inner.path, { recursive: true, force: true });
      continue;
    }

    const usersCopy = await findUsersCopy(users, name, path);
    await obtainCommit(inner, usersCopy, commit);
    await moveSubmodules(inner, before, commit, usersCopy, signal);
    await switchTree(inner, before, commit, { signal });
    await git({ ...inner, config: seeEveryFile }, ["checkout", "--quiet", "--force", "--detach", commit, "--"]);
  }
}

async function obtainCommit(inner: Checkout, usersCopy: Checkout, commit: string): Promise<void> {
  // Under refs/remotes it counts as published, and not as work that exists only here.
  const refspec = `+${commit}:refs/remotes/wardroom/recorded`;
  const config = { "protocol.version": "2", "protocol.file.allow": "always" };
  const args = ["fetch", "--no-tags", "--no-recurse-submodules", "--update-shallow", usersCopy.gitDir, refspec];
  const { ok, stderr } = await tryGit({ ...inner, config }, args);
  if (ok) return;

  throw new RepositoryError(
    "WORKTREE_FAILED",
    `The submodule at ${inner.path} could not be moved to ${short(commit)}. Fetch that commit in ${usersCopy.path}, as "git submodule update --init --recursive" does, then try again. Git said: ${stderr.trim()}`,
  );
}

/** Whether the user has told Git to pass a submodule over, as for a private one that they cannot read. */
async function doesWithout(users: Place, name: string): Promise<boolean> {
  return (await tryGit(users, ["config", "--get", `submodule.${name}.update`])).stdout === "none\n";
}

async function findUsersCopy(users: Checkout, name: string, path: string): Promise<Checkout> {
  const copy = submoduleCheckout(users, name, path);

  // A repository that was cloned first and added as a submodule afterwards keeps its own .git folder.
  const embedded = join(copy.path, ".git");

  return (await entryAt(embedded))?.isDirectory() ? { ...copy, gitDir: embedded } : copy;
}

async function localSource(checkout: Checkout, gitDir: string, { name, commit }: Submodule): Promise<Settings | null> {
  const { ok } = await tryGit({ path: checkout.path, gitDir }, ["cat-file", "-t", commit]);

  // Local clones are allowed for this path alone, which the repository's files did not choose.
  return ok ? { [`submodule.${name}.url`]: gitDir, "protocol.file.allow": "always" } : null;
}
