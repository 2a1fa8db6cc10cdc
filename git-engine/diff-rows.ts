import { devNull } from "node:os";
import { type ChangedFile, compare, comparingIn, resolveTrees } from "./diff.ts";
import { gitValue, streamGit } from "./run.ts";

/** One line of a file, on one side of a diff or on both. */
export interface DiffRow {
  sign: " " | "+" | "-";
  /** Its number on each side. On a side that lacks it, the number of the next line there. */
  before: number;
  after: number;
  text: string;
  /** The line was longer than the limit. */
  cut: boolean;
  /** It ends its file without a line end. */
  unfinished: boolean;
}

export interface RowRequest {
  root: string;
  from: string;
  to: string;
  file: Pick<ChangedFile, "path" | "previousPath" | "status">;
  maxLineBytes: number;
}

/** A path also matches what lies in a folder of that name, which these leave out. */
const filters: Record<ChangedFile["status"], string> = { ADDED: "A", DELETED: "D", RENAMED: "R", MODIFIED: "MT" };

/** More lines than a file that Git compares can have. */
const wholeFile = 2 ** 28;
const lineFeed = 0x0a;

/** Visits every line of one changed file, changed or not, in the order of a unified diff. It holds one at a time. */
export async function visitDiff(request: RowRequest, visit: (row: DiffRow) => void): Promise<{ binary: boolean }> {
  const { root, from, to, file, maxLineBytes } = request;
  const trees = await resolveTrees(root, from, to);
  const paths = file.previousPath === null ? [file.path] : [file.previousPath, file.path];
  const options = ["--patch", `--unified=${wholeFile}`, `--diff-filter=${filters[file.status]}`];

  let held: DiffRow | undefined;
  let inHunk = false;
  let binary = false;
  let before = 1;
  let after = 1;

  const output = streamGit(comparingIn(root), [...compare, ...options, ...trees, "--", ...paths]);
  await visitLines(output, maxLineBytes + 1, (line, cut) => {
    const sign = line.charAt(0);

    if (inHunk && (sign === " " || sign === "+" || sign === "-")) {
      // A row waits for the next line, which may say that it has no line end.
      if (held) visit(held);
      held = { sign, before, after, text: line.slice(1), cut, unfinished: false };

      if (sign !== "+") before += 1;
      if (sign !== "-") after += 1;
    } else if (held && sign === "\\") {
      held.unfinished = true;
    } else {
      inHunk = sign === "@";
      binary ||= line.startsWith("Binary files ");
    }
  });

  if (held) visit(held);

  return { binary };
}

/** Visits the lines of a file that is the same on both sides, by Git's own measure of what is text. */
export async function visitUnchanged(
  { root, to, file, maxLineBytes }: RowRequest,
  visit: (row: DiffRow) => void,
): Promise<{ binary: boolean }> {
  const emptyTree = await gitValue(root, ["hash-object", "-t", "tree", devNull]);
  const added = { path: file.path, previousPath: null, status: "ADDED" } as const;

  return visitDiff({ root, from: emptyTree, to, file: added, maxLineBytes }, (row) =>
    visit({ ...row, sign: " ", before: row.after }),
  );
}

async function visitLines(
  chunks: AsyncIterable<Buffer>,
  maxBytes: number,
  visit: (line: string, cut: boolean) => void,
): Promise<void> {
  const line = Buffer.alloc(maxBytes);
  let length = 0;

  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const found = chunk.indexOf(lineFeed, start);
      const end = found === -1 ? chunk.length : found;

      if (length < maxBytes) chunk.copy(line, length, start, end);
      length += end - start;
      start = end + 1;

      if (found !== -1) {
        visit(line.toString("utf8", 0, Math.min(length, maxBytes)), length > maxBytes);
        length = 0;
      }
    }
  }
}
