import { withAuthor } from "./author.ts";
import { RepositoryError } from "./errors.ts";
import { labelled, withPlainLabels } from "./labels.ts";
import { type Checkout, commonDirOf, findWorktree, gitDirOf } from "./layout.ts";
import { withoutDownloads } from "./lfs.ts";
import { git, gitFailure, gitValue, joinRecords, tryGit } from "./run.ts";
import { moveSubmodules } from "./submodules.ts";
import { switchTree } from "./switch-tree.ts";
import { resolveObject } from "./trees.ts";

export interface Conflict {
  path: string;
  /** What clashed, in Git's words, such as "contents" or "modify/delete". */
  kind: string;
}

export interface Applied {
  /** Where text conflicts, it holds both sides between markers. */
  tree: string;
  conflicts: Conflict[];
  /** Each side of each conflict, as lines of an index. */
  stages: string[];
}

/** Applies the change from `base` to `changed` onto another commit or tree, three-way. No file or ref is touched. */
export async function applyChange(request: {
  root: string;
  base: string;
  changed: string;
  onto: string;
}): Promise<Applied> {
  const { root } = request;
  const [author, base] = await Promise.all([withAuthor(root), resolveObject(root, request.base, "commit")]);

  // Git 2.39 cannot be told the merge base, so both sides are given it as their only parent.
  const sides = await Promise.all(
    [request.onto, request.changed].map(async (side) =>
      gitValue(author, ["commit-tree", "--no-gpg-sign", "-p", base, await resolveObject(root, side, "tree")], "Side\n"),
    ),
  );

  const [target = "", delivery = ""] = sides;
  const args = ["merge-tree", "--write-tree", "-z", labelled("target", target), labelled("delivery", delivery)];
  const { stdout, stderr } = await tryGit(root, args);

  const [tree = "", ...records] = stdout.split("\0");
  if (!/^[0-9a-f]+$/.test(tree)) throw gitFailure(root, args, stderr);

  const stages = records.slice(0, records.indexOf(""));
  const kinds = conflictKinds(records.slice(stages.length + 1));
  const paths = new Set([...stages.map((stage) => stage.slice(stage.indexOf("\t") + 1)), ...kinds.keys()]);

  return {
    tree: await withPlainLabels(root, tree, paths),
    stages,
    conflicts: [...paths].map((path) => ({ path, kind: kinds.get(path) ?? "contents" })),
  };
}

/** Makes a worktree look as Git leaves one after a merge: HEAD at the target, and the conflicts unmerged. */
export async function showAsMerge(request: {
  root: string;
  path: string;
  target: string;
  stages: string[];
}): Promise<void> {
  const checkout = await requireWorktree(request.root, request.path);
  await git(checkout, ["update-ref", "--no-deref", "HEAD", request.target]);
  if (request.stages.length === 0) return;

  const absent = "0".repeat(request.target.length);
  const removals = request.stages.map((stage) => `0 ${absent}${stage.slice(stage.indexOf("\t"))}`);
  await git(checkout, ["update-index", "-z", "--index-info"], joinRecords([...removals, ...request.stages]));
}

/** Turns a worktree whose files are the tree `from` into the tree `to`, with HEAD at `base`. Other files stay. */
export async function switchFiles(request: {
  root: string;
  path: string;
  from: string;
  to: string;
  base: string;
  /** Only where no agent has worked, since git-lfs takes its address from a file there. */
  mayDownload: boolean;
  signal?: AbortSignal;
}): Promise<void> {
  const checkout = await requireWorktree(request.root, request.path);
  const offline = request.mayDownload ? {} : withoutDownloads(await commonDirOf(request.root));

  const { from, to, signal } = request;

  await moveSubmodules(checkout, from, to, { path: request.root, gitDir: await gitDirOf(request.root) }, signal);
  await switchTree(checkout, from, to, { config: offline, signal });

  await git(checkout, ["update-ref", "--no-deref", "HEAD", request.base]);
  await git(checkout, ["read-tree", request.base]);
}

export async function messageOfCommit(root: string, commit: string): Promise<string> {
  const text = await git(root, ["cat-file", "commit", await resolveObject(root, commit, "commit")]);

  return text.slice(text.indexOf("\n\n") + 2);
}

/** Each of Git's notices is a count, that many paths, a type and a sentence. */
function conflictKinds(records: string[]): Map<string, string> {
  const kinds = new Map<string, string>();

  for (let at = 0; Number(records[at]) > 0; at += Number(records[at]) + 3) {
    const path = records[at + 1] ?? "";
    const kind = /^CONFLICT ?\((.+)\)/.exec(records[at + Number(records[at]) + 1] ?? "")?.[1];

    if (kind && !kinds.has(path)) kinds.set(path, kind);
  }

  return kinds;
}

async function requireWorktree(root: string, path: string): Promise<Checkout> {
  const checkout = await findWorktree(await commonDirOf(root), path);
  if (!checkout) throw new RepositoryError("WORKTREE_DAMAGED", `${root} no longer records the worktree at ${path}.`);

  return checkout;
}
