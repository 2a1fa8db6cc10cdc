import { fileSizeAt, findBlob } from "../../git-engine/blobs.ts";
import { type ChangedFile, maxComparedBytes } from "../../git-engine/diff.ts";
import { type DiffRow, visitDiff, visitUnchanged } from "../../git-engine/diff-rows.ts";
import { InvalidInputError } from "../errors.ts";
import { requireWhole } from "../input.ts";
import { limits } from "../limits.ts";
import { type Comparison, findFile } from "./changes.ts";
import { type LineRange, openSlicer, type Slice, type SliceRequest } from "./slicing.ts";

export interface FileSizes {
  /** Null on a side that lacks the file. */
  beforeBytes: number | null;
  afterBytes: number | null;
  tooLarge: boolean;
}

export interface Patch extends Omit<Slice, "hunks"> {
  /** Null when the file is the same on both sides. */
  file: ChangedFile | null;
  binary: boolean;
  /** Only of a binary file, which has no lines to tell its change by. */
  sizes: FileSizes | null;
  text: string;
  truncated: boolean;
}

/** One slice of one file's diff, or null if neither side has such a file. */
export async function patchOf(comparison: Comparison, path: string, request: SliceRequest): Promise<Patch | null> {
  requireRevealable(request.reveal ?? []);

  const file = await findFile(comparison, path);
  if (!file && !(isPlainPath(path) && (await findBlob(comparison.root, comparison.to, path)))) return null;

  const named = file ?? ({ path, previousPath: null, status: "MODIFIED" } as const);
  const hasSameLines = !file || (file.status !== "DELETED" && file.additions + file.deletions === 0);
  const slicer = openSlicer(request);
  const { binary } = file?.binary
    ? file
    : await (hasSameLines ? visitUnchanged : visitDiff)(
        { ...comparison, file: named, maxLineBytes: limits.maxDiffLineBytes },
        slicer.add,
      );

  const { hunks, ...slice } = slicer.finish();
  requireWhole("slice", request.slice ?? 0, 0, slice.sliceCount - 1);

  const header = `--- ${label("a", named.previousPath ?? named.path)}\n+++ ${label("b", named.path)}\n`;
  const text = hunks.length === 0 ? "" : header + hunks.map(hunkText).join("");
  const sizes = binary ? await sizesOf(comparison, named) : null;

  return { ...slice, file, binary, sizes, text, truncated: hunks.some((rows) => rows.some(({ cut }) => cut)) };
}

async function sizesOf(
  { root, from, to }: Comparison,
  { path, previousPath }: Pick<ChangedFile, "path" | "previousPath">,
): Promise<FileSizes> {
  const [beforeBytes, afterBytes] = await Promise.all([
    fileSizeAt(root, from, previousPath ?? path),
    fileSizeAt(root, to, path),
  ]);

  return { beforeBytes, afterBytes, tooLarge: Math.max(beforeBytes ?? 0, afterBytes ?? 0) > maxComparedBytes };
}

/** A path as Git lists it, so that a note on it is found again by that name. */
export function isPlainPath(path: string): boolean {
  return !path.includes("\0") && path.split("/").every((part) => !["", ".", ".."].includes(part));
}

function requireRevealable(ranges: LineRange[]): void {
  const lines = ranges.reduce((sum, { from, to }) => sum + Math.max(to - from + 1, 0), 0);
  if (lines <= limits.maxRevealedLines && ranges.length <= limits.maxRevealedRanges) return;

  throw new InvalidInputError(
    "reveal",
    `At most ${limits.maxRevealedLines} unchanged lines, in ${limits.maxRevealedRanges} ranges, can be shown at once.`,
  );
}

function label(prefix: string, path: string): string {
  return /[\p{Cc}"\\]/u.test(path) ? JSON.stringify(`${prefix}/${path}`) : `${prefix}/${path}`;
}

function hunkText(rows: DiffRow[]): string {
  const span = (side: "before" | "after", absent: DiffRow["sign"]) => {
    const count = rows.filter(({ sign }) => sign !== absent).length;
    const start = rows[0]?.[side] ?? 1;

    // An empty side is placed by the line above it.
    return `${count === 0 ? start - 1 : start},${count}`;
  };
  const lines = rows.map(
    ({ sign, text, cut, unfinished }) =>
      `${sign}${text}${cut ? "…" : ""}\n${unfinished ? "\\ No newline at end of file\n" : ""}`,
  );

  return `@@ -${span("before", "+")} +${span("after", "-")} @@\n${lines.join("")}`;
}
