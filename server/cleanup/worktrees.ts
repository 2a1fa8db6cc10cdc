import { and, eq, isNotNull } from "drizzle-orm";
import { resolveObject } from "../../git-engine/trees.ts";
import type { Leftover } from "../../git-engine/worktrees.ts";
import { copiesIn } from "../projects/copied-files.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Integration, Integrations, integrations } from "../tables/integrations.ts";
import { type KeptWork, keptWork } from "../tables/kept-work.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries, deliveries } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { leftoversOf } from "../tasks/leftovers.ts";

export interface TaskWorktree {
  root: string;
  path: string;
  baseCommit: string;
  leftovers: Leftover[];
}

/** Every worktree that was made for a task. */
export function worktreesOf(reader: Reader, task: Task): TaskWorktree[] {
  const root = Projects.get(reader, task.projectId).path;
  const { worktreePath: path, baseCommit } = task;

  const own =
    path === null || baseCommit === null ? [] : [{ root, path, baseCommit, leftovers: leftoversOf(reader, task) }];

  const integrated = integrationsOnDisk(reader, task).flatMap(({ worktreePath, draftCommit }) =>
    worktreePath && draftCommit
      ? [{ root, path: worktreePath, baseCommit: draftCommit, leftovers: copiesIn(task) }]
      : [],
  );

  return [...own, ...integrated];
}

export function integrationsOnDisk(reader: Reader, task: Task): Integration[] {
  return Integrations.where(reader, and(eq(integrations.taskId, task.id), isNotNull(integrations.worktreePath)));
}

/** The states of a worktree that outlive it. Its files are dirty unless they are one of these. */
export async function savedTrees(reader: Reader, task: Task, worktree: TaskWorktree): Promise<string[]> {
  const saved = [...Deliveries.where(reader, eq(deliveries.taskId, task.id)), ...keptWorkOf(reader, [task.id])];

  return [await resolveObject(worktree.root, worktree.baseCommit, "tree"), ...saved.map(({ tree }) => tree)];
}

export function keptWorkOf({ db }: Reader, taskIds: number[]): KeptWork[] {
  return db.select().from(keptWork).where(among(keptWork.taskId, taskIds)).all();
}
