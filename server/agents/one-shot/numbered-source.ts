import { basename } from "node:path";
import { structuredPatch } from "diff";
import { readFileAt } from "../../../git-engine/blobs.ts";
import { type ChangedFile, changedFiles } from "../../../git-engine/diff.ts";
import { limits } from "../../limits.ts";
import { paragraphs, quoted } from "../quoting.ts";
import { isBinary, linesOf } from "../tools/file-access.ts";

const BEFORE = "HEAD^";
const AFTER = "HEAD";
const CONTEXT_LINES = 8;

/** An exact diff takes time in the square of this, and a longer one would not fit a prompt. */
const MAX_DIFFED_CHANGES = 1000;

/** A stretch of lines, from a 1-based start. */
type Span = { start: number; count: number };

/** Both sides of each file that a checkout's commit changed, or the path of the first that did not fit. */
export async function numberedSource(folder: string, maxChars: number): Promise<{ text: string } | { unfit: string }> {
  const files = await changedFiles(folder, BEFORE, AFTER);
  // Git calls a file binary if its attributes say so, and a change must not hide itself by setting them.
  const setsAttributes = files.some(({ path }) => basename(path) === ".gitattributes");
  const parts: string[] = [];
  let room = maxChars;

  for (const [index, file] of files.entries()) {
    const text = await describe(
      folder,
      { ...file, binary: file.binary && !setsAttributes },
      room / (files.length - index),
    );
    if (text === null || text.length > room) return { unfit: file.path };

    parts.push(text);
    room -= text.length;
  }

  return { text: paragraphs(...parts) };
}

/** The whole file if it is within its share, and otherwise the lines around its changes. */
async function describe(folder: string, file: ChangedFile, shareChars: number): Promise<string | null> {
  const { path, previousPath, binary } = file;
  const oldPath = previousPath ?? path;
  const notText = quoted("not_text", `${path} changed and cannot be shown. Name it under limitations.`);
  if (binary) return notText;

  const [before, after] = await Promise.all([
    readFileAt(folder, BEFORE, oldPath, limits.maxEditedFileBytes),
    readFileAt(folder, AFTER, path, limits.maxEditedFileBytes),
  ]);
  if ([before, after].some((side) => side && isBinary(side.bytes))) return notText;
  if (before?.truncated || after?.truncated) return null;

  const bothSides = (oldSpans?: Span[], newSpans?: Span[]) =>
    paragraphs(
      before && numbered("before", oldPath, before.bytes, oldSpans),
      after && numbered("after", path, after.bytes, newSpans),
    );

  const whole = bothSides();
  if (whole.length <= shareChars || !before || !after) return whole;

  const options = { context: CONTEXT_LINES, maxEditLength: MAX_DIFFED_CHANGES };
  const hunks = structuredPatch(oldPath, path, `${before.bytes}`, `${after.bytes}`, "", "", options)?.hunks;

  return bothSides(
    hunks?.map(({ oldStart, oldLines }) => ({ start: oldStart, count: oldLines })),
    hunks?.map(({ newStart, newLines }) => ({ start: newStart, count: newLines })),
  );
}

function numbered(side: string, path: string, bytes: Buffer, spans: Span[] | undefined): string {
  const lines = linesOf(bytes).map((line, index) => `${index + 1}| ${line}`);
  const excerpts = spans?.map(({ start, count }) => lines.slice(start - 1, start - 1 + count).join("\n"));

  return quoted(
    side,
    excerpts
      ? `path: ${path} (only around its changes)\n${excerpts.join("\n…\n")}`
      : `path: ${path}\n${lines.join("\n")}`,
  );
}
