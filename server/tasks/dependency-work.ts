import { eq } from "drizzle-orm";
import { readPatch } from "../../git-engine/diff.ts";
import { joinCommits } from "../../git-engine/join.ts";
import { readRef, swapRef } from "../../git-engine/refs.ts";
import { branchTip } from "../../git-engine/repository.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import { StepError } from "../runs/steps.ts";
import type { Store } from "../store/store.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type Delivery, deliveries } from "../tables/pulls.ts";
import { taskDependencies } from "../tables/task-dependencies.ts";
import { type Task, tasks } from "../tables/tasks.ts";
import { nameTasks } from "./naming.ts";

interface Pinned {
  dependency: Task;
  delivery: Delivery;
}

const NAMED_FILES = 5;

/** Where a task's worktree starts: the target's tip, or the deliveries that it builds on in this repository. */
export async function startingCommit(store: Store, task: Task, root: string): Promise<string> {
  const tip = await branchTip(root, task.targetBranch);
  const local = pinnedDeliveries(store, task).filter(({ dependency }) => dependency.projectId === task.projectId);
  const unlanded = local.filter(({ dependency }) => dependency.state !== "COMPLETED");
  if (unlanded.length === 0) return tip;

  const commits = [
    ...unlanded.map(({ delivery }) => delivery.commit),
    ...(unlanded.length < local.length ? [tip] : []),
  ];
  const joined = await joinCommits(root, commits, `Join the work that task ${task.number} builds on`);

  if ("conflicts" in joined) {
    const names = nameTasks(
      store,
      local.map(({ dependency }) => dependency),
      task,
    );
    const files =
      joined.conflicts.slice(0, NAMED_FILES).join(", ") + (joined.conflicts.length > NAMED_FILES ? ", …" : "");

    throw new StepError(
      "DEPENDENCIES_CONFLICT",
      `The deliveries of ${names} conflict in ${files}. All of them are kept. Merge them, which settles the conflict in an integration, then retry this task.`,
    );
  }

  // A joining commit is on no branch, and must outlast `git gc`.
  const ref = `refs/wardroom/${store.lease.workspaceKey}/task-${task.number}/base`;
  await swapRef(root, { ref, from: await readRef(root, ref), to: joined.commit });

  return joined.commit;
}

/** What agents are told of the tasks that this one builds on. Work in another repository is shown as its diff. */
export async function dependencyBriefing(reader: Reader, task: Task): Promise<string> {
  const briefings = pinnedDeliveries(reader, task).map(async ({ dependency, delivery }) => {
    const opening = `This task builds on ${nameTasks(reader, [dependency], task)}, delivered as ${delivery.commit}.`;
    const summary = quoted("dependency", paragraphs(dependency.title, delivery.summary));
    if (dependency.projectId === task.projectId)
      return paragraphs(`${opening} Its change is already in the files.`, summary);

    const patch = await readPatch({
      root: Projects.get(reader, dependency.projectId).path,
      from: delivery.baseCommit,
      to: delivery.commit,
      maxBytes: limits.maxDependencyDiffBytes,
    });

    return paragraphs(
      `${opening} That is another repository, which this task cannot change.`,
      summary,
      quoted("dependency_diff", patch.text),
      patch.truncated && "That diff is cut short.",
    );
  });

  return paragraphs(...(await Promise.all(briefings)));
}

function pinnedDeliveries({ db }: Reader, task: Task): Pinned[] {
  return db
    .select({ dependency: tasks, delivery: deliveries })
    .from(taskDependencies)
    .innerJoin(tasks, eq(tasks.id, taskDependencies.dependencyId))
    .innerJoin(deliveries, eq(deliveries.id, taskDependencies.deliveryId))
    .where(eq(taskDependencies.taskId, task.id))
    .orderBy(tasks.id)
    .all();
}
