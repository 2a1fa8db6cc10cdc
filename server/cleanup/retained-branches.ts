import { and, eq, type SQL, sql } from "drizzle-orm";
import { shellWord } from "../../git-engine/naming.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { keptWork } from "../tables/kept-work.ts";
import { Projects, projects } from "../tables/projects.ts";
import { Deliveries, deliveries, PullRequests, pullRequests } from "../tables/pulls.ts";
import { Tasks, tasks } from "../tables/tasks.ts";
import { keptWorkOf } from "./worktrees.ts";

/** A ref that holds a task's work in its project's repository. No cleanup removes it. */
export interface RetainedBranch {
  ref: string;
  /** It holds what an abandoned task had not delivered. */
  undelivered: boolean;
  checkoutCommand: string;
}

/** The condition for a project's tasks that have one. */
export function tasksWithBranches(projectId: number): SQL | undefined {
  return and(
    eq(tasks.projectId, projectId),
    sql`(exists (select 1 from ${pullRequests} where ${pullRequests.taskId} = ${tasks.id})
      or exists (select 1 from ${keptWork} where ${keptWork.taskId} = ${tasks.id}))`,
  );
}

/** For each of these tasks: its current delivery, then whatever was kept when it was abandoned. */
export function retainedBranchesOf(reader: Reader, taskIds: number[]): (taskId: number) => RetainedBranch[] {
  const taskRows = Tasks.where(reader, among(tasks.id, taskIds));
  const owners = Projects.where(
    reader,
    among(
      projects.id,
      taskRows.map(({ projectId }) => projectId),
    ),
  );
  const pullIds = PullRequests.where(reader, among(pullRequests.taskId, taskIds)).map(({ id }) => id);
  const delivered = Deliveries.where(
    reader,
    and(among(deliveries.pullRequestId, pullIds), eq(deliveries.withdrawn, false)),
  );
  const kept = keptWorkOf(reader, taskIds);

  return (id) => {
    const task = taskRows.find((row) => row.id === id);
    const root = owners.find((project) => project.id === task?.projectId)?.path ?? "";
    const branch = (ref: string, suffix: string) => ({
      ref,
      undelivered: suffix !== "",
      checkoutCommand: `git -C ${shellWord(root)} switch -c task-${task?.number}${suffix} ${shellWord(ref)}`,
    });

    return [
      ...delivered
        .filter(({ taskId }) => taskId === id)
        .slice(-1)
        .map(({ ref }) => branch(ref, "")),
      ...kept.filter(({ taskId }) => taskId === id).map(({ ref }, index) => branch(ref, `-kept-${index + 1}`)),
    ];
  };
}
