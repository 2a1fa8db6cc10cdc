import { existsSync } from "node:fs";
import { RepositoryError } from "../../git-engine/errors.ts";
import { describeObstacle, targetStatus } from "../../git-engine/land.ts";
import { snapshotWorktree } from "../../git-engine/pin.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { copiesIn } from "../projects/copied-files.ts";
import type { Store } from "../store/store.ts";
import { Projects } from "../tables/projects.ts";
import { onTarget } from "../tasks/target-tip.ts";
import type { PullFacts } from "./facts.ts";
import { assumedTarget, type MergeBlocker, mergeBlockers, type Target } from "./merge-gate.ts";

/** Asks Git where a pull request's target is, and what on disk stands in the way of its delivery. */
export async function readTarget(store: Store, facts: PullFacts): Promise<Target> {
  const { pull, task, delivery } = facts;
  const project = Projects.get(store, pull.projectId);
  const place = { root: project.path, branch: pull.targetBranch };

  try {
    await verifyRepository(project);
    const status = await onTarget(
      store,
      task,
      targetStatus({ ...place, commit: delivery.commit, base: delivery.baseCommit }),
    );
    const obstacle = describeObstacle(place.branch, status);

    return {
      tip: status.tip,
      obstacle: obstacle && blockerFor(obstacle),
      candidateChange: await candidateChange(facts),
    };
  } catch (error) {
    if (error instanceof RepositoryError) return { tip: null, obstacle: blockerFor(error), candidateChange: null };
    throw error;
  }
}

/** The whole gate for the latest delivery, as things stand now. */
export async function currentBlockers(store: Store, facts: PullFacts): Promise<MergeBlocker[]> {
  const { commit, baseCommit } = facts.delivery;
  const target = facts.pull.state === "OPEN" ? await readTarget(store, facts) : assumedTarget(facts.delivery);

  return mergeBlockers(facts, { commit, expectedTargetCommit: baseCommit }, target);
}

/** Someone who edits a frozen candidate's files means those to land, not the commit that was checked. */
async function candidateChange({ project, task, integration, delivery }: PullFacts): Promise<MergeBlocker | null> {
  const path = integration?.state === "FROZEN" ? integration.worktreePath : null;
  if (!path || !integration?.draftCommit || !existsSync(path)) return null;

  const message = `The files in ${path} have changed since the candidate was frozen. Freeze it again, or undo the edits.`;

  try {
    const { tree } = await snapshotWorktree({
      root: project.path,
      path,
      baseCommit: integration.draftCommit,
      leftovers: copiesIn(task),
    });
    return tree === delivery.tree ? null : { kind: "CANDIDATE_CHANGED", message };
  } catch (error) {
    // The fault is this candidate's, and must not pass for the target's and pause the whole queue.
    if (error instanceof RepositoryError) return { kind: "CANDIDATE_CHANGED", message: error.message };
    throw error;
  }
}

/** Says a refusal by Git in the gate's terms. */
function blockerFor({ code, message }: { code: string; message: string }): MergeBlocker {
  return { kind: code === "TARGET_DIRTY" || code === "TARGET_MOVED" ? code : "TARGET_UNAVAILABLE", message };
}
