import { join } from "node:path";
import { findCollisions } from "./collisions.ts";
import { entryAt } from "./disk.ts";
import { lockedBy, RepositoryError } from "./errors.ts";
import { isAncestor } from "./history.ts";
import { type Checkout, commonDirOf, listCheckouts } from "./layout.ts";
import { namePaths, short } from "./naming.ts";
import { describeOperation, holdsBranch, operationIn } from "./operations.ts";
import { swapRef } from "./refs.ts";
import { branchTip } from "./repository.ts";
import { gitFailure, gitValue, tryGit } from "./run.ts";
import { readStatus } from "./status.ts";
import { resolveObject } from "./trees.ts";
import { inTurn } from "./turns.ts";
import { undoLanding } from "./undo-landing.ts";

export interface TargetStatus {
  tip: string;
  /** The worktree where the branch is checked out, or is being rebased or bisected. */
  checkout: string | null;
  /** Tracked files with staged or unstaged changes there. */
  dirtyPaths: string[];
  /** Untracked or ignored files that the commit would overwrite. */
  overwrittenPaths: string[];
  /** The unfinished Git command, such as "rebase". */
  operation: string | null;
}

export interface Obstacle {
  code: "TARGET_DIRTY" | "OPERATION_IN_PROGRESS";
  message: string;
}

interface Landing {
  root: string;
  branch: string;
  commit: string;
}

/** What landing a commit on a branch would meet. Changes nothing. */
export async function targetStatus({ root, branch, commit, base }: Landing & { base?: string }): Promise<TargetStatus> {
  const [tip, id, checkout] = await Promise.all([
    branchTip(root, branch),
    resolveObject(root, commit, "commit"),
    findCheckout(root, branch),
  ]);

  // What a commit would overwrite means nothing once the branch has moved past its base.
  return inspectTarget(checkout, tip, base === undefined || base === tip ? id : tip);
}

/** Why nothing may land on the branch now, or null when it may. */
export function describeObstacle(branch: string, status: TargetStatus): Obstacle | null {
  const where = status.checkout ? ` It is checked out at ${status.checkout}.` : "";

  if (status.operation) {
    return { code: "OPERATION_IN_PROGRESS", message: `${describeOperation(status.operation, branch)}${where}` };
  }

  if (status.dirtyPaths.length > 0) {
    return {
      code: "TARGET_DIRTY",
      message: `${branch} has uncommitted changes in ${namePaths(status.dirtyPaths)}. Commit or stash them, then merge again.${where}`,
    };
  }

  if (status.overwrittenPaths.length > 0) {
    return {
      code: "TARGET_DIRTY",
      message: `Merging into ${branch} would overwrite files that Git does not track: ${namePaths(status.overwrittenPaths)}. Move them away, then merge again.${where}`,
    };
  }

  return null;
}

/** Moves a branch from exactly `expected` to a commit that descends from it, and its checkout with it. */
export async function fastForward({ root, branch, ...request }: Landing & { expected: string }): Promise<void> {
  const [commonDir, expected, commit] = await Promise.all([
    commonDirOf(root),
    resolveObject(root, request.expected, "commit"),
    resolveObject(root, request.commit, "commit"),
  ]);

  if (!(await isAncestor(root, expected, commit))) {
    throw new RepositoryError(
      "TARGET_MOVED",
      `${short(commit)} does not build on ${branch} at ${short(expected)}. Bring the work up to date with ${branch}, then merge again.`,
    );
  }

  await inTurn(`landing ${commonDir}`, async () => {
    await requireTip(root, branch, expected);

    const checkout = await findCheckout(root, branch);
    const obstacle = describeObstacle(branch, await inspectTarget(checkout, expected, commit));
    if (obstacle) {
      throw new RepositoryError(obstacle.code, obstacle.message);
    }

    const lock = await lockOn(commonDir, branch, checkout);
    if (lock) {
      throw lock;
    }

    try {
      await (checkout
        ? mergeInCheckout(checkout, branch, expected, commit)
        : swapRef(root, { ref: `refs/heads/${branch}`, from: expected, to: commit }));
    } catch (error) {
      // A commit that the user made meanwhile is the better explanation.
      await requireTip(root, branch, expected);

      throw error;
    }
  });
}

