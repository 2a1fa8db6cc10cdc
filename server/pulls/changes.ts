import { LRUCache } from "lru-cache";
import { type ChangedFile, changedFiles } from "../../git-engine/diff.ts";
import { InvalidInputError } from "../errors.ts";
import { folded, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries, type Delivery } from "../tables/pulls.ts";

/** Two commits of a repository. */
export interface Comparison {
  root: string;
  from: string;
  to: string;
}

/** What two commits differ in never changes, and counting it costs seconds in a large diff. */
const recentLists = new LRUCache<string, Promise<ChangedFile[]>>({ max: limits.maxRememberedDiffs });

/** A delivery against its base, or against another delivery of its project. */
export function comparisonOf(reader: Reader, delivery: Delivery, sinceId: number | null = null): Comparison {
  const since = sinceId === null ? null : Deliveries.get(reader, sinceId);
  if (since && since.projectId !== delivery.projectId)
    throw new InvalidInputError("since", "Only deliveries of one project can be compared.");

  const root = Projects.get(reader, delivery.projectId).path;

  return { root, from: since?.commit ?? delivery.baseCommit, to: delivery.commit };
}

export function filesOf({ root, from, to }: Comparison): Promise<ChangedFile[]> {
  const key = `${from}..${to} ${root}`;
  const list = recentLists.get(key) ?? changedFiles(root, from, to);
  list.catch(() => recentLists.delete(key));

  recentLists.set(key, list);

  return list;
}

/** The files whose path holds every word, in any case. Each is keyed by its place in the whole list. */
export async function searchFiles(
  comparison: Comparison,
  query: string | null | undefined,
): Promise<(ChangedFile & { id: number })[]> {
  const words = query?.trim() ? folded(requireText("query", query, limits.maxSearchChars)).split(/\s+/) : [];

  return (await filesOf(comparison)).flatMap((file, id) => {
    const names = folded(`${file.path} ${file.previousPath ?? ""}`);

    return words.every((word) => names.includes(word)) ? { ...file, id } : [];
  });
}

/** The changed file that has this path now, or else had it before a rename. */
export async function findFile(comparison: Comparison, path: string): Promise<ChangedFile | null> {
  const files = await filesOf(comparison);

  return files.find((file) => file.path === path) ?? files.find((file) => file.previousPath === path) ?? null;
}
