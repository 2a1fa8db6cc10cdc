import { existsSync } from "node:fs";
import { chmod, lstat, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { limits } from "../../limits.ts";

/** The lines of an .npmrc that say where packages come from and hold no password. */
const NPM_SOURCE = /^\s*((@[\w.-]+:)?registry|cafile|strict-ssl)\s*=[^@]*$/;

/**
 * Before a server's first command: clears the last one's temporary files and the caches that have fallen out of use,
 * and copies what npm needs from the .npmrc that commands cannot read.
 */
export async function prepareScratch(dataFolder: string): Promise<void> {
  const scratch = join(dataFolder, "scratch");
  const [temporary, caches] = [join(scratch, "tmp"), join(scratch, "cache")];
  for (const folder of [temporary, caches]) await mkdir(folder, { recursive: true });

  await discard(temporary);
  for (const name of await readdir(caches)) {
    const { mtimeMs } = await lstat(join(caches, name));
    if (Date.now() - mtimeMs > limits.maxIdleCacheMs) await discard(join(caches, name));
  }

  const npmrc = join(homedir(), ".npmrc");
  const lines = existsSync(npmrc) ? new TextDecoder().decode(await readFile(npmrc)).split(/[\r\n]/) : [];
  await writeFile(join(scratch, "npmrc"), lines.filter((line) => NPM_SOURCE.test(line)).join("\n"));
}

/** What cannot be removed only takes up room, which is no reason to go without a sandbox. */
async function discard(folder: string): Promise<void> {
  const remove = () => rm(folder, { recursive: true, force: true });

  await remove()
    .catch(() => unlock(folder).then(remove))
    .catch(() => undefined);
}

/** Go makes its cache read-only. Links are not followed. */
async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);

  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
  }
}
