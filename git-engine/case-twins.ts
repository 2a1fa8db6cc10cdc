import { join } from "node:path";
import { entryAt } from "./disk.ts";
import type { Place } from "./environment.ts";
import { git, splitRecords, tryGit } from "./run.ts";

export interface CaseTwin {
  /** The name on disk. */
  path: string;
  /** The tracked name, if the file was renamed from it and does not lie beside it. */
  renamedFrom: string | null;
}

/**
 * The files whose name differs from a tracked one's only in case. Under core.ignoreCase, which is usual on macOS,
 * Git's status takes them for the tracked ones, and a rename such as button.ts to Button.ts would go unseen.
 */
export async function caseTwins(place: Place): Promise<CaseTwin[]> {
  if ((await tryGit(place, ["config", "--bool", "--default=false", "core.ignoreCase"])).stdout !== "true\n") return [];

  const exact = { ...place, config: { ...place.config, "core.ignoreCase": "false" } };
  const list = async (...options: string[]) => splitRecords(await git(exact, ["ls-files", "-z", ...options]));
  const [tracked, others] = await Promise.all([list("--cached"), list("--others", "--exclude-standard")]);
  const byFoldedName = new Map(tracked.map((path) => [path.toLowerCase(), path]));
  const twins: CaseTwin[] = [];

  for (const path of others) {
    const former = byFoldedName.get(path.toLowerCase());
    if (former === undefined) continue;

    const [now, before] = await Promise.all([entryAt(join(place.path, path)), entryAt(join(place.path, former))]);
    if (!before || before.ino !== now?.ino) twins.push({ path, renamedFrom: before ? null : former });
    else if (!isCheckoutsDoing(path, former, tracked)) twins.push({ path, renamedFrom: former });
  }

  return twins;
}

/** Where a commit has both Docs/ and docs/, a disk that ignores case puts the files of one in the other. */
function isCheckoutsDoing(path: string, former: string, tracked: string[]): boolean {
  const [names, formerNames] = [path.split("/"), former.split("/")];
  const depth = names.findIndex((name, index) => name !== formerNames[index]) + 1;
  const folder = `${names.slice(0, depth).join("/")}/`;

  return tracked.some((other) => other.startsWith(folder));
}
