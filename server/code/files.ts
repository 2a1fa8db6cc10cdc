import { extname } from "node:path";
import { readBlob } from "../../git-engine/blobs.ts";
import { type Entry, entriesOf } from "../../git-engine/browse.ts";
import { isBinary } from "../agents/tools/file-access.ts";
import { limits } from "../limits.ts";

export interface FileContent {
  format: "TEXT" | "IMAGE" | "BINARY" | "LFS_POINTER";
  size: number;
  /** Empty unless it is text. */
  text: string;
  lineCount: number;
  truncated: boolean;
}

const IMAGE_TYPES: Record<string, string> = {
  ".avif": "image/avif",
  ".gif": "image/gif",
  ".ico": "image/x-icon",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

/** A file, or a link's target, as far as it is shown. Null for a folder or a submodule. */
export async function contentOf(root: string, entry: Entry): Promise<FileContent | null> {
  if (entry.kind === "FOLDER" || entry.kind === "SUBMODULE") return null;

  const { bytes, size, truncated } = await readBlob(root, entry.object, limits.maxShownFileBytes);
  if (isBinary(bytes)) {
    const isShownImage = imageTypeOf(entry.name) !== null && size <= limits.maxShownImageBytes;

    return { format: isShownImage ? "IMAGE" : "BINARY", size, text: "", lineCount: 0, truncated: false };
  }

  // Only a line feed ends a line, as for Git, so that these numbers are blame's.
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
  if (lines.at(-1) === "" || (truncated && lines.length > 1)) lines.pop();

  const shown = lines.slice(0, limits.maxShownFileLines);

  return {
    format: lines[0] === "version https://git-lfs.github.com/spec/v1" ? "LFS_POINTER" : "TEXT",
    size,
    text: shown.join("\n"),
    lineCount: shown.length,
    truncated: truncated || shown.length < lines.length,
  };
}

/** A folder's README, in Markdown if it has several. */
export async function readmeOf(root: string, folder: Entry): Promise<Entry | null> {
  const readmes = (await entriesOf(root, folder)).filter(
    ({ name, kind }) => kind !== "FOLDER" && /^readme(\.(md|markdown|txt|rst|adoc))?$/i.test(name),
  );

  return readmes.find(({ name }) => /\.(md|markdown)$/i.test(name)) ?? readmes[0] ?? null;
}

export function imageTypeOf(name: string): string | null {
  return IMAGE_TYPES[extname(name).toLowerCase()] ?? null;
}
