import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, resolve, sep } from "node:path";
import { contains } from "../../../git-engine/disk.ts";
import { FileRefusal, isGitName, locate, type Place } from "./file-access.ts";

/** What may be read outside the project. */
export interface OutsideAccess {
  /** The user's own words, as they stand. */
  userWords(): string;
  /** Wardroom's data folder, which nothing that the user says opens. */
  dataFolder: string;
}

/** These would show the server's environment and open files. */
const SYSTEM_FOLDERS = ["/proc", "/dev"];

/** An absolute or ~ path: in quotes, where it may hold spaces, or else up to the next space. */
const NAMED_PATH = /([`"'“‘])(~?\/[^`"'“”‘’\n]+)[`"'”’]|(?<![^\s([<：、。，；！？（「])(~?\/[^\s：、。，；！？）」]+)/g;
/** As compilers and editors print a place: a line, and perhaps a column or a last line. */
const LINE_SUFFIX = /:\d+([:-]\d+)?$/;
const LAST_PUNCTUATION = ".,;:!?)]>";

/** The real path of a file in the project, or of one that the user named, itself or by a folder above it. */
export async function locateForReading(folder: string, path: string, outside?: OutsideAccess): Promise<string> {
  try {
    return (await locate(folder, outside ? withHome(path) : path)).absolute;
  } catch (refusal) {
    if (!outside || !(refusal instanceof FileRefusal)) throw refusal;

    const real = await realpath(resolve(folder, withHome(path))).catch(() => null);
    if (real === null || real.split(sep).some(isGitName)) throw refusal;

    if ([outside.dataFolder, ...SYSTEM_FOLDERS].some((closed) => contains(closed, real)))
      throw new FileRefusal(`${path} is closed to agents, whoever names it.`);
    if (!(await namedPlaces(outside)).some((place) => contains(place, real))) throw refusal;

    return real;
  }
}

/** Where to list or search: in the project, or in a folder that the user named, which is then the root of the results. */
export async function locateForWalking(folder: string, path: string, outside?: OutsideAccess): Promise<Place> {
  const real = await locateForReading(folder, path, outside);
  if (!outside || contains(await realpath(folder), real)) return locate(folder, real);

  if (contains(real, outside.dataFolder))
    throw new FileRefusal(`${path} holds Wardroom's data folder, which is closed to agents. Name a folder inside it.`);

  return locate((await stat(real)).isDirectory() ? real : dirname(real), real);
}

/** The real paths of what the user named, as far as it exists. */
export async function namedPlaces({ userWords, dataFolder }: OutsideAccess): Promise<string[]> {
  const named = [...userWords().matchAll(NAMED_PATH)]
    .map(([, , inQuotes, bare = ""]) => inQuotes ?? withoutPunctuation(bare))
    .flatMap((path) => [...new Set([path, path.replace(LINE_SUFFIX, "")])])
    .map((path) => resolve(withHome(path)))
    // In the data folder an agent could make the named path a link to anywhere.
    .filter((path) => !contains(dataFolder, path) && !isTooWide(path));
  const places = await Promise.all(named.map((path) => realpath(path).catch(() => [])));

  return places.flat().filter((path) => !isTooWide(path));
}

/** Whoever writes of the /home page or of /etc does not mean to hand over all that is in there. */
function isTooWide(path: string): boolean {
  return path.split(sep).filter(Boolean).length < 2 || contains(path, homedir());
}

function withoutPunctuation(path: string): string {
  let end = path.length;
  while (LAST_PUNCTUATION.includes(path[end - 1] ?? "/")) end -= 1;

  return path.slice(0, end);
}

function withHome(path: string): string {
  return path.startsWith("~/") ? homedir() + path.slice(1) : path;
}
