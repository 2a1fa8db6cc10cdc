import { eq } from "drizzle-orm";
import { type BundleContent, requireWholeHistory } from "../../git-engine/bundle.ts";
import { presentCommits } from "../../git-engine/history.ts";
import { readRef } from "../../git-engine/refs.ts";
import { branchTip, verifyRepository } from "../../git-engine/repository.ts";
import { receiptText } from "../landing/receipt.ts";
import type { Reader } from "../store/transaction.ts";
import type { Project } from "../tables/projects.ts";
import { pullRequests } from "../tables/pulls.ts";
import { versions } from "../tables/versions.ts";

export interface BundlePlan extends BundleContent {
  /** The numbers of the versions whose commits Git no longer has. They get no tag. */
  lostVersions: number[];
}

/** What a project's bundle holds: each branch that a version landed on, a tag for each version, and the receipts. */
export async function planBundle({ db }: Reader, project: Project): Promise<BundlePlan> {
  await verifyRepository(project);
  await requireWholeHistory(project.path);

  const all = db
    .select({ version: versions, pullRequest: pullRequests.number })
    .from(versions)
    .leftJoin(pullRequests, eq(pullRequests.id, versions.pullRequestId))
    .where(eq(versions.projectId, project.id))
    .orderBy(versions.number)
    .all()
    .map(({ version, pullRequest }) => ({ ...version, pullRequest }));
  const present = await presentCommits(
    project.path,
    all.map(({ commit }) => commit),
  );
  const kept = all.filter(({ commit }) => present.has(commit));

  return {
    head: project.defaultBranch,
    refs: [
      ...(await branchRefs(
        project,
        all.map(({ branch }) => branch),
      )),
      ...kept.map(({ number, commit }) => ({ ref: `refs/tags/v${number}`, commit })),
    ],
    // From the database, which has a receipt even where its note could not be written or was removed.
    notes: kept.flatMap(({ commit, receipt, pullRequest }) =>
      receipt && pullRequest !== null ? [{ commit, text: receiptText(pullRequest, receipt) }] : [],
    ),
    notedAt: all.at(-1)?.createdAt ?? project.createdAt,
    lostVersions: all.filter(({ commit }) => !present.has(commit)).map(({ number }) => number),
  };
}

/** The default branch must exist. Another may have been deleted since, and its versions keep their tags. */
async function branchRefs({ path, defaultBranch }: Project, others: string[]): Promise<BundleContent["refs"]> {
  const refs = [];

  for (const branch of new Set([defaultBranch, ...others])) {
    const ref = `refs/heads/${branch}`;
    const commit = branch === defaultBranch ? await branchTip(path, branch) : await readRef(path, ref);

    if (commit) refs.push({ ref, commit });
  }

  return refs;
}
