import { isUtf8 } from "node:buffer";
import { basename, join } from "node:path";
import { limits } from "../../limits.ts";
import { paragraphs, quoted } from "../quoting.ts";
import { isBinary, linesOf, locate, readStoredFile } from "../tools/file-access.ts";
import { noneIfUnreadable, walkFiles } from "../tools/file-walk.ts";

export interface Sources {
  text: string;
  /** The files that it holds whole. */
  shown: Set<string>;
}

const GUIDES = ["AGENTS.md", "CLAUDE.md", "README.md"];
const LISTING_SHARE = 0.1;
const MIN_WORD_CHARS = 3;

/** As many whole files of a folder as fit, those most to the point first, and then the names of others. */
export async function gatherSources(
  folder: string,
  task: string,
  maxChars: number,
  signal: AbortSignal,
): Promise<Sources> {
  const top = await locate(folder, ".");
  const paths: string[] = [];
  for await (const path of walkFiles(top, undefined, signal)) paths.push(path);

  const ranked = byRelevance(paths, task);
  const shown = new Set<string>();
  const files: string[] = [];
  let room = maxChars * (1 - LISTING_SHARE);

  for (const path of ranked.slice(0, limits.maxOneShotCandidates)) {
    signal.throwIfAborted();

    const [text] = await wholeText(join(top.root, path), path);
    const file = text === undefined ? null : quoted("file", `path: ${path}\n${text}`);
    if (file === null || file.length > room) continue;

    room -= file.length;
    shown.add(path);
    files.push(file);
  }

  const others = ranked.filter((path) => !shown.has(path));
  const listed = others.length > 0 && quoted("files_not_shown", listing(others, maxChars * LISTING_SHARE));

  return { text: paragraphs(...files, listed), shown };
}

/** Files that the task names, then the project's guides, then those whose paths share most words with the task. */
export function byRelevance(paths: readonly string[], task: string): string[] {
  const names = new Set(task.match(/[\p{L}\p{N}_./-]+/gu)?.map((name) => name.replace(/^\.\/|\.$/g, "")));
  const words = new Set(wordsOf(task));

  const ranks = paths.map((path) => ({
    path,
    named: Number(names.has(path)) + Number(names.has(basename(path))),
    guide: Number(GUIDES.includes(path)),
    shared: wordsOf(path).filter((word) => words.has(word)).length,
  }));

  return ranks
    .sort((one, other) => other.named - one.named || other.guide - one.guide || other.shared - one.shared)
    .map(({ path }) => path);
}

/** The first paths, a line each, and how many did not fit. */
export function listing(paths: readonly string[], maxChars: number): string {
  let used = 0;
  const firstLeftOut = paths.findIndex((path) => {
    used += path.length + 1;
    return used > maxChars;
  });

  return firstLeftOut === -1
    ? paths.join("\n")
    : [...paths.slice(0, firstLeftOut), `[${paths.length - firstLeftOut} more]`].join("\n");
}

/** Nothing for a file that the model could not give back as it is. */
function wholeText(absolute: string, path: string): Promise<string[]> {
  return readStoredFile(absolute, path).then(
    ({ bytes }) =>
      bytes.length <= limits.maxOneShotFileBytes && !isBinary(bytes) && isUtf8(bytes)
        ? [linesOf(bytes).join("\n")]
        : [],
    noneIfUnreadable,
  );
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => word.length >= MIN_WORD_CHARS);
}
