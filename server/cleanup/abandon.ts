import { eq } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { short } from "../../git-engine/naming.ts";
import { pinCommit } from "../../git-engine/pin.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { readContents, type WorktreeContents } from "../../git-engine/retire.ts";
import { MERGE_UNSEEN } from "../landing/merge-outcome.ts";
import { mergeUnderWay, pullMachine } from "../pulls/actions.ts";
import type { Services } from "../runs/services.ts";
import { stopStep } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type KeptWork, keptWork } from "../tables/kept-work.ts";
import { Projects } from "../tables/projects.ts";
import { PullRequests, pullRequests } from "../tables/pulls.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { taskRef } from "../tasks/refs.ts";
import { unsettledSteps } from "../tasks/stages.ts";
import { moveTask, taskMachine } from "../tasks/states.ts";
import { requireOpen } from "../transitions.ts";
import { removeUnrecorded } from "./unrecorded.ts";
import { savedTrees, type TaskWorktree, worktreesOf } from "./worktrees.ts";

/** Why a task cannot be abandoned now, or null. */
export function abandonRefusal(task: Task): string | null {
  // A merge whose repository is gone for good would otherwise never settle.
  const merging = task.reasonCode === MERGE_UNSEEN ? null : mergeUnderWay({ task });

  return taskMachine.refusal(task.state, "abandon") ?? merging;
}

/** Gives a stopped task up for good. What it never delivered is pinned first, so that nothing is lost. */
export async function abandonTask(services: Services, writer: Writer, input: RevisedInput): Promise<Task> {
  const { store } = services;
  const abandoned = await writer.commitAfter(
    async () => {
      const task = abandonable(store, input);
      return { revision: task.revision, kept: await pinUndelivered(store, task) };
    },
    // A task that went on in the meantime may hold work that the pin lacks.
    ({ revision, kept }) =>
      (tx) =>
        abandon(tx, abandonable(tx, { id: input.id, expectedRevision: revision }), kept),
  );

  await removeUnrecorded(services, abandoned);

  return abandoned;
}

function abandonable(reader: Reader, input: RevisedInput): Task {
  const task = Tasks.getRevised(reader, input);
  requireOpen(abandonRefusal(task));

  return task;
}

async function pinUndelivered(store: Store, task: Task): Promise<KeptWork[]> {
  const worktrees = worktreesOf(store, task);
  const kept: KeptWork[] = [];
  if (worktrees.length === 0 || (await isRepositoryGone(store, task))) return kept;

  for (const worktree of worktrees) {
    const { root, path, baseCommit: parent } = worktree;
    const tree = (await readableContents(worktree))?.tree;
    if (!tree || (await savedTrees(store, task, worktree)).includes(tree)) continue;

    const name = `abandoned-${short(parent)}-${tree.slice(0, 12)}`;
    const ref = taskRef(store, task, name);
    await pinCommit({ root, tree, parent, ref, message: `Abandoned: ${task.title}` });
    kept.push({ taskId: task.id, path, ref, tree });
  }

  return kept;
}

/** Without it nothing can be pinned. The files stay all the same, since cleanup removes none that Git does not hold. */
async function isRepositoryGone(store: Store, task: Task): Promise<boolean> {
  try {
    await verifyRepository(Projects.get(store, task.projectId));
    return false;
  } catch (error) {
    if (error instanceof RepositoryError && error.code !== "GIT_FAILED") return true;
    throw error;
  }
}

/** A damaged worktree does not keep its task alive. It blocks cleanup instead, so its files stay. */
function readableContents(worktree: TaskWorktree): Promise<WorktreeContents | null> {
  return readContents(worktree).catch((error) => {
    if (error instanceof RepositoryError && error.code === "WORKTREE_DAMAGED") return null;
    throw error;
  });
}

function abandon(tx: Transaction, task: Task, kept: KeptWork[]): Task {
  for (const work of kept) tx.db.insert(keptWork).values(work).run();

  const pull = PullRequests.last(tx, eq(pullRequests.taskId, task.id));
  if (pull?.state === "OPEN")
    PullRequests.revise(tx, pull.id, { state: pullMachine.next(pull.state, "close") }, "pullRequest.closed");

  const doubt = task.reasonCode === MERGE_UNSEEN ? " Whether its merge had landed is not known." : "";
  for (const step of unsettledSteps(tx, task)) stopStep(tx, step);
  postTaskMessage(tx, task, { body: `Task ${task.number} was abandoned.${doubt}` });

  return moveTask(tx, task.id, "abandon");
}
