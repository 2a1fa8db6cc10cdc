import { homedir } from "node:os";
import { withAuthor } from "./author.ts";
import { entryAt, realLocation } from "./disk.ts";
import { RepositoryError } from "./errors.ts";
import { commonDirOf, gitDirOf, listCheckouts } from "./layout.ts";
import { short } from "./naming.ts";
import { describeOperation, operationIn } from "./operations.ts";
import { readRef } from "./refs.ts";
import { git, gitFailure, tryGit } from "./run.ts";

export interface RepositoryFacts {
  /** The real path of the main worktree. */
  root: string;
  /** A root commit, by which the repository is recognised later. Null before the first commit. */
  identity: string | null;
  /** The branch checked out at the given path. Null when HEAD is detached. */
  branch: string | null;
  branches: string[];
}

/** Finds the repository that a path, as a user would type it, belongs to. */
export async function inspectRepository(path: string): Promise<RepositoryFacts> {
  const checkout = await enclosingCheckout(await requireFolder(path.replace(/^~(?=$|\/)/, homedir)));

  const [root, identity, branch, branches] = await Promise.all([
    mainWorktree(checkout),
    oldestRootCommit(checkout),
    git(checkout, ["branch", "--show-current"]),
    listBranches(checkout),
  ]);

  return { root, identity, branch: branch.trim() || null, branches };
}

export async function listBranches(root: string): Promise<string[]> {
  return (await git(root, ["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/"])).split("\n").filter(Boolean);
}

/** Fails unless the folder still holds the repository that was found there. */
export async function verifyRepository({ path, identity }: { path: string; identity: string | null }): Promise<void> {
  const folder = await requireFolder(path);

  // When all is well one command shows it. The others only find out what is wrong.
  const firstCommit = identity ? ["--verify", "--end-of-options", `${identity}^{commit}`] : [];
  const { ok, stdout } = await tryGit(folder, ["rev-parse", "--show-toplevel", ...firstCommit]);
  if (ok && stdout.startsWith(`${folder}\n`)) {
    return;
  }

  if ((await enclosingCheckout(folder)) !== folder) {
    throw new RepositoryError(
      "NOT_A_REPOSITORY",
      `${path} is no longer a repository, only a folder inside another one. Give the repository's new location.`,
    );
  }

  if (identity && !(await tryGit(folder, ["rev-parse", "--verify", "--end-of-options", `${identity}^{commit}`])).ok) {
    throw new RepositoryError(
      "IDENTITY_CHANGED",
      `${path} now holds a different repository: its first commit, ${short(identity)}, is not there. Put the original back, or give its new location.`,
    );
  }
}

/** Fails, naming it, when a rebase, am, merge, cherry-pick, revert or bisect is under way. */
export async function requireNoOperation(root: string): Promise<void> {
  const operation = await operationIn(await gitDirOf(root));

  if (operation) {
    throw new RepositoryError("OPERATION_IN_PROGRESS", describeOperation(operation, root));
  }
}

/** The commit at the tip of a local branch. */
export async function branchTip(root: string, branch: string): Promise<string> {
  const tip = await readRef(root, `refs/heads/${branch}`);

  if (!tip) {
    // A lost repository has no branches either, and is the better thing to report.
    await git(root, ["rev-parse", "--git-dir"]);

    throw new RepositoryError(
      "BRANCH_MISSING",
      `${root} has no branch named "${branch}". Create it, or choose another for new work.`,
    );
  }

  return tip;
}

/** Commits the files that are not ignored, or nothing, as the start of a repository that has no commits. */
export async function makeFirstCommit(root: string): Promise<void> {
  if (await oldestRootCommit(root)) {
    throw new RepositoryError("GIT_FAILED", `${root} already has commits, so it needs no first one. Use it as it is.`);
  }

  await git(root, ["add", "--all"]);
  await git(await withAuthor(root), ["commit", "--allow-empty", "--message=Initial commit"]);
}

async function requireFolder(path: string): Promise<string> {
  const folder = path.includes("\0") ? null : await realLocation(path);

  if (!folder) {
    throw new RepositoryError(
      "PATH_MISSING",
      `There is no folder at "${path}". Check the path or, if the repository was moved, give its new location.`,
    );
  }

  if (!(await entryAt(folder))?.isDirectory()) {
    throw new RepositoryError("NOT_A_REPOSITORY", `${path} is a file. Choose the folder that holds the repository.`);
  }

  return folder;
}

async function enclosingCheckout(folder: string): Promise<string> {
  const args = ["rev-parse", "--show-toplevel"];
  const { ok, stdout, stderr } = await tryGit({ path: folder, variables: { GIT_CEILING_DIRECTORIES: "" } }, args);

  if (ok) {
    return stdout.replace(/\n$/, "");
  }

  if (stderr.includes("must be run in a work tree")) {
    throw new RepositoryError(
      "NOT_A_REPOSITORY",
      `${folder} is a bare repository or a .git folder, so it has no working files. Choose a clone of it.`,
    );
  }

  throw gitFailure(folder, args, stderr);
}

async function mainWorktree(checkout: string): Promise<string> {
  const [checkouts, commonDir] = await Promise.all([listCheckouts(checkout), commonDirOf(checkout)]);
  const main = checkouts.find(({ gitDir }) => gitDir === commonDir);

  // A bare repository has none, and Git cannot always say where it is. The linked one then stands for the repository.
  return main && main.path !== main.gitDir ? ((await realLocation(main.path)) ?? checkout) : checkout;
}

/** Taken over all branches, so that checking out an unrelated one such as gh-pages changes nothing. */
async function oldestRootCommit(root: string): Promise<string | null> {
  const roots = await git(root, ["rev-list", "--max-parents=0", "--ignore-missing", "--branches", "HEAD", "--"]);

  return roots.trim().split("\n").at(-1) || null;
}
