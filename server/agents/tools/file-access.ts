import { randomUUID } from "node:crypto";
import { constants, readlinkSync } from "node:fs";
import { type FileHandle, lstat, mkdir, open, realpath, rename, rm, writeFile } from "node:fs/promises";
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
    heldPath(handle, absolute);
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
export function storeFile(absolute: string, text: string, previous: StoredFile | null): Promise<void> {
  return inFolder(dirname(absolute), async (folder) => {
    const temporary = join(folder, `.wardroom-${randomUUID()}`);
    const handle = await open(temporary, "wx", previous?.mode);

    try {
      await handle.writeFile(text);
      if (previous) await handle.chmod(previous.mode);
      await rename(temporary, join(folder, basename(absolute)));
    } catch (error) {
      await rm(temporary, { force: true });
      throw error;
    } finally {
      await handle.close();
    }
  });
}

/** Makes a file that must not exist yet. */
export function createFile(absolute: string, bytes: Buffer, mode?: number): Promise<void> {
  return inFolder(dirname(absolute), (folder) =>
    writeFile(join(folder, basename(absolute)), bytes, { flag: "wx", mode }),
  );
}

/** Works in a folder that is held open, making it first if need be. */
async function inFolder(absolute: string, use: (folder: string) => Promise<unknown>): Promise<void> {
  const hold = () => open(absolute, constants.O_RDONLY | constants.O_DIRECTORY);
  const handle = await hold().catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    await inFolder(dirname(absolute), (parent) => mkdir(join(parent, basename(absolute)), { recursive: true }));

    return hold();
  });

  try {
    await use(heldPath(handle, absolute));
  } finally {
    await handle.close();
  }
}

/**
 * The server is outside the sandbox, and a background command can swap a folder for a link after `locate` has looked.
 * Linux tells where an open file really is, and gives it a path that no later swap can redirect.
 */
function heldPath({ fd }: FileHandle, absolute: string): string {
  if (process.platform !== "linux") return absolute;

  const held = `/proc/self/fd/${fd}`;
  if (readlinkSync(held) !== absolute) throw new FileRefusal("The path changed while it was being opened. Try again.");

  return held;
}

export function isBinary(bytes: Buffer): boolean {
  return bytes.includes(0);
}

/** A file's lines as models see them: without a byte-order mark or line endings. */
export function linesOf(bytes: Buffer): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);

  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
