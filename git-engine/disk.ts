import type { Stats } from "node:fs";
import { lstat, readdir, readFile, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { explain } from "./errors.ts";

/** What is at a path, without following a link there. */
export function entryAt(path: string): Promise<Stats | null> {
  return unlessMissing(lstat(path), path);
}

/** The trimmed text of one of Git's small state files, or "" when there is none. */
export async function stateFile(path: string): Promise<string> {
  return (await unlessMissing(readFile(path, "utf8"), path))?.trim() ?? "";
}

/** The names in a folder, or none when there is no such folder. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await unlessMissing(readdir(folder), folder)) ?? [];
}

/** The path with every link resolved, or null when nothing is there. */
export function realLocation(path: string): Promise<string | null> {
  return unlessMissing(realpath(path), path);
}

/** The path with links resolved in its parents only. Neither it nor they need exist. */
export async function ownLocation(path: string): Promise<string> {
  const absolute = resolve(path);
  const parent = (await realLocation(dirname(absolute))) ?? (await ownLocation(dirname(absolute)));

  return join(parent, basename(absolute));
}

/** Whether a path is the folder itself or lies below it. */
export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);

  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

async function unlessMissing<Value>(reading: Promise<Value>, path: string): Promise<Value | null> {
  try {
    return await reading;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;

    if (code === "ENOENT" || code === "ENOTDIR") {
      return null;
    }

    throw explain(error, "GIT_FAILED", `${path} cannot be read. Check the path and its permissions.`);
  }
}
