import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import type { Folders } from "../folders.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects, projects } from "../tables/projects.ts";

// A mark lies beside a repository from before its folder is made until its project is committed or given up.
// So a folder is removed only if Wardroom was making it, and a crash leaves nothing that the next start keeps.
const MARK = ".unfinished";

/** Records the intent to make a repository here. */
export function claimFolder(path: string): void {
  if (existsSync(path))
    throw new InvalidInputError("address", `${path} already exists. Move it away, or choose another address.`);

  writeFileSync(path + MARK, "");
}

/** Keeps a claimed folder if it became a project, and otherwise removes it. */
export function settleFolder(reader: Reader, path: string): void {
  if (!existsSync(path + MARK)) return;

  if (!Projects.last(reader, eq(projects.path, path))) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  rmSync(path + MARK);
}

/** Settles what the last server was making when it ended. */
export function settleFolders(reader: Reader, folders: Folders): void {
  for (const name of readdirSync(folders.projects)) {
    if (name.endsWith(MARK)) settleFolder(reader, join(folders.projects, name.slice(0, -MARK.length)));
  }
}
