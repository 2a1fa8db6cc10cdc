import { type ChangedFile, changedFiles, readPatch } from "../../git-engine/diff.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import type { Delivery } from "../tables/pulls.ts";

export function filesOf(reader: Reader, { projectId, baseCommit, commit }: Delivery): Promise<ChangedFile[]> {
  return changedFiles(Projects.get(reader, projectId).path, baseCommit, commit);
}

/** One file's diff, or null if the delivery does not change it. */
export async function patchOf(
  reader: Reader,
  delivery: Delivery,
  path: string,
): Promise<{ text: string; truncated: boolean } | null> {
  const file = (await filesOf(reader, delivery)).find((changed) => changed.path === path);
  if (!file) return null;

  return readPatch({
    root: Projects.get(reader, delivery.projectId).path,
    from: delivery.baseCommit,
    to: delivery.commit,
    paths: file.previousPath === null ? [path] : [file.previousPath, path],
    maxBytes: limits.maxPatchBytes,
  });
}
