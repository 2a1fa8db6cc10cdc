import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { chmod, lstat, mkdir, open, realpath, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { contains } from "../../../git-engine/disk.ts";
import { limits } from "../../limits.ts";

/** Why a file tool will not do what it was asked, in words for the model. */
export class FileRefusal extends Error {}

/** A path with every link resolved, and known to be inside its root. */
export interface Place {
  root: string;
  absolute: string;
  relative: string;
}

export interface StoredFile {
  bytes: Buffer;
  mode: number;
}

export async function locate(folder: string, path: string): Promise<Place> {
  const [root, absolute] = await Promise.all([realpath(folder), resolveLinks(resolve(folder, path), path)]);
  const inside = relative(root, absolute);

  if (!contains(root, absolute)) {
    throw new FileRefusal(`${path} leads outside the project. Use a path inside it, relative to its root.`);
  }
  if (inside.split(sep).some(isGitName)) {
    throw new FileRefusal(`${path} is Git's own data, which is closed to file tools.`);
  }

  return { root, absolute, relative: inside };
}

/** In any case, since most disks on macOS ignore it. */
export function isGitName(name: string): boolean {
  return name.toLowerCase() === ".git";
}

/** Like realpath, for a path whose last parts may not exist yet. */
async function resolveLinks(absolute: string, path: string): Promise<string> {
  const resolved = await realpath(absolute).catch(nullIfMissing);

  if (resolved !== null) {
    return resolved;
  }
  if (await lstat(absolute).catch(nullIfMissing)) {
    throw new FileRefusal(`${path} goes through a symbolic link whose target does not exist.`);
  }

  return join(await resolveLinks(dirname(absolute), path), basename(absolute));
}

export function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code !== "ENOENT") {
    throw error;
  }

  return null;
}

export async function readStoredFile(absolute: string, path: string): Promise<StoredFile> {
  // Without O_NONBLOCK, opening a named pipe waits for a writer.
  const handle = await open(absolute, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);

  try {
    const stats = await handle.stat();

    if (!stats.isFile()) {
      throw new FileRefusal(
        stats.isDirectory() ? `${path} is a folder, not a file.` : `${path} is not a regular file.`,
      );
    }
    if (stats.size > limits.maxEditedFileBytes) {
      throw new FileRefusal(`${path} has ${stats.size} bytes, and file tools stop at ${limits.maxEditedFileBytes}.`);
    }

    return { bytes: await handle.readFile(), mode: stats.mode };
  } finally {
    await handle.close();
  }
}

/** Swaps in a whole new file, so that a full disk leaves the old one, and a hard link's other names keep theirs. */
export async function storeFile(absolute: string, text: string, previous: StoredFile | null): Promise<void> {
  const temporary = join(dirname(absolute), `.wardroom-${randomUUID()}`);

  if (!previous) {
    await mkdir(dirname(absolute), { recursive: true });
  }

  try {
    await writeFile(temporary, text, { flag: "wx", mode: previous?.mode });

    if (previous) {
      await chmod(temporary, previous.mode);
    }

    await rename(temporary, absolute);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

export function isBinary(bytes: Buffer): boolean {
  return bytes.includes(0);
}

/** A file's lines as models see them: without a byte-order mark or line endings. */
export function linesOf(bytes: Buffer): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);

  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