async function findCheckout(root: string, branch: string): Promise<Checkout | null> {
  for (const { path, gitDir, ref } of await listCheckouts(root)) {
    const holds = ref === `refs/heads/${branch}` || (await holdsBranch(gitDir, branch));

    if (holds && (await entryAt(path))) {
      return { path, gitDir };
    }
  }

  return null;
}

async function inspectTarget(checkout: Checkout | null, tip: string, commit: string): Promise<TargetStatus> {
  if (!checkout) {
    return { tip, checkout: null, dirtyPaths: [], overwrittenPaths: [], operation: null };
  }

  const [{ tracked }, collisions, operation] = await Promise.all([
    readStatus(checkout, { untracked: "no", ignoreSubmodules: "dirty" }),
    tip === commit ? [] : findCollisions(checkout, tip, commit),
    operationIn(checkout.gitDir),
  ]);

  // A merge leaves the files of submodules alone, so one that lags behind an earlier merge is in no danger.
  const dirty = new Set(tracked.filter((file) => file.staged || !file.submodule).map((file) => file.path));
  const overwrittenPaths = collisions.filter((path) => !dirty.has(path));

  return { tip, checkout: checkout.path, dirtyPaths: [...dirty], overwrittenPaths, operation };
}

async function requireTip(root: string, branch: string, expected: string): Promise<void> {
  const tip = await branchTip(root, branch);

  if (tip !== expected) {
    throw new RepositoryError(
      "TARGET_MOVED",
      `${branch} has moved from ${short(expected)} to ${short(tip)}. Bring the work up to date with it, then merge again.`,
    );
  }
}

/** The lock that a merge into the branch holds or would meet, as the error that names it. */
export async function landingLock(root: string, branch: string): Promise<RepositoryError | null> {
  return lockOn(await commonDirOf(root), branch, await findCheckout(root, branch));
}

/** Git updates the files before it finds that a ref is locked, which would leave the merge half done. */
async function lockOn(commonDir: string, branch: string, checkout: Checkout | null): Promise<RepositoryError | null> {
  const checkoutLocks = checkout ? [join(checkout.gitDir, "index.lock"), join(checkout.gitDir, "HEAD.lock")] : [];

  for (const lock of [...checkoutLocks, join(commonDir, "refs/heads", `${branch}.lock`)]) {
    if (await entryAt(lock)) {
      return lockedBy(lock, branch);
    }
  }

  return null;
}

async function mergeInCheckout(checkout: Checkout, branch: string, expected: string, commit: string): Promise<void> {
  // A merge cannot be told where HEAD must be, so look again at the last moment.
  const head = await gitValue(checkout, ["rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--"]);
  if (!head.startsWith(`${expected}\nrefs/heads/${branch}\n`)) {
    throw new RepositoryError("TARGET_MOVED", `${checkout.path} left ${branch} as the merge began. Merge again.`);
  }

  const args = [
    "merge",
    "--ff-only",
    // A configured default strategy such as "ours" would make a merge commit in spite of --ff-only.
    "--strategy=ort",
    "--no-autostash",
    "--no-overwrite-ignore",
    "--no-verify-signatures",
    "--no-stat",
    commit,
  ];
  const { ok, stderr } = await tryGit({ ...checkout, config: { [`branch.${branch}.mergeOptions`]: "" } }, args);

  if (ok) {
    return;
  }

  // Git finds what a status cannot: edits hidden by assume-unchanged or skip-worktree, and those made just now.
  if (/would be (overwritten|removed)|would lose untracked/.test(stderr)) {
    const paths = [...stderr.matchAll(/^\t(.+)$/gm)].map(([, path = ""]) => path);

    throw new RepositoryError(
      "TARGET_DIRTY",
      `Merging into ${branch} would overwrite your changes in ${namePaths(paths)}. Commit them or move them away, then merge again. It is checked out at ${checkout.path}.`,
    );
  }

  const failure = gitFailure(checkout, args, stderr);

  // Only these show that Git had got past its own look at the files.
  const hasWritten =
    /unable to (write|create) (file|symlink)|unable to unlink old|cannot create directory|smudge filter \S+ failed/.test(
      stderr,
    ) ||
    (failure.code === "DISK_FULL" && /unable to write new index|for ref 'HEAD'/.test(stderr));

  throw hasWritten ? await undoLanding(checkout, { expected, commit }, failure) : failure;
}
