import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { readPatch } from "../../git-engine/diff.ts";
import { type Joined, joinCommits } from "../../git-engine/join.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { readRef, swapRef } from "../../git-engine/refs.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type Delivery, deliveries } from "../tables/pulls.ts";
import { taskDependencies } from "../tables/task-dependencies.ts";
import { type Task, tasks } from "../tables/tasks.ts";
import { link } from "./dependencies.ts";
import { postTaskMessage } from "./messages.ts";
import { nameTasks } from "./naming.ts";
import { taskRef } from "./refs.ts";
import { targetTip } from "./target-tip.ts";

interface Pinned {
  dependency: Task;
  delivery: Delivery;
  conflicts: string[] | null;
}

/**
 * Where a task's worktree starts: the target's tip, or the deliveries that it builds on in this repository.
 * One that conflicts with those before it is left out. It lands first all the same, and the task is integrated with it.
 */
export async function startingCommit(context: StepContext, task: Task, root: string): Promise<string> {
  const { store } = context;
  const tip = await targetTip(store, task);
  const local = pinnedDeliveries(store, task).filter(({ dependency }) => dependency.projectId === task.projectId);
  const unlanded = local.filter(({ dependency }) => dependency.state !== "COMPLETED");

  // What has landed is reached through the tip.
  let start = unlanded.length < local.length ? tip : null;

  for (const pinned of unlanded) {
    const { commit } = pinned.delivery;
    const joined: Joined = start
      ? await joinCommits(root, [start, commit], `Join the work that task ${task.number} builds on`)
      : { commit };

    if ("commit" in joined) start = joined.commit;
    noteConflicts(context, task, pinned, "conflicts" in joined ? joined.conflicts : null);
  }

  for (const pinned of local) if (!unlanded.includes(pinned)) noteConflicts(context, task, pinned, null);
  if (start === null || start === tip) return tip;

  // A joining commit is on no branch, and must outlast `git gc`.
  const ref = taskRef(store, task, "base");
  await swapRef(root, { ref, from: await readRef(root, ref), to: start });

  return start;
}

function noteConflicts({ commit }: StepContext, task: Task, pinned: Pinned, conflicts: string[] | null): void {
  if (isDeepStrictEqual(pinned.conflicts, conflicts)) return;

  commit((tx) => {
    tx.db.update(taskDependencies).set({ conflicts }).where(link(task.id, pinned.dependency.id)).run();
    if (conflicts === null) return;

    const name = nameTasks(tx, [pinned.dependency], task);
    postTaskMessage(tx, task, {
      body: `Task ${task.number} starts without the delivery of ${name}, which conflicts with its other dependencies in ${namePaths(conflicts)}. All of the work is kept: integration settles that conflict when they land, and this task is integrated after them.`,
    });
  });
}

/** What agents are told of the tasks that this one builds on. Work that is not in its files is shown as its diff. */
export async function dependencyBriefing(reader: Reader, task: Task): Promise<string> {
  const briefings = pinnedDeliveries(reader, task).map(async ({ dependency, delivery, conflicts }) => {
    const opening = `This task builds on ${nameTasks(reader, [dependency], task)}, delivered as ${delivery.commit}.`;
    const summary = quoted("dependency", paragraphs(dependency.title, delivery.summary));
    if (dependency.projectId === task.projectId && conflicts === null)
      return paragraphs(`${opening} Its change is already in the files.`, summary);

    const patch = await readPatch({
      root: Projects.get(reader, dependency.projectId).path,
      from: delivery.baseCommit,
      to: delivery.commit,
      maxBytes: limits.maxDependencyDiffBytes,
    });

    return paragraphs(
      conflicts === null
        ? `${opening} That is another repository, which this task cannot change.`
        : `${opening} Its change is not in the files, because it conflicts with other work that this task builds on. It lands before this task does, so work with it in mind and do not repeat it.`,
      summary,
      quoted("dependency_diff", patch.text),
      patch.truncated && "That diff is cut short.",
    );
  });

  return paragraphs(...(await Promise.all(briefings)));
}

function pinnedDeliveries({ db }: Reader, task: Task): Pinned[] {
  return db
    .select({ dependency: tasks, delivery: deliveries, conflicts: taskDependencies.conflicts })
    .from(taskDependencies)
    .innerJoin(tasks, eq(tasks.id, taskDependencies.dependencyId))
    .innerJoin(deliveries, eq(deliveries.id, taskDependencies.deliveryId))
    .where(eq(taskDependencies.taskId, task.id))
    .orderBy(tasks.id)
    .all();
}
