import { join } from "node:path";
import { contains, entryAt } from "./disk.ts";
import type { Place, Settings } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import type { Checkout } from "./layout.ts";
import { seeEveryFile } from "./private-index.ts";
import { splitRecords, tryGit } from "./run.ts";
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
  { isNested = false } = {},
): Promise<void> {
  for (const submodule of await submodulesAt(checkout, commit)) {
    const { name, path } = submodule;
    if (!name || !submodule.wanted) {
      continue;
    }

    const usersCopy = await findUsersCopy(users, name, path);
    const source = await localSource(checkout, usersCopy.gitDir, submodule);

    // A nested one's address comes from a commit that its origin has, and so from no agent.
    if (!source && !isNested && (await isUnvouched(checkout, commit, ".gitmodules"))) {
      throw new RepositoryError(
        "WORKTREE_FAILED",
        `The submodule ${path} was not fetched, because this work changes .gitmodules, which says from where. If you trust that change, commit it on a branch of ${users.path}, then try again.`,
      );
    }

    // Passed for this command only: `submodule init` would write them into the user's configuration.
    const config = { ...seeEveryFile, ...source, [`submodule.${name}.active`]: "true" };
    const { ok, stderr } = await tryGit({ path: checkout.path, config }, [
      "submodule",
      "update",
      "--checkout",
      "--",
      path,
    ]);

    if (!ok) {
      throw new RepositoryError(
        "WORKTREE_FAILED",
        `The submodule ${path} could not be checked out. Run "git submodule update --init --recursive" in ${users.path}, then try again. Git said: ${stderr.trim()}`,
      );
    }

    await fillSubmodules(submoduleCheckout(checkout, name, path), submodule.commit, usersCopy, { isNested: true });
  }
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
