import type { Place } from "./environment.ts";
import { git, readCapped, splitRecords } from "./run.ts";
import { resolveObject } from "./trees.ts";

export interface ChangedFile {
  path: string;
  previousPath: string | null;
  status: "ADDED" | "MODIFIED" | "DELETED" | "RENAMED";
  additions: number;
  deletions: number;
  /** Also true of a text file too large to compare. */
  binary: boolean;
}

const statuses: Record<string, ChangedFile["status"]> = { A: "ADDED", D: "DELETED", R: "RENAMED" };

/** Unlike `git diff`, this command ignores the user's display settings. */
export const compare: readonly string[] = [
  "diff-tree",
  "-r",
  "--find-renames",
  "-l1000",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=none",
];

/** The files that differ between two commits. */
export async function changedFiles(root: string, from: string, to: string): Promise<ChangedFile[]> {
  const trees = await resolveTrees(root, from, to);
  const records = splitRecords(await git(comparingIn(root), [...compare, "-z", "--raw", "--numstat", ...trees]));
  const files: ChangedFile[] = [];
  let position = 0;
  const take = () => records[position++] ?? "";

  // Git prints every file's status first, then every file's counts in the same order.
  while (records[position]?.startsWith(":")) {
    const status = statuses[take().split(" ")[4]?.charAt(0) ?? ""] ?? "MODIFIED";
    const previousPath = status === "RENAMED" ? take() : null;

    files.push({ path: take(), previousPath, status, additions: 0, deletions: 0, binary: false });
  }

  return files.map((file) => {
    const [additions, deletions] = take().split("\t");

    if (file.status === "RENAMED") {
      position += 2;
    }

    return additions === "-"
      ? { ...file, binary: true }
      : { ...file, additions: Number(additions), deletions: Number(deletions) };
  });
}

/** A unified diff, cut at a line end. To see a rename as one, name both of its paths. */
export async function readPatch(request: {
  root: string;
  from: string;
  to: string;
  paths?: string[];
  maxBytes: number;
}): Promise<{ text: string; truncated: boolean }> {
  const { root, from, to, paths, maxBytes } = request;
  const trees = await resolveTrees(root, from, to);

  if (paths?.length === 0) {
    return { text: "", truncated: false };
  }

  const args = [...compare, "--patch", "--src-prefix=a/", "--dst-prefix=b/", ...trees, "--", ...(paths ?? [])];
  const { bytes, truncated } = await readCapped(comparingIn(root), args, maxBytes);

  return { text: bytes.toString("utf8", 0, bytes.lastIndexOf("\n") + 1), truncated };
}

/** Git holds both sides of a file in memory several times over, so past this size it only names the file. */
export const maxComparedBytes: number = 32 * 2 ** 20;

export function comparingIn(root: string): Place {
  return { path: root, config: { "core.bigFileThreshold": String(maxComparedBytes) } };
}

export function resolveTrees(root: string, from: string, to: string): Promise<string[]> {
  return Promise.all([resolveObject(root, from, "tree"), resolveObject(root, to, "tree")]);
}
