import { eq } from "drizzle-orm";
import { changedFiles } from "../../git-engine/diff.ts";
import { pinCommit } from "../../git-engine/pin.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import {
  Deliveries,
  type Delivery,
  deliveries,
  type PullRequest,
  PullRequests,
  pullRequests,
} from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { taskRef } from "../tasks/refs.ts";
import { checkStage, enqueueStage } from "../tasks/stages.ts";

/** What Git holds of a delivery. */
export type Pinned = Pick<Delivery, "commit" | "tree" | "baseCommit" | "ref" | "fileCount" | "additions" | "deletions">;

/** Commits a tree on its base, under a ref of the task's. */
export async function pinDelivery(
  store: Store,
  task: Task,
  { tree, baseCommit, message }: { tree: string; baseCommit: string; message: string },
): Promise<Pinned> {
  const root = Projects.get(store, task.projectId).path;

  // Named by its content, so that pinning again after a crash finds its own ref and never another's.
  const name = `${tree.slice(0, 12)}-on-${baseCommit.slice(0, 12)}`;
  const ref = taskRef(store, task, name);
  const [commit, files] = await Promise.all([
    pinCommit({ root, tree, parent: baseCommit, message, ref }),
    changedFiles(root, baseCommit, tree),
  ]);

  return {
    ...{ commit, tree, baseCommit, ref },
    fileCount: files.length,
    additions: files.reduce((sum, { additions }) => sum + additions, 0),
    deletions: files.reduce((sum, { deletions }) => sum + deletions, 0),
  };
}

type NewDelivery = Pinned & Pick<Delivery, "origin" | "summary">;

/** Adds a delivery and queues its checks. */
export function recordDelivery(tx: Transaction, task: Task, values: NewDelivery): Delivery {
  const delivery = addDelivery(tx, task, values);
  enqueueStage(tx, task, checkStage, { deliveryId: delivery.id });

  return delivery;
}

/** Makes a pinned commit the one that would land, in a new pull request if need be. */
export function addDelivery(tx: Transaction, task: Task, values: NewDelivery): Delivery {
  const { id: taskId, roomId, projectId } = task;
  const existing = PullRequests.last(tx, eq(pullRequests.taskId, taskId));
  const { id: pullRequestId } = existing
    ? PullRequests.revise(tx, existing.id, { acceptedCommit: null }, "pullRequest.delivered")
    : openPull(tx, task);

  const number = (Deliveries.last(tx, eq(deliveries.pullRequestId, pullRequestId))?.number ?? 0) + 1;

  return Deliveries.create(tx, { ...values, roomId, projectId, taskId, pullRequestId, number }, "delivery.created");
}

function openPull(tx: Transaction, { id: taskId, roomId, projectId, number, title, targetBranch }: Task): PullRequest {
  return PullRequests.create(
    tx,
    { roomId, projectId, taskId, number, title, targetBranch, state: "OPEN" },
    "pullRequest.created",
  );
}
