import { RepositoryError } from "../../git-engine/errors.ts";
import { describeObstacle, targetStatus } from "../../git-engine/land.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import type { PullFacts } from "./facts.ts";
import { type MergeBlocker, mergeBlockers, type Target } from "./merge-gate.ts";

/** Asks Git where a pull request's target is, and whether its checkout could take the delivery. */
export async function readTarget(reader: Reader, { pull, delivery }: PullFacts): Promise<Target> {
  const project = Projects.get(reader, pull.projectId);

  try {
    await verifyRepository(project);
    const status = await targetStatus({ root: project.path, branch: pull.targetBranch, commit: delivery.commit });
    const obstacle = describeObstacle(pull.targetBranch, status);

    return { tip: status.tip, obstacle: obstacle && blockerFor(obstacle) };
  } catch (error) {
    if (error instanceof RepositoryError) return { tip: null, obstacle: blockerFor(error) };
    throw error;
  }
}

/** The whole gate for the latest delivery, as things stand now. */
export async function currentBlockers(reader: Reader, facts: PullFacts): Promise<MergeBlocker[]> {
  const { commit, baseCommit } = facts.delivery;
  const target = facts.pull.state === "OPEN" ? await readTarget(reader, facts) : { tip: baseCommit, obstacle: null };

  return mergeBlockers(facts, { commit, expectedTargetCommit: baseCommit }, target);
}

/** Says a refusal by Git in the gate's terms. */
function blockerFor({ code, message }: { code: string; message: string }): MergeBlocker {
  return { kind: code === "TARGET_DIRTY" || code === "TARGET_MOVED" ? code : "TARGET_UNAVAILABLE", message };
}
