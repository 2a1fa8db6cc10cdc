import { type ChangedFile, changedFiles } from "../../../git-engine/diff.ts";
import { readBlob } from "../../../git-engine/objects.ts";
import { limits } from "../../limits.ts";
import { paragraphs, quoted } from "../quoting.ts";
import { linesOf } from "../tools/file-access.ts";

const BEFORE = "HEAD^";
const AFTER = "HEAD";

/** Both sides of each file that a checkout's commit changed, as far as they fit, and the paths of the rest. */
export async function numberedSource(folder: string, maxChars: number): Promise<{ text: string; leftOut: string[] }> {
  const parts: string[] = [];
  const leftOut: string[] = [];
  let room = maxChars;

  for (const [index, file] of (await changedFiles(folder, BEFORE, AFTER)).entries()) {
    const mayFit = room > 0 && !file.binary && index < limits.maxListedFiles;
    const text = mayFit ? await bothSides(folder, file, room) : null;

    if (text === null || text.length > room) {
      leftOut.push(file.path);
    } else {
      parts.push(text);
      room -= text.length;
    }
  }

  return { text: paragraphs(...parts), leftOut };
}

async function bothSides(
  folder: string,
  { path, previousPath }: ChangedFile,
  maxBytes: number,
): Promise<string | null> {
  const oldPath = previousPath ?? path;
  const [before, after] = await Promise.all([
    readBlob(folder, BEFORE, oldPath, maxBytes),
    readBlob(folder, AFTER, path, maxBytes),
  ]);
  if (before?.truncated || after?.truncated || (!before && !after)) return null;

  return paragraphs(before && numbered("before", oldPath, before.bytes), after && numbered("after", path, after.bytes));
}

function numbered(side: string, path: string, bytes: Buffer): string {
  return quoted(side, [`path: ${path}`, ...linesOf(bytes).map((line, index) => `${index + 1}| ${line}`)].join("\n"));
}
