import { and, desc, eq, lt, max } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { type CommitRange, countCommits, presentCommits } from "../../git-engine/history.ts";
import { branchTip } from "../../git-engine/repository.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { type Version, Versions, versions } from "../tables/versions.ts";

/** The commits that reached a branch by no merge of Wardroom's. */
export interface OutsideCommits {
  root: string;
  /** Null when Git no longer has the history. */
  range: CommitRange | null;
  count: number;
  /** The version before them is no longer in the branch's history. */
  rewritten: boolean;
}

/** Those between a version and the one before it. Null when there are none. */
export function commitsBefore(reader: Reader, version: Version): Promise<OutsideCommits | null> | null {
  const { projectId, receipt, branch, number } = version;

  return receipt && outsideCommits(reader, Projects.get(reader, projectId), branch, receipt.previousCommit, number);
}

/** Those on the default branch since its latest version. Null when there are none. */
export async function commitsSinceLatest(reader: Reader, project: Project): Promise<OutsideCommits | null> {
  try {
    const tip = await branchTip(project.path, project.defaultBranch);

    return await outsideCommits(reader, project, project.defaultBranch, tip, Number.MAX_SAFE_INTEGER);
  } catch (error) {
    if (error instanceof RepositoryError) return unavailable(project);
    throw error;
  }
}

/** Those of a project's commits that Git still has. A repository that is gone has none. */
export async function availableCommits(project: Project, commits: readonly string[]): Promise<Set<string>> {
  try {
    return await presentCommits(project.path, commits);
  } catch (error) {
    if (error instanceof RepositoryError) return new Set();
    throw error;
  }
}

/** Whether a merge found its branch at no earlier version. It asks nothing of Git. */
export function followsOutsideCommits(reader: Reader, { projectId, receipt, branch, number }: Version): boolean {
  return receipt !== null && !isAccountedFor(reader, projectId, branch, receipt.previousCommit, number);
}

async function outsideCommits(
  reader: Reader,
  project: Project,
  branch: string,
  tip: string,
  beforeNumber: number,
): Promise<OutsideCommits | null> {
  if (isAccountedFor(reader, project.id, branch, tip, beforeNumber)) return null;

  const root = project.path;
  const earlier = latestByBranch(reader, project.id, beforeNumber);
  const previous = earlier.find((version) => version.branch === branch) ?? (earlier.at(-1) as Version);
  const present = await availableCommits(project, [tip, ...earlier.map(({ commit }) => commit)]);
  if (!present.has(tip) || !present.has(previous.commit)) return unavailable(project);

  const range = { tip, known: earlier.map(({ commit }) => commit).filter((commit) => present.has(commit)) };
  const [count, dropped] = await Promise.all([
    countCommits(root, range),
    previous.branch === branch ? countCommits(root, { tip: previous.commit, known: [tip] }) : 0,
  ]);

  return { root, range, count, rewritten: dropped > 0 };
}

function unavailable({ path }: Project): OutsideCommits {
  return { root: path, range: null, count: 0, rewritten: false };
}

/** The tip is the branch's latest version or, on a branch that has none yet, any version. */
function isAccountedFor(reader: Reader, projectId: number, branch: string, tip: string, beforeNumber: number): boolean {
  const earlier = and(eq(versions.projectId, projectId), lt(versions.number, beforeNumber));
  const previous = reader.db
    .select({ commit: versions.commit })
    .from(versions)
    .where(and(earlier, eq(versions.branch, branch)))
    .orderBy(desc(versions.number))
    .limit(1)
    .get();

  return (previous ?? Versions.last(reader, and(earlier, eq(versions.commit, tip))))?.commit === tip;
}

/** The newest version of each branch, among those before a number. */
function latestByBranch(reader: Reader, projectId: number, beforeNumber: number): Version[] {
  const newest = reader.db
    .select({ id: max(versions.id) })
    .from(versions)
    .where(and(eq(versions.projectId, projectId), lt(versions.number, beforeNumber)))
    .groupBy(versions.branch)
    .all();

  return Versions.where(
    reader,
    among(
      versions.id,
      newest.map(({ id }) => id as number),
    ),
  );
}
