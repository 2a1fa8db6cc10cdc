import { cp, mkdir, readdir, realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import { ExpectedError, messageOf } from "../errors.ts";

/** Fills a folder that is new or empty. A failure leaves it as it was. */
export async function fillFolder<Result>(path: string, fill: (folder: string) => Promise<Result>): Promise<Result> {
  const made = await mkdir(path, { recursive: true, mode: 0o700 }).catch((error) => {
    throw new ExpectedError(`${path} cannot be made a folder: ${messageOf(error)}. Choose another.`);
  });
  const folder = await realpath(path);
  if ((await readdir(folder)).length > 0) throw new ExpectedError(`${path} is not empty. Choose a new folder.`);

  try {
    return await fill(folder);
  } catch (error) {
    await (made ? rm(folder, { recursive: true, force: true }) : emptyFolder(folder));
    throw error;
  }
}

export async function emptyFolder(folder: string): Promise<void> {
  for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true, force: true });
}

/** Links are copied as links. */
export function copyTree(from: string, to: string, signal: AbortSignal, keep = (_path: string) => true): Promise<void> {
  function filter(path: string): boolean {
    signal.throwIfAborted();
    return keep(path);
  }

  return cp(from, to, { recursive: true, verbatimSymlinks: true, filter });
}
