import { countLines } from "../../git-engine/blobs.ts";
import type { Comparison } from "./changes.ts";
import { isPlainPath } from "./patch.ts";
import type { LinePlace } from "./slicing.ts";

/** Why a finding or a comment cannot be at this line, or null if it can. */
export async function placeProblem(
  { root, from, to }: Comparison,
  { path, side, line }: LinePlace & { path: string },
): Promise<string | null> {
  const lineCount = isPlainPath(path) ? await countLines(root, side === "AFTER" ? to : from, path) : null;
  if (lineCount === null) return `There is no file ${path} on the ${side.toLowerCase()} side.`;

  // An empty file can still be the subject of a finding.
  return line < 1 || line > Math.max(lineCount, 1)
    ? `${path} has ${lineCount} lines on the ${side.toLowerCase()} side, so line ${line} does not exist.`
    : null;
}
