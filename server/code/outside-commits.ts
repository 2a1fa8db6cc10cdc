import { and, eq, lt, max, type SQL, sql } from "drizzle-orm";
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

/** Those of these versions whose merge found its branch at no earlier version. It asks nothing of Git. */
export function followingOutsideCommits({ db }: Reader, versionIds: number[]): Set<number> {
  const tip = sql`(versions.receipt ->> 'previousCommit')`;
  const isAccountedFor = accountedFor(sql`versions.project_id`, sql`versions.branch`, tip, sql`versions.number`);
  const rows = db.all<{ id: number }>(
    sql`select id from versions where ${among(versions.id, versionIds)} and receipt is not null and not ${isAccountedFor}`,
  );

  return new Set(rows.map(({ id }) => id));
}

async function outsideCommits(
  reader: Reader,
  project: Project,
  branch: string,
  tip: string,
  beforeNumber: number,
): Promise<OutsideCommits | null> {
  if (reader.db.get(sql`select 1 where ${accountedFor(project.id, branch, tip, beforeNumber)}`)) return null;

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
function accountedFor(
  projectId: SQL | number,
  branch: SQL | string,
  tip: SQL | string,
  beforeNumber: SQL | number,
): SQL {
  const earlier = sql`select "commit" from versions earlier where project_id = ${projectId} and number < ${beforeNumber}`;

  return sql`(${tip} is coalesce(
    (${earlier} and branch = ${branch} order by number desc limit 1), (${earlier} and "commit" = ${tip})))`;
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
