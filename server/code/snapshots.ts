import { and, eq } from "drizzle-orm";
import { allPaths } from "../../git-engine/browse.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { presentCommits } from "../../git-engine/history.ts";
import { short } from "../../git-engine/naming.ts";
import { branchTip } from "../../git-engine/repository.ts";
import { InvalidInputError, NotFoundError } from "../errors.ts";
import { folded, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import type { Project } from "../tables/projects.ts";
import { type Version, Versions, versions } from "../tables/versions.ts";

/** A project's files at one commit, which Git has. */
export interface Snapshot {
  project: Project;
  commit: string;
}

/** `at` is a version such as "v3", or a commit's full id. Without it, this is the default branch as it is now. */
export async function snapshotAt(reader: Reader, project: Project, at: string | null | undefined): Promise<Snapshot> {
  if (at == null) return { project, commit: await branchTip(project.path, project.defaultBranch) };

  const commit = commitNamed(reader, project, at.toLowerCase());
  if ((await presentCommits(project.path, [commit])).has(commit)) return { project, commit };

  throw new RepositoryError(
    "OBJECT_MISSING",
    `This history is unavailable: Git no longer has commit ${short(commit)} in ${project.path}. Fetch it from another copy.`,
  );
}

export function versionNumbered(reader: Reader, projectId: number, number: number): Version | undefined {
  return Versions.last(reader, and(eq(versions.projectId, projectId), eq(versions.number, number)));
}

/** The paths that hold every word, in any case. Those that hold them in the file's own name come first. */
export async function findPaths({ project, commit }: Snapshot, query: string): Promise<string[]> {
  const words = query.trim()
    ? folded(requireText("query", query, limits.maxSearchChars))
        .trim()
        .split(/\s+/)
    : [];

  const matches = (await allPaths(project.path, commit)).flatMap((path) => {
    const whole = folded(path);
    if (!words.every((word) => whole.includes(word))) return [];

    const name = whole.slice(whole.lastIndexOf("/") + 1);
    const score = words.reduce((sum, word) => sum + Number(name.includes(word)) + Number(name.startsWith(word)), 0);

    return { path, score };
  });

  return matches.sort((a, b) => b.score - a.score || a.path.length - b.path.length).map(({ path }) => path);
}

function commitNamed(reader: Reader, project: Project, at: string): string {
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(at)) return at;
  if (!/^v\d{1,9}$/.test(at))
    throw new InvalidInputError("at", "Name a version, such as “v3”, or give a commit's full id.");

  const version = versionNumbered(reader, project.id, Number(at.slice(1)));
  if (!version) throw new NotFoundError(`${project.name} has no ${at}.`);

  return version.commit;
}
