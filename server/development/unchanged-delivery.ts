import { snapshotWorktree } from "../../git-engine/pin.ts";
import type { Reader } from "../store/transaction.ts";
import type { Project } from "../tables/projects.ts";
import { Deliveries, type Delivery, standingDeliveries } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { leftoversOf } from "../tasks/leftovers.ts";
import { worktreeOf } from "../tasks/worktree.ts";

/** A task's latest delivery, if its worktree still has those files. Work may comply with a new agreement as it is. */
export async function unchangedDelivery(reader: Reader, task: Task, project: Project): Promise<Delivery | undefined> {
  const delivery = Deliveries.last(reader, standingDeliveries(task.id));
  if (!delivery) return undefined;

  const { path, baseCommit } = worktreeOf(task);
  const { tree } = await snapshotWorktree({
    root: project.path,
    path,
    baseCommit,
    leftovers: leftoversOf(reader, task),
  });

  return tree === delivery.tree ? delivery : undefined;
}
