import { withAuthor } from "./author.ts";
import type { Place } from "./environment.ts";
import { RepositoryError } from "./errors.ts";
import { short } from "./naming.ts";
import { readRef, swapRef } from "./refs.ts";
import { git, gitValue, joinRecords, tryGit } from "./run.ts";
import { type Change, scanWorktree } from "./scan.ts";
import { modes, noteWritten, resolveObject } from "./trees.ts";
import { type Leftover, leftoverMatcher } from "./worktrees.ts";

/** The tree of a worktree's files as they are, without ignored files or what the set-up command left. */
export async function snapshotWorktree(request: {
  root: string;
  path: string;
  baseCommit: string;
  leftovers: Leftover[];
}): Promise<{ tree: string; changed: boolean }> {
  const { root, path, baseCommit } = request;
  const baseTree = await resolveObject(root, baseCommit, "tree");
  const isLeftover = leftoverMatcher(request.leftovers);

  const tree = await scanWorktree({ root, path, commit: baseCommit, untracked: "all" }, (changes, place) => {
    const work = changes.filter((change) => !isLeftover(change));
    work.forEach(requireRecordable);

    return work.length === 0 ? baseTree : writeTree(place, work);
  });

  await noteWritten(root, { tree });

  return { tree, changed: tree !== baseTree };
}

/** Commits a tree under a new ref in refs/wardroom/. Asking again returns the same commit. */
export async function pinCommit(request: {
  root: string;
  tree: string;
  parent: string;
  message: string;
  ref: string;
}): Promise<string> {
  const { root, ref } = request;

  if (!ref.startsWith("refs/wardroom/") || ref.includes("\0")) {
    throw new RepositoryError("GIT_FAILED", `A commit cannot be pinned at ${ref}. Use a ref under refs/wardroom/.`);
  }

  const [tree, parent, author] = await Promise.all([
    resolveObject(root, request.tree, "tree"),
    resolveObject(root, request.parent, "commit"),
    withAuthor(root),
  ]);

  // Git cannot store a NUL in a message.
  const message = `${request.message.replaceAll("\0", "").trimEnd()}\n`;
  const commit = await gitValue(author, ["commit-tree", "--no-gpg-sign", "-p", parent, tree], message);

  try {
    await swapRef(root, { ref, from: null, to: commit });
    await noteWritten(root, { tree, commit });

    return commit;
  } catch (error) {
    const pinned = await readRef(root, ref);
    if (!pinned) {
      throw error;
    }

    const { stdout } = await tryGit(root, ["rev-parse", `${pinned}^{tree}`, `${pinned}^@`]);
    if (stdout !== `${tree}\n${parent}\n`) {
      throw new RepositoryError(
        "GIT_FAILED",
        `${ref} already holds other work (${short(pinned)}) and was left alone. Rename that ref, then try again.`,
      );
    }

    return pinned;
  }
}

/** A commit records only which commit an inner repository is at, so the work in it would be lost without a word. */
function requireRecordable({ path, kind, submodule }: Change): void {
  if (submodule) {
    throw new RepositoryError(
      "WORKTREE_DAMAGED",
      `${path} was changed inside the submodule ${submodule}, which a commit of this repository cannot hold. Make that change in the submodule's own repository and undo it here.`,
    );
  }

  if (kind === "diverged") {
    throw new RepositoryError(
      "WORKTREE_DAMAGED",
      `The submodule ${path} is at a commit that exists only in this worktree. Push that commit, or put the submodule back.`,
    );
  }

  if (path.endsWith("/")) {
    throw new RepositoryError(
      "WORKTREE_DAMAGED",
      `${path} is a Git repository of its own, so its files cannot be committed. Remove ${path}.git or ignore the folder, then try again.`,
    );
  }
}

async function writeTree(place: Place, work: Change[]): Promise<string> {
  const files = work.filter(({ kind }) => kind === "edited" || kind === "untracked").map(({ path }) => path);
  const entries = work
    .filter(({ kind }) => kind === "deleted" || kind === "moved")
    .map(({ kind, blob, path }) => `${kind === "moved" ? modes.submodule : modes.absent} ${blob}\t${path}`);

  if (entries.length > 0) {
    await git(place, ["update-index", "--verbose", "-z", "--index-info"], joinRecords(entries));
  }

  if (files.length > 0) {
    await git(place, ["update-index", "--verbose", "--add", "--replace", "-z", "--stdin"], joinRecords(files));
  }

  return gitValue(place, ["write-tree"]);
}
